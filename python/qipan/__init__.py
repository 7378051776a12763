"""Tile boards, seat exam rooms, solve games and check answers.

Keyword arguments are the options of the `qipan` command, and bad input raises ValueError with that
command's message. Solvers release the GIL, and stop at Ctrl-C.

>>> qipan.count("6x10", pieces="pentominoes", distinct=True)
2339
"""

from qipan import _native, judge
from qipan._check import Fault, Unverified, Verdict, check_game, check_seat, check_tile
from qipan._count import Count, count, count_part, merge
from qipan._errors import FileError, Note, Stopped, StoppedWarning
from qipan._game import Analysis, Move, Placement, Simulation, analyze, simulate
from qipan._match import Advice, Match
from qipan._octal import Period, Quotient, Values, period, quotient, values
from qipan._problems import GameProblem, Problem, SeatProblem, TileProblem
from qipan._result import Result
from qipan._seat import Plan, seat
from qipan._tile import Step, Tiling, export, pieces, tile, tilings
from qipan._types import Piece

__version__: str = _native.version

__all__ = [
    "Advice", "Analysis", "Count", "Fault", "FileError", "GameProblem", "Match", "Move", "Note",
    "Period", "Piece", "Placement", "Plan", "Problem", "Quotient", "Result", "SeatProblem",
    "Simulation", "Step", "Stopped", "StoppedWarning", "TileProblem", "Tiling", "Unverified",
    "Values", "Verdict", "analyze", "check_game", "check_seat", "check_tile", "count",
    "count_part", "export", "judge", "merge", "period", "pieces", "quotient", "seat", "simulate",
    "tile", "tilings", "values",
]

# Pickles and tracebacks name a class by its public place, which does not move.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
