"""A Minesweeper bot. Measure it with:

petak arena mines --level beginner --bot-command "python3 examples/bots/bot.py"
"""

import json
import sys


def choose(position):
    width, height, rows = position["width"], position["height"], position["rows"]
    cells = [(x, y) for y in range(height) for x in range(width)]
    covered = {(x, y) for x, y in cells if rows[y][x] == "?"}

    # Each open number, with the covered cells around it.
    clues = [
        (int(rows[y][x]), covered & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)})
        for x, y in cells
        if rows[y][x] in "12345678"
    ]
    # A number with no covered cell to spare: all of them are mines.
    mines = {cell for number, around in clues if len(around) == number for cell in around}
    # A number that has all its mines: its other cells are safe.
    safe = {cell for number, around in clues if len(around & mines) == number for cell in around - mines}

    x, y = min(safe or covered - mines)
    return f"open {x} {y}"


for line in sys.stdin:
    position = json.loads(line)
    if position["status"] == "playing":
        print(choose(position), flush=True)  # Without flush, the answer would wait in a buffer.
