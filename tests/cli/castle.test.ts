import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { MONSTER_COUNTS } from '../../src/games/castle/rules/bestiary.ts';
import { createCastleRules } from '../../src/games/castle/rules/castle-rules.ts';
import { toRoomPosition } from '../../src/games/castle/rules/rooms.ts';
import { getPromptText } from '../../src/games/castle/text/prompt-text.ts';
import { formatRoomPosition } from '../../src/games/castle/text/room-coordinates.ts';
import { playCastle } from '../bots/castle-play.ts';
import { createSolverBot } from '../bots/castle-solver.ts';
import { callCli } from '../support/call-cli.ts';
import { runCli, startCli } from '../support/cli.ts';

const formatCounts = (sinceStart: number, sinceReset: number) =>
  `Treasures collected since start: ${sinceStart}\nTreasures collected since last reset: ${sinceReset}\n`;

async function runTerminalGame(lines: string[], flags = ['--seed', '3'], newline = '\n') {
  const stdin = lines.join(newline);
  const { status, stdout, stderr } = await callCli(['castle', '--text', ...flags], { stdin });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

/** Returns the input lines that replay the solver bot's win of castle `seed`. */
function createWinningInput(seed: number, formatPositionInput: (name: string) => string[]) {
  const bot = createSolverBot();
  const lines: string[] = [];
  const { outcome, view } = playCastle({ seed }, (prompt, ...args) => {
    const action = bot(prompt, ...args);
    const choice = getPromptText(prompt).choices.find((candidate) => candidate.action === action);
    lines.push(...(choice ? [choice.letter] : formatPositionInput(formatRoomPosition(action))));
    return action;
  });
  expect(outcome).toBe('won');
  return { lines, collected: view.collectedCount };
}

describe('--text', () => {
  test('exits with status 0 and prints the treasure counts on empty input', async () => {
    expect(await runTerminalGame([])).toMatch(
      new RegExp(`Who dares the castle[^]*\n${formatCounts(0, 0)}$`),
    );
  });

  test.each([
    ['in the format of a vision', (name: string) => [name]],
    ['one number per line, after an invalid one', (name: string) => ['9', ...name.match(/\d/g)]],
  ])('plays a whole game to victory, with teleports typed %s', async (_, formatPositionInput) => {
    const { lines, collected } = createWinningInput(1, formatPositionInput);
    const output = await runTerminalGame([...lines, 'y'], ['--seed', '1']);
    const { orb } = createCastleRules({ seed: 1 }).createInitialState().secrets;
    expect(collected).toBeGreaterThan(0);
    expect(output).toContain('You have won!');
    expect(output).toContain(`The Orb of Zot was at: ${formatRoomPosition(toRoomPosition(orb))}`);
    expect(output).toMatch(/Try another castle.*\(seed 2\)/s);
    expect(output.endsWith(formatCounts(collected, 0))).toBe(true);
    expect(output.split('\n').filter((line) => line.length > 80)).toEqual([]);
  });

  test('B undoes a step of hero creation at a choice or number prompt', async () => {
    const lines = ['m', 'e', 'b', 'd', 'f', '3', 'back', '8', 'p', 'B', 'l', 's', 'n', '5'];
    const output = await runTerminalGame(lines);
    expect(output).not.toContain('That ');
    expect(output).toContain('You hand back plate armour for 30 gold.');
    expect(output).toContain('Strength 18, intelligence 8, dexterity 6; 15 gold, 5 flares');
  });

  test('accepts letters or words in any case, with CRLF line endings', async () => {
    const lines = ['M', 'Dwarf', ' f ', '2', '0', '6', 'p', 'MACE', '3', 'm', ''];
    const output = await runTerminalGame(lines, undefined, '\r\n');
    expect(output).not.toContain('That ');
    expect(output).toContain('Strength 12, intelligence 8, dexterity 12; 7 gold, 3 flares');
    expect(output).toContain(
      `Level 1\n .   .   .  <E>  .   .   .   .\n${' .   .   .   .   .   .   .   .\n'.repeat(7)}`,
    );
  });

  test('D goes down and DR drinks; invalid input prints a reason and costs no turn', async () => {
    const output = await runTerminalGame(['t', 'w', 'd', 'f', 't', 'nonsense', '', 'h', 'm', 'Dr']);
    for (const reason of [
      'No stairs go down',
      'no flares',
      'takes the Runestaff',
      'not a command',
    ]) {
      expect(output).toContain(reason);
    }
    expect(output).toMatch(/Opal Eye +Cures blindness/);
    expect(output.match(/Turn \d+|You drink/g)).toEqual([
      'Turn 2',
      'Turn 3',
      'You drink',
      'Turn 4',
    ]);
  });

  test('exits when the player declines a new game, while stdin is still open', async () => {
    const stdin = new Readable({ read() {} });
    stdin.push('t\nquit\nyes\nno\n');
    const { status, stdout } = await runCli(['castle', '--text'], { stdin });
    expect(status).toBe(0);
    expect(stdout).toContain('You give up the quest');
  });

  test('echoes no escape sequence', async () => {
    expect(await runTerminalGame(['\x1b[2J'])).not.toContain('\x1b');
  });

  test.each([65, 97])(
    '--reveal begins with all eight levels, of %i monsters',
    async (monsterCount) => {
      const output = await runTerminalGame(
        [],
        ['--seed', '7', '--reveal', '--monsters', `${monsterCount}`],
      );
      const [levels] = output.match(/^(Level \d\n(([ <][-A-Z][ >]? ?){8}\n){8}\n){8}/);
      expect(levels.match(/M/g)).toHaveLength(monsterCount);
      const { orb, runestaff } = createCastleRules({
        seed: 7,
        monsterCount,
      }).createInitialState().secrets;
      expect(output).toContain(
        `${levels}Runestaff: ${formatRoomPosition(toRoomPosition(runestaff))}\nOrb of Zot: ${formatRoomPosition(toRoomPosition(orb))}\n`,
      );
    },
  );
});

test.each([
  [[], '?game=castle'],
  [['--seed', '0', '--reveal', '--monsters', '65'], '?game=castle&seed=0&reveal&monsters=65'],
])('without --text, %j serves the client at %s', async (flags, query) => {
  const command = await startCli(['castle', ...flags]);
  await command.stop();
  expect(new URL(command.url).search).toBe(query);
});

test('rejects an unsupported --monsters value', async () => {
  const { status, stderr } = await callCli(['castle', '--text', '--monsters', '66']);
  expect(status).toBe(1);
  expect(stderr).toContain(`--monsters takes ${MONSTER_COUNTS.join(' or ')}, not "66"`);
});
