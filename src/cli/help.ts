import { GAME_USAGES } from './game-commands.ts';

/** Browser storage is keyed by origin, so changing this would hide every existing save. */
export const DEFAULT_PORT = 8672;

export const DEFAULT_SIZE = '31x31';

const GAME_HELP_TEXT = Object.entries(GAME_USAGES)
  .map(
    ([name, { synopsis, description }]) =>
      `  torchstep ${name} ${synopsis}\n      ${description}\n`,
  )
  .join('');

export const HELP_TEXT = `Torchstep: walk a text map by torchlight, in your browser.

Usage:
  torchstep [FILE] [--port N] [--no-open] [--seed N] [--legend TEXT] [--environment NAME]
      Play FILE (- is standard input), else ./dungeon.dat, else the shipped dungeon.
  torchstep campaign [--port N] [--no-open]
      Play the campaign: adventures with monsters, mechanisms and undo.
${GAME_HELP_TEXT}  torchstep check FILE... [--json] [--legend TEXT]
      Describe each map or adventure and warn of its problems. Exits with 1 if any is bad.
  torchstep solve FILE [--json] [--seed N] [--legend TEXT] [--max-states N]
      Search for moves that win: the answer is solved, unsolvable or undecided.
  torchstep replay FILE MOVES [--json] [--seed N] [--legend TEXT]
      Play the moves named in the file MOVES (or -), and report where they end.
  torchstep run MAZE [--port N] [--no-open] [--timeout S] [--max-steps N] [--keep-going] -- COMMAND
      Watch a solver program walk MAZE in the browser. Saving its file runs it again.
  torchstep run MAZE --moves FILE [--port N] [--no-open]
      Watch a list of moves, such as NNEESW or "north, east".
  torchstep run MAZE --headless [--json] [--timeout S] [--max-steps N] [--keep-going] -- COMMAND
      Let a solver program walk MAZE by the mms protocol. Exits with 0 only if it is solved.
  torchstep grade --maps GLOB --solvers GLOB --command 'python3 {}/main.py' [--json]
                  [--output FILE] [--jobs N] [--timeout S] [--max-steps N] [--keep-going]
      Run every solver on every maze, and write CSV or JSON. Programs are not sandboxed.
  torchstep starter python|javascript
      Write a solver program to start from to standard output.
  torchstep convert FILE --to maze|keys|json [--legend TEXT]
      Write the map to standard output in that format. Only json loses nothing.
  torchstep convert FILE --to adventure [--legend TEXT]
      Write it as an adventure. A donjon or One Page file keeps its rooms, text and monsters.
  torchstep convert FILE --to svg [--player] [--map-only] [--floor N] [--square N]
                    [--walls thin|thick] [--seed N] [--legend TEXT]
      Draw the game master's map and key, or with --player a map without secrets.
      --square is the pixels to a square, for a virtual tabletop (default 70).
  torchstep link FILE --base URL [--seed N] [--legend TEXT] [--environment NAME]
      Print a link that contains the map, and opens it on the site hosted at URL.
  torchstep generate [--kind maze|keys] [--size WxH] [--seed N]
      Write a new map to standard output: by default a maze, ${DEFAULT_SIZE}.
  torchstep generate --kind adventure [--difficulty easy|normal|hard] [--seed N]
      Write a new adventure, which the solver has won.
  torchstep generate --daily [--kind adventure]
      Write today's dungeon or adventure, which is the same for everyone.

Options:
  --port N     Serve on this port (default ${DEFAULT_PORT}; 0 takes any free one)
  --no-open    Print the address without opening a browser
  --seed N     Repeat the same luck, such as where keys and gems lie
  --legend TEXT
               Say how to read a maze, as in --legend 'wall=X floor=* start=S goal=E'.
               Also: treasure=T, floor=.,space, start=(X,Y), goal=(X,Y), maze=N.
               Whatever it omits is inferred
  --environment NAME
               Build a maze or key dungeon as fortress, flooded-cave, ossuary or forge
  --help       Show this help
  --version    Show the version`;
