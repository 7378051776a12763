"""One tiling, every tiling, and the pieces."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Union

from qipan import _native
from qipan._asking import fetch, items_of, pass_on, seed_or_drawn
from qipan._problems import Language, TileProblem, Turns, Window
from qipan._result import Field, Result
from qipan._sources import Board, Files
from qipan._words import Cell, Cells, Piece, Pieces, Progress, Words, spelled

if TYPE_CHECKING:
    from numpy.typing import NDArray

Method = Literal["auto", "construct", "bitboard", "fewest", "matching", "sat", "bands", "frontier"]
Shard = Union[tuple[int, int], str]

_ANY_NUMBER = 2**64 - 1
_CORNER_SIDE = 24


class Step(NamedTuple):
    """One call of the recursion: its block as (top, left, height, width), and its tromino."""

    number: int
    depth: int
    block: tuple[int, int, int, int]
    gap: Cell
    cells: tuple[Cell, Cell, Cell]


class Tiling(Result):
    """One tiling, or the reason why there is none; after a stop, a packing's best so far."""

    _figures = ("rows", "cols", "piece_count")
    _problem_type = TileProblem

    method = Field[Method]("The method that answered.")

    @cached_property
    def problem(self) -> TileProblem:
        return TileProblem._within(self._words, self._files)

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

    @cached_property
    def _stated(self) -> Any:
        return self._answer.field("problem")

    @property
    def rows(self) -> int:
        return int(self._stated["board"]["rows"])

    @property
    def cols(self) -> int:
        return int(self._stated["board"]["cols"])

    @property
    def seed(self) -> int:
        """Repeats a random tiling."""
        return int(self._stated["seed"])

    @property
    def window(self) -> tuple[int, int, int, int]:
        """The part of the board that `grid` holds: top, left, height and width."""
        area = self._answer.field("area")
        return area["top"], area["left"], area["height"], area["width"]

    def _figure(self, name: str) -> int | None:
        figure: int = self._answer.field(name)
        return figure if figure or self else None

    @property
    def piece_count(self) -> int | None:
        """On the whole board."""
        return self._figure("piece_count")

    @property
    def covered(self) -> int | None:
        """How many cells lie under a piece."""
        return self._figure("covered")

    @property
    def bound(self) -> int | None:
        """With `pack`: no packing covers more."""
        return self._figure("bound") if self._stated["pack"] else None

    @cached_property
    def bare(self) -> list[Cell] | None:
        """The cells of the window that no piece covers."""
        return self._answer.bare()

    @cached_property
    def proof(self) -> dict[str, Any] | None:
        """When impossible: its `kind`, and the `cells` or `weights` that show it."""
        return self._json.get("proof") if self.status == "impossible" else None

    def at(self, row: int, col: int) -> int:
        """The number of the piece on any place of the board, however large; 0 if there is none."""
        return self._answer.number_at(f"{row},{col}")

    def name_of(self, number: int) -> str:
        """The name of the piece with this number."""
        return self._answer.piece_name(min(max(int(number), 0), 2**128 - 1))

    def crop(self, top: int, left: int, height: int, width: int) -> Tiling:
        """The same tiling through another window."""
        window = f"{top},{left},{height},{width}"
        words = {**self._words, "--window": [window]}
        return Tiling(self._answer.cropped(window), words, self._files)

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
        caption = _native.phrase("corner_shown", height, width)[self._answer.language()]
        return caption, self.crop(top, left, height, width)


def tile(
    board: Board | TileProblem, *, missing: Cells | None = None, pieces: Pieces | None = None,
    turns: Turns | None = None, gaps: bool | None = None, pack: bool | None = None,
    random: bool = False, distinct: bool | None = None, window: Window | None = None,
    order: str | Sequence[str] | None = None, method: Method | None = None, seed: int | None = None,
    cells: str | None = None, spaced: bool | None = None, encoding: str | None = None,
    threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
    progress: Progress | None = None,
) -> Tiling:
    """Covers the board with pieces, by default L-trominoes, or proves that none can.

    With `pack`, as many cells as possible; with `random`, a tiling drawn exactly uniformly.

    >>> qipan.tile(2, missing=[(0, 0)]).grid.tolist()
    [[0, 1], [1, 1]]
    """
    values = dict(locals(), progress=None)
    if random:
        values["seed"] = seed_or_drawn(seed)
    return Tiling._of("tile", *TileProblem._stated(values), progress)


def tilings(
    board: Board | TileProblem, *, missing: Cells | None = None, pieces: Pieces | None = None,
    turns: Turns | None = None, gaps: bool | None = None, pack: bool | None = None,
    distinct: bool | None = None, window: Window | None = None, shard: Shard | None = None,
    method: Method | None = None, cells: str | None = None, spaced: bool | None = None,
    encoding: str | None = None, threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
) -> Generator[Tiling, None, None]:
    """Every tiling, found only a little ahead of the loop that takes them.

    With several threads the order varies. If a limit comes first, the loop raises `Stopped`.

    >>> sum(1 for tiling in qipan.tilings("2x10", pieces="domino"))
    89
    """
    return _listed(*TileProblem._stated(dict(locals())))


def _listed(words: Words, files: Files) -> Generator[Tiling, None, None]:
    call = _native.Call(words, files)
    listing = _native.Listing(call)
    pass_on(call.notes())
    return items_of(listing, lambda answer: Tiling(answer, words, files))


def export(
    board: Board | TileProblem, format: Literal["dlx", "cnf"] = "dlx", *,
    missing: Cells | None = None, pieces: Pieces | None = None, turns: Turns | None = None,
    gaps: bool | None = None, cells: str | None = None, spaced: bool | None = None,
    encoding: str | None = None, threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
) -> str:
    """The problem as the input of Knuth's exact-cover programs, or of a SAT solver."""
    values = dict(locals(), format=None, export=format)
    return str(fetch("export", "text", *TileProblem._stated(values)))


def pieces(
    pieces: Pieces | None = None, *, turns: Turns | None = None, encoding: str | None = None,
    lang: Language | None = None,
) -> list[Piece]:
    """The pieces of a list, by default all that have a name. Any of them may go into `pieces=`.

    >>> [piece.name for piece in qipan.pieces("tetrominoes")]
    ['I4', 'O4', 'T4', 'S4', 'L4']
    """
    listed = fetch("pieces", "pieces", *spelled(locals()))
    return [
        Piece(found["name"], tuple(found["cells"]), found["least"],
              None if found["most"] == _ANY_NUMBER else found["most"])
        for found in listed
    ]
