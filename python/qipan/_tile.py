"""One tiling, every tiling, and the pieces."""

from __future__ import annotations

from collections.abc import Generator
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from qipan import _native
from qipan._asking import fetch, items_of, pass_on
from qipan._forms import plain, stated
from qipan._keywords import takes
from qipan._problems import TileProblem
from qipan._result import Result
from qipan._types import Board, Cell, Piece, Pieces, Progress

if TYPE_CHECKING:
    from numpy.typing import NDArray

_ANY_NUMBER = 2**64 - 1
_CORNER_SIDE = 24


class Step(NamedTuple):
    """One call of the recursion: its block as (top, left, height, width), and its tromino."""

    number: int
    depth: int
    block: tuple[int, int, int, int]
    gap: Cell
    cells: tuple[Cell, Cell, Cell]


class Tiling(Result, kinds=["tiling"]):
    """One tiling, or the reason why there is none; after a stop, a packing's best so far."""

    _figures = ("rows", "cols", "piece_count")
    _problem_type = TileProblem

    @cached_property
    def problem(self) -> TileProblem:
        return TileProblem._within(self._options, self._files)

    @cached_property
    def grid(self) -> NDArray[Any] | None:
        """The piece numbers of the window, with 0 where no piece lies; None without a tiling.

        The library writes them straight into this read-only array. Its type is uint32, or where
        the numbers need it uint64 or object.
        """
        return self._array()

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        if self.grid is None:
            raise ValueError(self.reason)
        return self.grid.astype(self.grid.dtype if dtype is None else dtype, copy=bool(copy))

    @property
    def window(self) -> tuple[int, int, int, int]:
        """The part of the board that `grid` holds: top, left, height and width."""
        area = self._answer.stored("area")
        return area["top"], area["left"], area["height"], area["width"]

    def at(self, row: int, col: int) -> int:
        """The number of the piece on any place of the board, however large; 0 if there is none."""
        return self._answer.number_at(plain((row, col)))

    def name_of(self, number: int) -> str:
        """The name of the piece with this number."""
        return self._answer.piece_name(min(max(int(number), 0), 2**127 - 1))

    def crop(self, top: int, left: int, height: int, width: int) -> Tiling:
        """The same tiling through another window."""
        window = plain((top, left, height, width))
        options = {**self._options, "window": window}
        return Tiling(self._answer.cropped(window), options, self._files)

    def steps(self) -> Generator[Step, None, None]:
        """On a 2^k board less one cell: each tromino that touches the window, in the order laid."""
        return items_of(_native.Listing(self._answer), Step._make)

    def _has_picture(self) -> bool:
        return self._answer.size() > 0

    def _pictured(self) -> tuple[str, Result] | None:
        if self._is_small() or self.status == "impossible":
            return super()._pictured()
        top, left, height, width = self.window
        height, width = min(height, _CORNER_SIDE), min(width, _CORNER_SIDE)
        caption = _native.say(self._answer.language(), "corner_shown", height, width)
        return caption, self.crop(top, left, height, width)


@takes("tile")
def tile(board: Board | TileProblem, *, progress: Progress | None = None, **options: Any) -> Tiling:
    """Covers the board with pieces, by default L-trominoes, or proves that none can.

    With `pack`, as many cells as possible; with `random`, a tiling drawn exactly uniformly.

    >>> qipan.tile(2, missing=[(0, 0)]).grid.tolist()
    [[0, 1], [1, 1]]
    """
    return Tiling._of("tile", *TileProblem._stated("tile", board, options), progress)


@takes("list")
def tilings(board: Board | TileProblem, **options: Any) -> Generator[Tiling, None, None]:
    """Every tiling, found only a little ahead of the loop that takes them.

    With several threads the order varies. If a limit comes first, the loop raises `Stopped`.

    >>> sum(1 for tiling in qipan.tilings("2x10", pieces="domino"))
    89
    """
    options, files = TileProblem._stated("list", board, options)
    call = _native.Call("list", options, files)
    listing = _native.Listing(call)
    pass_on(call.notes())
    return items_of(listing, lambda answer: Tiling(answer, options, files))


@takes("export")
def export(
    board: Board | TileProblem, format: Literal["dlx", "cnf"] = "dlx", **options: Any
) -> str:
    """The problem as the input of Knuth's exact-cover programs, or of a SAT solver."""
    options, files = TileProblem._stated("export", board, options)
    return str(fetch("export", {**options, "export_": format}, files))


@takes("pieces")
def pieces(pieces: Pieces | None = None, **options: Any) -> list[Piece]:
    """The pieces of a list, by default all that have a name. Any of them may go into `pieces=`.

    >>> [piece.name for piece in qipan.pieces("tetrominoes")]
    ['I4', 'O4', 'T4', 'S4', 'L4']
    """
    listed = fetch("pieces", *stated("pieces", pieces=pieces, **options))
    return [
        Piece(found["name"], tuple(found["cells"]), found["least"],
              None if found["most"] == _ANY_NUMBER else found["most"])
        for found in listed
    ]
