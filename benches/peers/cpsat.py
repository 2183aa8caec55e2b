"""A 0-1 model of word placements, plus connectivity, in OR-Tools CP-SAT (pip install ortools)."""

import json
from collections import defaultdict

from ortools.sat.python import cp_model
from peer import read_job

job, words = read_job()
size, letters = job.size, sorted({letter for word in words for letter in word})
cells = [(r, c) for r in range(size) for c in range(size)]
STEPS = ((0, 1), (1, 0))

model = cp_model.CpModel()
white = {cell: model.NewBoolVar("") for cell in cells}
holds = {(cell, letter): model.NewBoolVar("") for cell in cells for letter in letters}
for cell in cells:
    model.AddExactlyOne([~white[cell], *(holds[cell, letter] for letter in letters)])

writers, covers, links = defaultdict(list), defaultdict(list), defaultdict(list)
for word in words:
    placements = []
    for step in STEPS:
        for r, c in cells:
            before, *span, after = [
                (r + step[0] * k, c + step[1] * k) for k in range(-1, len(word) + 1)
            ]
            if span[-1] not in white:
                continue
            placed = model.NewBoolVar("")
            placements.append(placed)
            for cell, letter in zip(span, word, strict=True):
                model.AddImplication(placed, holds[cell, letter])
                writers[cell, letter].append(placed)
                covers[cell, step].append(placed)
            for cell in span[:-1]:
                links[cell, step].append(placed)
            for end in (before, after):
                if end in white:
                    model.AddImplication(placed, ~white[end])
    model.AddAtMostOne(placements)
for key, variable in holds.items():
    model.AddBoolOr([~variable, *writers[key]])

# Connectivity: every white cell but one root has a white parent of smaller depth.
depth = {cell: model.NewIntVar(0, size * size, "") for cell in cells}
root = {cell: model.NewBoolVar("") for cell in cells}
model.AddExactlyOne(root.values())
black_pairs, parents = [], defaultdict(list)
for cell in cells:
    for step in STEPS:
        model.AddAtMostOne([*covers[cell, step], ~white[cell]])
        neighbour = (cell[0] + step[0], cell[1] + step[1])
        if neighbour not in white:
            continue
        both_white, both_black = model.NewBoolVar(""), model.NewBoolVar("")
        model.Add(sum(links[cell, step]) == both_white)
        model.Add(both_white - both_black == white[cell] + white[neighbour] - 1)
        model.AddAtMostOne([both_white, both_black])
        black_pairs.append(both_black)
        for child, parent in ((cell, neighbour), (neighbour, cell)):
            chosen = model.NewBoolVar("")
            model.AddImplication(chosen, both_white)
            model.Add(depth[child] > depth[parent]).OnlyEnforceIf(chosen)
            parents[child].append(chosen)
for cell in cells:
    model.AddBoolOr([~white[cell], root[cell], *parents[cell]])
model.Maximize(sum(white.values()) - job.penalty * sum(black_pairs))

solver = cp_model.CpSolver()
solver.parameters.max_time_in_seconds = job.seconds
solver.parameters.num_workers = job.threads
solver.parameters.random_seed = job.seed
status = solver.Solve(model)
if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
    raise SystemExit("no grid within the time limit")
grid = [
    "".join(
        next((letter for letter in letters if solver.Value(holds[(r, c), letter])), "#")
        for c in range(size)
    )
    for r in range(size)
]
print(json.dumps({"grid": grid, "optimal": status == cp_model.OPTIMAL}, ensure_ascii=False))
