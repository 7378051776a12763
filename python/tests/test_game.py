import pathlib

import numpy
import pytest

import qipan


@pytest.mark.parametrize("position, keywords, flags", [
    ([3, 5, 8], {}, "3,5,8"),
    (numpy.array([3, 5, 8]), {"misere": True}, "3,5,8 --misere"),
    ("oo.ooo.o", {}, "oo.ooo.o"),
    (10**18, {"max_moves": 3}, "10^18 --max-moves 3"),
    (13, {"ring": True, "take": range(1, 4)}, "13 --ring --take 1-3"),
    (20, {"octal": 0.137}, "20 --octal 0.137"),
    (6, {"octal": "4.7"}, "6 --octal 4.7"),
    ((3, 4), {"pieces": "domino", "missing": [(0, 0)]}, "3x4 --pieces domino --missing 0,0"),
    (numpy.ones((3, 3)), {"pieces": "domino", "misere": True}, "3 --pieces domino --misere"),
])
def test_analyses_are_the_command_lines(command, position, keywords, flags):
    analysis = qipan.analyze(position, **keywords)
    printed = command.json("game analyze " + flags)
    assert (analysis.winner, analysis.nimber) == (printed["winner"], printed.get("nimber"))
    assert analysis.winning_move_count == int(printed["winning_move_count"])
    assert len(analysis.winning_moves) == len(printed["winning_moves"])
    assert qipan.check_game(analysis.problem, analysis)
    for move in analysis.winning_moves:
        match = qipan.Match(analysis.problem)
        assert match.play(move) == move
        assert match.winner == "first" or match.advise().wins is False


@pytest.mark.parametrize("problem", [
    qipan.GameProblem([3, 5, 8]), qipan.GameProblem(9, ring=True, misere=True),
    qipan.GameProblem(7, octal="4.7"), qipan.GameProblem("3x4", pieces="domino,L3:1"),
])
def test_the_advice_wins_what_can_be_won(problem):
    match = qipan.Match(problem, seed=1)
    while match.winner is None:
        match.play(match.advise().move)
    assert match.winner == qipan.analyze(problem).winner
    match.save("moves.json")
    for answer in (match, match.history, pathlib.Path("moves.json")):
        assert qipan.check_game(problem, answer).winner == match.winner
    with pytest.raises(ValueError):
        match.advise()


def test_a_bad_move_changes_nothing():
    match = qipan.Match(5)
    match.undo()
    match.play([2, 3])
    with pytest.raises(ValueError):
        match.play(3)
    assert match.history == [qipan.Move(1, (2, 3))] and match.to_move == "second"
    match.undo()
    assert match.play(3) == qipan.Move(1, (3,))


def test_a_simulation_is_the_command_lines(command):
    played = qipan.simulate(1885, seed=1, lang="zh")
    assert played.to_bytes() == command.run("game simulate 1885 --seed 1 --lang zh").stdout
    moves = list(played.moves())
    assert len(moves) == played.move_count and qipan.check_game(1885, moves).winner == "first"
    drawn = qipan.simulate(99)
    assert list(qipan.simulate(99, seed=drawn.seed).moves()) == list(drawn.moves())


def test_values_periods_and_quotients(command):
    values = qipan.values("0.137", upto=500)
    assert list(values) == values.array.tolist() == command.json(
        "game values --octal 0.137 --upto 500")["values"]
    assert (len(values), values[-1], values[2:5]) == (501, values.array[500], [1, 2, 0])
    with pytest.raises(IndexError):
        values[501]
    assert qipan.values(upto=10**12)[10**12] == qipan.analyze(10**12).nimber
    period = qipan.period("kayles")
    assert (period.period, period.preperiod) == (12, 71)
    quotient, printed = qipan.quotient("0.123"), command.json("game quotient --octal 0.123")
    for key in ("order", "p_positions", "presentation"):
        assert getattr(quotient, key) == printed[key]


def test_every_judge_accepts_its_own_solution():
    for preset in qipan.judge.presets():
        case = qipan.judge.gen(preset.name, seed=1)[0]
        output = qipan.judge.solve(preset.name, case.input)
        assert qipan.judge.check(preset.name, case.input, output, case.answer).score == 1
        assert not qipan.judge.check(preset.name, case.input, "nonsense\n")
    with pytest.raises(ValueError):
        qipan.judge.solve("luogu-p1228", "1 9 9")
