"""Solves one puzzle with CaDiCaL 1.5.3. Reads its cells as JSON; prints a solution and the time.

The formula has a variable for each digit that the clues leave open in an empty cell. A cell has
exactly one digit, and a region has each missing digit exactly once. Only the search is timed.
"""

import json
import sys
import time
from collections import defaultdict
from itertools import combinations
from math import isqrt

from pysat.solvers import Cadical153

cells = json.load(sys.stdin)
size = isqrt(len(cells))
box = isqrt(size)


def constraints(at, digit):
    row, column = divmod(at, size)
    subgrid = row // box * box + column // box
    return [("cell", at), ("row", row, digit), ("column", column, digit), ("box", subgrid, digit)]


met = {constraint for at, digit in enumerate(cells) if digit for constraint in constraints(at, digit)}
choices = [
    (at, digit)
    for at in range(len(cells))
    for digit in range(1, size + 1)
    if met.isdisjoint(constraints(at, digit))
]
groups = defaultdict(list)
for variable, choice in enumerate(choices, 1):
    for constraint in constraints(*choice):
        groups[constraint].append(variable)

with Cadical153() as solver:
    for group in groups.values():
        solver.add_clause(group)
        for first, second in combinations(group, 2):
            solver.add_clause([-first, -second])
    start = time.process_time()
    solver.solve()
    milliseconds = (time.process_time() - start) * 1000
    for literal in solver.get_model() or []:
        if literal > 0:
            at, digit = choices[literal - 1]
            cells[at] = digit

json.dump({"milliseconds": milliseconds, "solution": cells}, sys.stdout)
