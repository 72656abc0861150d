import { globSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { normalizePath } from 'vite';
import { ROOT } from './run-shell-command.ts';

/** Modules without state that a test could leave behind. Tests and their mocks are not among them. */
const STATELESS_MODULES = [
  'assets/**/*.ts',
  'src/{core,formats,generators,package,presentation,render}/**/*.ts',
  'src/editor/{document,tools}/**/*.ts',
  'src/{games/*,table}/{codec,rules,text}/**/*.ts',
  'tests/{bots,core,editor,formats,games,render,table}/**/*.ts',
];
/** `vi.mock` does not reach a natively loaded importer, so the modules that tests mock are listed. */
const EXCLUDED_MODULES = ['**/*.{d,test}.ts', 'src/render/models/load-model.ts'];

const RELATIVE_IMPORT_PATTERN = /(?:^(?:import|export) (?!type )[\w\s{},*]*|import\()'(\.[^']*)'/gm;
const VITE_SYNTAX_PATTERN = /import\.meta\.(?:env|glob)/;

/**
 * Matches the modules that the test runner leaves to Node's own loader: the stateless ones that need
 * no Vite feature, and import only other such modules. They run faster there, because Vite's module
 * runner turns each use of an import into a getter call, and they stay compiled between test files.
 */
export function createNativeModulePattern(): RegExp {
  const candidates = new Set(
    globSync(STATELESS_MODULES, { cwd: ROOT, exclude: EXCLUDED_MODULES }).map(normalizePath),
  );
  const results = new Map<string, boolean>();
  function isNative(path: string): boolean {
    if (!candidates.has(path)) return false;
    if (!results.has(path)) {
      results.set(path, false);
      const source = readFileSync(join(ROOT, path), 'utf8');
      const importedPaths = [...source.matchAll(RELATIVE_IMPORT_PATTERN)].map((match) =>
        posix.join(path, '..', match[1] as string),
      );
      results.set(path, !VITE_SYNTAX_PATTERN.test(source) && importedPaths.every(isNative));
    }
    return results.get(path) as boolean;
  }
  return new RegExp(`/(?:${[...candidates].filter(isNative).join('|')})$`);
}
