"""A maze solver for Torchstep or mms. Try it with:

    torchstep run MAZE -- python3 solver.py

It explores by depth-first search, which solves any maze, but in many steps.
Change choose_direction and explore_maze to do better.

Standard output carries the commands, so print your own messages with log().
"""

import os
import sys

# Directions are numbered clockwise. (0, 0) is the lower left cell, and north is +y.
NORTH, EAST, SOUTH, WEST = range(4)
OFFSETS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SENSORS = ["wallFront", "wallRight", "wallBack", "wallLeft"]


def log(*values):
    print(*values, file=sys.stderr, flush=True)


def send_command(*words):
    """Sends a command that has no reply."""
    print(*words, flush=True)


def request_reply(*words):
    """Sends a command, and returns its reply."""
    send_command(*words)
    return input()


def read_cells(variable, default):
    """Returns the cells in an environment variable, such as "7,7 7,8"."""
    pairs = os.environ.get(variable, default).split()
    return [tuple(map(int, pair.split(","))) for pair in pairs]


def get_neighbor(cell, direction):
    dx, dy = OFFSETS[direction]
    return (cell[0] + dx, cell[1] + dy)


class Mouse:
    """Tracks the position and facing, which the simulator does not report."""

    def __init__(self, cell):
        self.cell = cell
        self.facing = NORTH

    def has_wall(self, direction):
        is_wall = request_reply(SENSORS[(direction - self.facing) % 4]) == "true"
        send_command("setWall" if is_wall else "clearWall", *self.cell, "nesw"[direction])
        return is_wall

    def move_toward(self, direction):
        quarter_turns = (direction - self.facing) % 4
        for command in ["turnLeft"] if quarter_turns == 3 else ["turnRight"] * quarter_turns:
            request_reply(command)
        self.facing = direction
        if request_reply("moveForward") == "crash":
            raise RuntimeError(f"Hit a wall at {self.cell}, facing {'nesw'[direction]}")
        self.cell = get_neighbor(self.cell, direction)


def choose_direction(mouse, visited):
    """Returns an open direction that leads to a new cell, or None."""
    for direction in (NORTH, EAST, SOUTH, WEST):
        if get_neighbor(mouse.cell, direction) not in visited and not mouse.has_wall(direction):
            return direction
    return None


def explore_maze(mouse):
    """Walks to every reachable cell and back, and returns the number of cells."""
    visited = {mouse.cell}
    path = []  # The direction of each step from the start to the mouse.
    while True:
        direction = choose_direction(mouse, visited)
        if direction is not None:
            send_command("setColor", *mouse.cell, "g")
            path.append(direction)
            mouse.move_toward(direction)
            visited.add(mouse.cell)
            send_command("setText", *mouse.cell, len(path))
        elif path:
            send_command("setColor", *mouse.cell, "R")
            mouse.move_toward((path.pop() + 2) % 4)
        else:
            return len(visited)


def main():
    width, height = int(request_reply("mazeWidth")), int(request_reply("mazeHeight"))
    start = read_cells("TORCHSTEP_START", "0,0")[0]
    goals = read_cells("TORCHSTEP_GOALS", f"{width // 2},{height // 2}")
    log(f"The maze is {width}x{height}. Start: {start}. First goals: {goals[:4]}.")

    # Torchstep stops the program when the maze is solved. A locked door reads as a wall until
    # the mouse has a key, so the search repeats for as long as it reaches more cells.
    mouse = Mouse(start)
    previous_count, cell_count = 0, explore_maze(mouse)
    while cell_count > previous_count:
        previous_count, cell_count = cell_count, explore_maze(mouse)
    log("Visited every reachable cell.")


if __name__ == "__main__":
    main()
