"""Calls the server whose URL is the argument, through a client generated from openapi.yaml."""

import sys

from qisolve_client import AuthenticatedClient, models
from qisolve_client.api.n_queens import check, count, solutions, solve
from qisolve_client.api.zhangqi import move

# The generator asks for a token wherever a route can take one. A server with no key ignores it.
client = AuthenticatedClient(base_url=sys.argv[1], token="unused")

counted = count.sync(client=client, body=models.CountRequest(n=19))
assert isinstance(counted, models.Counted)
assert (counted.count, counted.count_text) == (4968057848, "4968057848")

page = solutions.sync(client=client, body=models.SolutionsRequest(n=8, queens=[[0, 3]]))
assert isinstance(page, models.SolutionsPage) and len(page.solutions) == 18

report = check.sync(client=client, body=models.CheckRequest(n=8, queens=[[0, 0], "h1"]))
assert isinstance(report, models.Report) and report.conflicts[0].b == [7, 7]

solved = solve.sync(client=client, body=models.SolveRequest(grid=".Q..\n....\n....\n...."))
assert isinstance(solved, models.Completion) and solved.solution == [1, 3, 0, 2]

problem = solve.sync(client=client, body=models.SolveRequest(n=8, queens=[[0, -1]]))
assert isinstance(problem, models.Problem) and "0 to 7" in problem.detail

turn = move.sync(client=client, body=models.MoveRequest())
assert turn is not None and not isinstance(turn, models.Problem) and turn.move == 2

# What a later server may send: a field, and a code, that this client has never seen.
assert models.Counted.from_dict({**counted.to_dict(), "later": 1}).count == counted.count
assert models.Problem.from_dict({**problem.to_dict(), "code": "later"}).code == "later"
print("the Python client works")
