"""Keywords that are given beside a problem."""

import pathlib
import pickle

import qipan


def names_in(plan):
    return sorted(seat["person"]["name"] for seat in plan.chosen)


def test_a_file_that_is_named_again_is_read_again():
    room, roster, pieces = (pathlib.Path(name) for name in ("room.txt", "roster.csv", "pieces"))
    room.write_text("....\n....\n")
    roster.write_text("id,name\n1,Ann\n")
    pieces.write_text("##\n")
    plan = qipan.seat(room, roster=roster)
    problem = qipan.TileProblem(room, pieces="pieces:any")
    room.unlink()
    roster.write_text("id,name\n1,Ann\n2,Bo\n")
    pieces.write_text("##\n##\n")
    assert names_in(qipan.seat(plan.problem)) == ["Ann"]
    assert names_in(qipan.seat(plan.problem, roster=roster, keep=plan)) == ["Ann", "Bo"]
    assert (qipan.count(problem), qipan.count(problem, pieces="pieces:any")) == (5, 1)


def test_a_replaced_roster_is_not_carried_along():
    first = qipan.SeatProblem(3, roster=[{"id": 1, "name": "Ann"}])
    second = qipan.SeatProblem(first, roster=[{"id": 2, "name": "Bo"}])
    assert second == qipan.SeatProblem(3, roster=[{"id": 2, "name": "Bo"}])
    assert b"Ann" not in pickle.dumps(second)


def test_false_and_empty_replace_what_the_problem_says():
    strip = qipan.TileProblem("3x20", pieces="pentominoes", distinct=True)
    assert (qipan.count(strip), qipan.count(strip, distinct=False)) == (2, 8)
    holed = qipan.TileProblem(2, pieces="domino", missing=(0, 0))
    assert (qipan.count(holed), qipan.count(holed, missing=[])) == (0, 2)
    game = qipan.GameProblem(1, misere=True)
    assert qipan.analyze(game).winner == "second"
    assert qipan.analyze(game, misere=False).winner == "first"
    room = qipan.SeatProblem("1x1", "1x2", broken="A2")
    assert (qipan.seat(room).seats, qipan.seat(room, broken=[]).seats) == (2, 3)
