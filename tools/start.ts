// `npm start`: installs and builds if necessary, then runs the CLI in this process.

// npm sends SIGTERM to the intermediate shell, and some shells (dash) exit without forwarding it.
const parentPid = process.ppid;
setInterval(() => {
  if (process.ppid !== parentPid) process.kill(process.pid, 'SIGTERM');
}, 200).unref();

await import('./build.ts');

// npm runs scripts in the project root, but the arguments are relative to the user's working
// directory.
process.chdir(process.env.INIT_CWD ?? '.');
await import(import.meta.resolve('../dist/cli/main.js'));
