import { createRandom, getRandomInt, pickRandomItem } from '../../src/core/engine/random.ts';
import { DIRECTIONS } from '../../src/core/grid/direction.ts';
import { ITEM_KINDS, MONSTERS } from '../../src/core/world/entity-kinds.ts';
import { parsePicture } from '../games/adventure/rules/picture.ts';

const [WIDTH, HEIGHT] = [6, 4];
const WALL_SYMBOLS = 'lu}';
/** Each entry is the symbols of one square, as in a picture. `m` is a monster of any species. */
const SQUARE_CONTENTS =
  `. . . . . . . . . # S m m m B B _ _ _m _B _s H H Hm T T Tm TB T_ 0 @ @ @_ ! !m
  l u } } Y + % C $ s i ? X W Wm L : I`.split(/\s+/);

/** Two small floors, crowded with every kind of entity and wired at random. */
export function createDenseAdventure(seed: number) {
  const random = createRandom(seed);
  const pick = <T>(items: readonly T[]) => pickRandomItem(random, items);
  const roll = (sides: number) => getRandomInt(random, sides) === 0;
  const floors = [0, 1].map(() =>
    Array.from({ length: WIDTH * HEIGHT }, () => pick(SQUARE_CONTENTS)),
  );
  floors[0][WIDTH + 1] = '>';
  floors[0][WIDTH + 3] = floors[1][WIDTH + 3] = 'Z';
  const isOpen = (depth: number, index: number) => (floors[depth]?.[index] ?? '#') !== '#';
  const legend = {};
  const [sources, targetSymbols] = [[], []];
  const addSymbol = (entry: object | string) => {
    const symbol = String.fromCharCode(0x4e00 + Object.keys(legend).length);
    legend[symbol] = entry;
    return symbol;
  };

  function addEntity(symbol: string, depth: number, index: number) {
    const destination = pick(
      [...floors[depth].keys()].filter((other) => other !== index && isOpen(depth, other)),
    );
    const drop = isOpen(depth + 1, index) && !roll(3);
    const rhythm = { period: pick([undefined, 2, 3, 4, 6]), phase: getRandomInt(random, 6) };
    const holds = roll(3) ? [pick([...ITEM_KINDS, 'treasure'])] : [];
    const source = {
      m: {
        kind: 'monster',
        species: pick(MONSTERS),
        facing: pick(DIRECTIONS),
        awake: roll(3),
        holds,
      },
      _: { kind: 'plate' },
      l: { kind: 'lever', on: roll(3) },
      u: { kind: 'button', turns: pick([1, 3]) },
      Y: { kind: 'brazier', lit: roll(4) },
    }[symbol];
    const target = {
      H: { kind: 'gate' },
      T: { kind: 'trapdoor', drop },
      '@': {
        kind: 'teleporter',
        to: [destination % WIDTH, HEIGHT - 1 - Math.floor(destination / WIDTH)],
      },
      '!': { kind: 'spikes', ...rhythm },
      '}': { kind: 'launcher', ...rhythm },
    }[symbol];
    if (source) sources.push(source);
    if (!target)
      return source || symbol === '0' ? addSymbol(source ?? { kind: 'pit', drop }) : symbol;
    targetSymbols.push(addSymbol({ ...target, needs: pick(['all', 'any']), inverted: roll(4) }));
    return targetSymbols.at(-1);
  }

  function drawSquare(depth: number, x: number, row: number) {
    const index = row * WIDTH + x;
    const symbols = floors[depth][index];
    const isOnBorder = x % (WIDTH - 1) === 0 || row % (HEIGHT - 1) === 0;
    if ('#S'.includes(symbols)) return symbols;
    if (WALL_SYMBOLS.includes(symbols) && !isOnBorder) return '.';
    return addSymbol([...symbols].map((symbol) => addEntity(symbol, depth, index)).join(''));
  }

  const rows = Array.from({ length: HEIGHT }, (_, row) =>
    floors
      .map((_, depth) =>
        Array.from({ length: WIDTH }, (_, x) => drawSquare(depth, x, row)).join(''),
      )
      .join(' | '),
  );
  for (const source of sources) source.targets = targetSymbols.filter(() => roll(10)).join('');
  const items = [...ITEM_KINDS, 'stone', 'stone', 'fire-flask'].filter(() => !roll(4));
  return {
    ...parsePicture(rows.join('\n'), { legend, items, health: pick([10, 99, 99]) }),
    title: `Dense floors ${seed}`,
  };
}
