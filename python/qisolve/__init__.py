"""Counts N-Queens, solves and makes queens puzzles, and plays Zhangqi perfectly.

`nqueens`, `regions` and `zhangqi` each have a function for each route of the HTTP API. It takes the
request's fields as keywords, and returns the answer as a dict. No server is needed.

    >>> import qisolve
    >>> qisolve.nqueens.count(n=12)["count"]
    14200
    >>> puzzle = qisolve.regions.puzzle(n=9, difficulty="hard", seed=1)
    >>> qisolve.regions.check(regions=puzzle["regions"], solution=puzzle["solution"])["complete"]
    True

`picture` draws a board, and bad input raises `Error`. `types` has the type of each dict. To stop a
call from another thread, give it a `threading.Event` as `cancel`, and set that.
"""

from importlib.metadata import version

from . import nqueens, regions, types, zhangqi
from ._calls import Cancelled, Error, Picture, picture

__all__ = ["Cancelled", "Error", "Picture", "nqueens", "picture", "regions", "types", "zhangqi"]
__version__ = version("qisolve")
