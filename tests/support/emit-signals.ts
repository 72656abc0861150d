// Preloaded into the CLI on Windows, where `kill` ends a process without running its handlers.
// Each IPC message names a signal, which is emitted as the console's Ctrl+C would be.
process.on('message', (signal: NodeJS.Signals) => {
  if (!process.emit(signal, signal)) process.kill(process.pid, signal);
});
process.channel?.unref();
