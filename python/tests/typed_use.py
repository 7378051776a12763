"""Read by mypy --strict against the installed package; never run.

Strict mode refuses an `ignore` that hides nothing, so the last lines prove that mistakes are seen.
"""

import csv
import pathlib

import numpy

import qipan

tiling = qipan.tile(8, missing=[(3, 3)])
if tiling.grid is not None:
    shape: tuple[int, ...] = tiling.grid.shape
tiling.save(pathlib.Path("cover.png"))
total: int = qipan.count(numpy.ones((6, 10), bool), pieces=qipan.pieces("pentominoes"))
for found in qipan.tilings(qipan.TileProblem((2, 6), pieces={"domino": (0, 6)})):
    name: str = found.name_of(1)
removed: int = qipan.seat("15x57", "a.txt", roster=[{"id": 1}], pitch=(0.6, 0.9)).removed
labels: list[str] = [seat["label"] for seat in qipan.seat(["a.txt", "b.txt"]).chosen]
winner: str | None = qipan.analyze([3, 5, 8], misere=True).winner
match = qipan.Match(15)
match.play(match.advise().move)
valid: bool | None = qipan.check_game(15, match).valid
nimbers: list[int] = qipan.values("0.137")[:5]
score: float | None = qipan.judge.check("luogu-p1228", "1 1 1", pathlib.Path("out")).score
listed: bool | None = qipan.check_tile(6, qipan.tilings(6), threads=1).valid
with open("roster.csv") as roster, open("pieces.txt") as drawn:
    qipan.seat(5, roster=csv.DictReader(roster))
    qipan.count(qipan.TileProblem(6, pieces=drawn, gaps=True), gaps=False)
merged: int = qipan.merge(pathlib.Path("parts"))

qipan.tile(8, turns="sideways")  # type: ignore[arg-type]
qipan.tile(8, mising=[(3, 3)])  # type: ignore[call-arg]
text: str = qipan.seat("15x57").removed  # type: ignore[assignment]
