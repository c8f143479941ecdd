"""OR-Tools CP-SAT as the peer of the completion benchmark: one board in, one verdict out.

The model has a Boolean for each square that no given queen attacks. Building it is not timed.
"""

import json
import sys
from collections import defaultdict

from ortools.sat.python import cp_model

Square = tuple[int, int]


def lines_through(square: Square) -> list[tuple[str, int]]:
    row, column = square
    return [("row", row), ("column", column), ("falling", row - column), ("rising", row + column)]


def build_model(n: int, queens: list[Square], blocked: set[Square]) -> cp_model.CpModel:
    taken = {line for queen in queens for line in lines_through(queen)}
    rows = [row for row in range(n) if ("row", row) not in taken]
    columns = [column for column in range(n) if ("column", column) not in taken]
    open_squares = ((row, column) for row in rows for column in columns)
    free = [square for square in open_squares if taken.isdisjoint(lines_through(square))]

    model = cp_model.CpModel()
    on_line = defaultdict(list)
    for square in free + queens:
        if square not in blocked:
            has_queen = model.new_bool_var(str(square))
            for line in lines_through(square):
                on_line[line].append(has_queen)
            if ("row", square[0]) in taken:
                model.add(has_queen == 1)
    for index in range(n):
        model.add_exactly_one(on_line.pop(("row", index), []))
        model.add_exactly_one(on_line.pop(("column", index), []))
    for diagonal in on_line.values():
        if len(diagonal) > 1:
            model.add_at_most_one(diagonal)
    return model


def main() -> None:
    for line in sys.stdin:
        board = json.loads(line)
        queens = [(row, column) for row, column in board["queens"]]
        blocked = {(row, column) for row, column in board["blocked"]}
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.max_time_in_seconds = 60
        status = solver.solve(build_model(board["n"], queens, blocked))
        solvable = {cp_model.OPTIMAL: True, cp_model.INFEASIBLE: False}.get(status)
        print(json.dumps({"solvable": solvable, "seconds": solver.wall_time}), flush=True)


if __name__ == "__main__":
    main()
