import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { convertMap } from '../../src/formats/writers/convert-map.ts';
import { generateMap } from '../../src/generators/generate-map.ts';
import { createTempFile, ROOT } from '../support/files.ts';
import { type BenchmarkMetric, createRatioMetric } from './metric.ts';
import { measureNodeCommands } from './timing.ts';

const LIBRARY_URL = pathToFileURL(join(ROOT, 'dist/library/index.js')).href;
const MOVE_COUNT = 20_000;

/** Returns the arguments with which Node imports the built package and runs `source`. */
const createScriptArgs = (source: string) => [
  '--input-type=module',
  '-e',
  `import { readFileSync } from 'node:fs';
  import { createGame, generateMap, parseMap } from ${JSON.stringify(LIBRARY_URL)};
  ${source}`,
];

/** Each takes the generator's options, and returns a script. */
const SCRIPTS = {
  generateMap: (options) => `generateMap(${JSON.stringify(options)})`,
  parseMap: (options) => `${createParseSource(options)}.levels`,
  // Following the right-hand wall keeps reaching new squares.
  [`parseMap, createGame and ${MOVE_COUNT} steps`]: (options) => `
    const game = createGame(${createParseSource(options)});
    for (let count = 0; count < ${MOVE_COUNT}; count++) {
      game.applyAction('turn-right');
      while (game.applyAction('forward')[0].type === 'bumped') game.applyAction('turn-left');
      game.getView();
    }`,
};

function createParseSource(options) {
  const path = createTempFile(convertMap(generateMap(options), options.kind).text);
  return `parseMap(readFileSync(${JSON.stringify(path)})).world`;
}

export default async function measurePackage(): Promise<BenchmarkMetric[]> {
  const cases = Object.entries(SCRIPTS).flatMap(([name, createSource]) =>
    [
      { kind: 'maze', width: 31, height: 31, seed: 1 },
      { kind: 'keys', width: 1024, height: 1024, seed: 1 },
    ].map((options) => ({
      name: `${name}, ${options.width}×${options.height} ${options.kind}`,
      args: createScriptArgs(createSource(options)),
    })),
  );
  const [bareNodeMs, importMs, ...timesMs] = measureNodeCommands(
    ['-e', '0'],
    createScriptArgs(''),
    ...cases.map(({ args }) => args),
  );
  return [
    createRatioMetric('Importing the package', importMs, bareNodeMs, '× bare node', 10),
    ...cases.map(({ name }, index) =>
      createRatioMetric(name, timesMs[index], importMs, '× the import', 4),
    ),
  ];
}
