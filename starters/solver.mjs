// A maze solver for Torchstep or mms. Try it with:
//
//     torchstep run MAZE -- node solver.mjs
//
// It explores by depth-first search, which solves any maze, but in many steps.
// Change chooseDirection and exploreMaze to do better.
//
// Standard output carries the commands, so print your own messages with console.error.

import { readSync, writeSync } from 'node:fs';

// Directions are numbered clockwise. (0, 0) is the lower left cell, and north is +y.
const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];
const OFFSETS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const SENSORS = ['wallFront', 'wallRight', 'wallBack', 'wallLeft'];
const TURNS = [[], ['turnRight'], ['turnRight', 'turnRight'], ['turnLeft']];

const replyBuffer = Buffer.alloc(64);

/** Sends a command that has no reply. */
function sendCommand(...words) {
  writeSync(1, `${words.join(' ')}\n`);
}

/** Sends a command, and returns its reply. */
function requestReply(...words) {
  sendCommand(...words);
  let reply = '';
  while (!reply.endsWith('\n')) {
    const byteCount = readSync(0, replyBuffer);
    if (byteCount === 0) throw new Error(`Standard input ended before the reply to ${words[0]}`);
    reply += replyBuffer.toString('utf8', 0, byteCount);
  }
  return reply.trim();
}

/** Returns the cells in an environment variable, such as "7,7 7,8". */
function readCells(variable, defaultText) {
  const pairs = (process.env[variable] ?? defaultText).split(' ').filter(Boolean);
  return pairs.map((pair) => pair.split(',').map(Number));
}

function getNeighbor([x, y], direction) {
  const [dx, dy] = OFFSETS[direction];
  return [x + dx, y + dy];
}

/** Tracks the position and facing, which the simulator does not report. */
class Mouse {
  facing = NORTH;

  constructor(cell) {
    this.cell = cell;
  }

  hasWall(direction) {
    const isWall = requestReply(SENSORS[(direction - this.facing + 4) % 4]) === 'true';
    sendCommand(isWall ? 'setWall' : 'clearWall', ...this.cell, 'nesw'[direction]);
    return isWall;
  }

  moveToward(direction) {
    for (const command of TURNS[(direction - this.facing + 4) % 4]) requestReply(command);
    this.facing = direction;
    if (requestReply('moveForward') === 'crash')
      throw new Error(`Hit a wall at ${this.cell}, facing ${'nesw'[direction]}`);
    this.cell = getNeighbor(this.cell, direction);
  }
}

/** Returns an open direction that leads to a new cell, or undefined. */
function chooseDirection(mouse, visited) {
  return [NORTH, EAST, SOUTH, WEST].find(
    (direction) =>
      !visited.has(String(getNeighbor(mouse.cell, direction))) && !mouse.hasWall(direction),
  );
}

/** Walks to every reachable cell and back, and returns the number of cells. */
function exploreMaze(mouse) {
  const visited = new Set([String(mouse.cell)]);
  const path = []; // The direction of each step from the start to the mouse.
  while (true) {
    const direction = chooseDirection(mouse, visited);
    if (direction !== undefined) {
      sendCommand('setColor', ...mouse.cell, 'g');
      path.push(direction);
      mouse.moveToward(direction);
      visited.add(String(mouse.cell));
      sendCommand('setText', ...mouse.cell, path.length);
    } else if (path.length > 0) {
      sendCommand('setColor', ...mouse.cell, 'R');
      mouse.moveToward((path.pop() + 2) % 4);
    } else return visited.size;
  }
}

function main() {
  const [width, height] = [Number(requestReply('mazeWidth')), Number(requestReply('mazeHeight'))];
  const [start] = readCells('TORCHSTEP_START', '0,0');
  const goals = readCells('TORCHSTEP_GOALS', `${width >> 1},${height >> 1}`);
  console.error(
    `The maze is ${width}x${height}. Start: ${start}. First goals: ${goals.slice(0, 4).join(' ')}.`,
  );

  // Torchstep stops the program when the maze is solved. A locked door reads as a wall until
  // the mouse has a key, so the search repeats for as long as it reaches more cells.
  const mouse = new Mouse(start);
  let [previousCount, cellCount] = [0, exploreMaze(mouse)];
  while (cellCount > previousCount) [previousCount, cellCount] = [cellCount, exploreMaze(mouse)];
  console.error('Visited every reachable cell.');
}

main();
