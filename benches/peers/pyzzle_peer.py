"""pyzzle's local search, maximising white cells (pip install pyzzle). It has no pair penalty."""

import contextlib
import json
import sys

from peer import read_job
from pyzzle import Dictionary, Optimizer, Puzzle

job, words = read_job()
with contextlib.redirect_stdout(sys.stderr):
    puzzle = Puzzle(width=job.size, height=job.size, seed=job.seed)
    puzzle.import_dict(Dictionary(words=words))
    puzzle = puzzle.solve(
        epoch=10**6,
        optimizer=Optimizer.LocalSearch(show=False, use_f=True),
        of=["fill_count", "cross_count"],
        time_limit=job.seconds,
    )
print(
    json.dumps(
        {"grid": ["".join(cell or "#" for cell in row) for row in puzzle.cell]}, ensure_ascii=False
    )
)
