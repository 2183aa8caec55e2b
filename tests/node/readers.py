"""Print what an independent reader finds in an exported file: readers.py FILE.{ipuz,xd,puz}."""

import json
import sys
from pathlib import Path

import puz
import xdformat
from pypuz import Puzzle


def read_ipuz(path):
    puzzle = Puzzle().fromIPuz(str(path))
    cells = {(cell.x, cell.y): cell for cell in puzzle.grid.cells}
    entries = {
        f"{group['title'][0]}{clue.number}": [
            "".join(cells[tuple(at)].solution for at in clue.cells),
            clue.clue,
        ]
        for group in puzzle.clues
        for clue in group["clues"]
    }
    circled = sum((cell.style or {}).get("shapebg") == "circle" for cell in cells.values())
    return puzzle.metadata.title, entries, circled


def read_xd(path):
    puzzle = xdformat.xdfile(path.read_text(encoding="utf-8"))
    entries = {
        f"{d}{n}": [answer, puzzle.get_clue(f"{d}{n}")] for d, n, answer in puzzle.iteranswers()
    }
    return puzzle.get_header("Title"), entries, sum(map(str.islower, "".join(puzzle.grid)))


def read_puz(path):
    puzzle = puz.read(str(path))
    numbering = puzzle.clue_numbering()
    entries = {
        f"{initial}{entry['num']}": [
            puzzle.solution[entry["cell"] :: step][: entry["len"]],
            entry["clue"],
        ]
        for initial, step, group in [
            ("A", 1, numbering.across),
            ("D", puzzle.width, numbering.down),
        ]
        for entry in group
    }
    return puzzle.title, entries, len(puzzle.markup().get_markup_squares())


file = Path(sys.argv[1])
found = {".ipuz": read_ipuz, ".xd": read_xd, ".puz": read_puz}[file.suffix](file)
print(json.dumps(dict(zip(["title", "entries", "circled"], found, strict=True))))
