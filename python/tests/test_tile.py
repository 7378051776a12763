import errno
import io
import logging
import pathlib
import sys

import numpy
import pytest

import qipan

DRAWING = "..#\n...\n#..\n..#\n"
MASK = [[1, 1, 0], [1, 1, 1], [0, 1, 1], [1, 1, 0]]


@pytest.mark.parametrize("keywords, flags", [
    ({"board": 8, "missing": [(3, 3)]}, "8 --missing 3,3"),
    ({"board": 8, "missing": (3, 3), "order": "textbook"}, "8 --missing 3,3 --order textbook"),
    ({"board": "2^40", "missing": "5,7", "window": (10**6, 2 * 10**6, 4, 8)},
     "2^40 --missing 5,7 --window 1000000,2000000,4,8"),
    ({"board": (3, 20), "pieces": "pentominoes", "threads": 1},
     "3x20 --pieces pentominoes --threads 1"),
    ({"board": 5, "pieces": "T4", "pack": True}, "5 --pieces T4 --pack"),
    ({"board": "2x4", "pieces": {"L3": 1, "O4": (0, 1)}, "gaps": True},
     "2x4 --pieces L3:1,O4:0-1 --gaps"),
    ({"board": numpy.int64(6), "random": True, "seed": 7}, "6 --random --seed 7"),
])
def test_keywords_are_the_flags(command, keywords, flags):
    tiling = qipan.tile(**keywords)
    printed = command.json("tile " + flags)
    assert tiling.grid.tolist() == [[int(number) for number in row] for row in printed["grid"]]
    assert tiling.piece_count == int(printed["piece_count"])
    assert tiling.bare == [tuple(cell) for cell in printed["bare"]]
    assert tiling.bound == printed.get("bound")
    assert tiling.to_bytes() == command.run("tile " + flags).stdout


def test_a_board_may_take_any_form(tmp_path):
    path = tmp_path / "8"  # as a string, that would be a size
    path.write_text(DRAWING)
    expected = qipan.tile("4x3", missing=[(0, 2), (2, 0), (3, 2)]).grid
    forms = [DRAWING, DRAWING.split(), DRAWING.encode("utf-16"), io.StringIO(DRAWING), str(path),
             pathlib.Path("8"), MASK, numpy.array(MASK, bool), numpy.array(MASK).T.copy().T]
    for board in forms:
        assert numpy.array_equal(qipan.tile(board).grid, expected), board


def test_an_array_keeps_its_empty_edges_and_is_never_read_inverted():
    board = numpy.zeros((4, 5), bool)
    with pytest.raises(ValueError, match="no cells"):
        qipan.tile(board)
    board[1:3, 1:4] = True
    assert numpy.array_equal(qipan.tile(board).grid > 0, board)
    assert qipan.tile(board, cells="#") == qipan.tile(board)
    with pytest.raises(TypeError, match="two dimensions"):
        qipan.tile(numpy.ones(3))


def test_pieces_may_take_any_form(tmp_path):
    for name in ("l.txt", "a,b:c.txt"):
        (tmp_path / name).write_text("#.\n##\n")
    corner = qipan.Piece("corner", [(0, 0), (1, 0), (1, 1)])
    assert qipan.count("2x6", pieces=corner) == qipan.count("2x6") == 4
    assert qipan.count("2x6", pieces={"#.\n##": "any"}) == 4
    for piece in ("l.txt", tmp_path / "l.txt", tmp_path / "a,b:c.txt", [[1, 0], [1, 1]]):
        assert qipan.count(2, pieces=[piece, "monomino:1"]) == 4
    assert qipan.count("3x20", pieces=qipan.pieces("pentominoes")) == 8
    mixed = qipan.tile(2, pieces=[corner._replace(least=1), "monomino"])
    assert {mixed.name_of(1), mixed.name_of(2)} == {"corner", "monomino"}
    for nothing in ([], qipan.Piece("apart", [(0, 0), (2, 2)]), qipan.Piece("empty", [])):
        with pytest.raises(ValueError):
            qipan.tile(6, pieces=nothing)


def test_the_grid_is_made_once_and_not_copied():
    tiling = qipan.tile(64, missing=[(0, 0)])
    assert tiling.grid is tiling.grid and not tiling.grid.flags.writeable
    assert numpy.shares_memory(numpy.asarray(tiling), tiling.grid)
    assert numpy.array_equal(tiling.crop(5, 6, 2, 3).grid, tiling.grid[5:7, 6:9])


@pytest.mark.parametrize("power, dtype", [(10, "uint32"), (30, "uint64"), (62, "object")])
def test_numbers_are_as_wide_as_they_need(power, dtype):
    side = 2**power
    tiling = qipan.tile(side, missing=[(0, 0)], window=(side - 2, side - 2, 2, 2))
    assert tiling.grid.dtype == dtype
    assert tiling.piece_count == (4**power - 1) // 3 == tiling.grid[1, 1]
    assert tiling.at(side - 1, side - 1) == tiling.piece_count


@pytest.mark.parametrize("power", [20, 40, 62])
def test_a_grid_past_the_memory_is_refused(power):
    tiling = qipan.tile(2**power, missing=[(0, 0)])
    with pytest.raises(MemoryError, match="window"):
        tiling.grid
    with pytest.raises(MemoryError, match="window"):
        tiling.to_bytes()


def test_impossible_is_no_answer_and_has_its_proof():
    result = qipan.tile(4, missing=[(0, 0), (3, 3)], pieces="domino")
    assert not result and result.status == "impossible"
    assert (result.grid, result.piece_count, result.covered) == (None, None, None)
    assert result.proof["kind"] == "coloring" and result.reason in str(result)
    assert qipan.check_tile(result.problem, result)


def test_a_drawn_seed_repeats_the_tiling():
    first = qipan.tile(12, random=True)
    assert numpy.array_equal(qipan.tile(12, random=True, seed=first.seed).grid, first.grid)


def test_steps_lay_the_grid():
    tiling = qipan.tile(8, missing=[(3, 3)])
    steps = list(tiling.steps())
    assert [step.number for step in steps] == list(range(1, 22))
    assert all(tiling.grid[cell] == step.number for step in steps for cell in step.cells)
    assert next(qipan.tile(2**40, missing=[(0, 0)]).steps()).block == (0, 0, 2**40, 2**40)


def test_counts_are_ints_of_any_size():
    assert type(qipan.count("6x10", pieces="pentominoes")) is int
    assert qipan.count(5) == 0
    before, fibonacci = 1, 1
    for _ in range(25_000 - 1):
        before, fibonacci = fibonacci, before + fibonacci
    assert fibonacci > 10**4300  # past what int() takes from a string
    assert qipan.count((2, 25_000), pieces="domino") == fibonacci


def test_parts_add_up_and_merge_refuses_others(command):
    parts = [qipan.count_part("5x12", (i, 3), pieces="pentominoes") for i in (1, 2, 3)]
    assert sum(part.count for part in parts) == 4040 > max(part.count for part in parts)
    assert qipan.count("5x12", pieces="pentominoes", shard="2/3") == parts[1].count
    parts[0].save("1.json")
    second = command.json("tile 5x12 --pieces pentominoes --count --shard 2/3")
    assert qipan.merge(["1.json", second, parts[2]]) == 4040
    with pytest.raises(ValueError, match="1 of 3 parts is missing: 3"):
        qipan.merge(parts[:2])


def test_a_checkpoint_is_the_command_lines(command):
    assert qipan.count(9, checkpoint=pathlib.Path("saved")) == 1193600
    assert b"going on" in command.run("tile 9 --count --checkpoint saved -v").stderr
    with pytest.raises(ValueError, match="another problem"):
        qipan.count(6, checkpoint="saved")


def test_the_listing_has_each_tiling_once():
    found = list(qipan.tilings("4x15", pieces="pentominoes"))
    assert len({tiling.grid.tobytes() for tiling in found}) == len(found) == 1472
    assert all(qipan.check_tile(tiling.problem, tiling.grid) for tiling in found[::100])
    assert qipan.check_tile("2x6", list(qipan.tilings("2x6")))
    assert list(qipan.tilings(5)) == []
    with pytest.raises(ValueError):
        qipan.tilings("0x5")


def test_export_is_the_command_lines(command):
    assert qipan.export("2x3", "cnf").encode() == command.run("tile 2x3 --export cnf").stdout


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("call, line", [
    (lambda **k: qipan.tile("0x5", **k), "tile 0x5"),
    (lambda **k: qipan.tile(8, missing=[(8, 0)], **k), "tile 8 --missing 8,0"),
    (lambda **k: qipan.tile(8, missing=[(1.5, 0)], **k), "tile 8 --missing 1.5,0"),
    (lambda **k: qipan.tile(8, pieces="Q9", **k), "tile 8 --pieces Q9"),
    (lambda **k: qipan.tile(8, distinct=True, **k), "tile 8 --distinct"),
    (lambda **k: qipan.tile("nowhere.txt", **k), "tile nowhere.txt"),
    (lambda **k: qipan.count(6, threads=0, **k), "tile 6 --count --threads 0"),
    (lambda **k: qipan.count(6, shard=(3, 2), **k), "tile 6 --count --shard 3/2"),
    (lambda **k: qipan.seat(5, rule="rook", min_distance=2, **k),
     "seat 5 --rule rook --min-distance 2"),
    (lambda **k: qipan.seat(5, roster="nowhere.csv", **k), "seat 5 --roster nowhere.csv"),
    (lambda **k: qipan.analyze([3, -5], **k), "game analyze 3,-5"),
    (lambda **k: qipan.analyze(3, octal=0.9, **k), "game analyze 3 --octal 0.9"),
    (lambda **k: qipan.judge.gen("none", **k), "judge gen none -o tests"),
])
def test_bad_input_has_the_command_lines_message(command, call, line, lang):
    with pytest.raises(ValueError) as raised:
        call(lang=lang)
    printed = command.run(f"{line} --lang {lang}")
    assert printed.returncode == 2
    assert printed.stderr.decode() == {"en": "qipan: ", "zh": "qipan："}[lang] + f"{raised.value}\n"


def test_the_language_follows_the_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert qipan.tile(5).reason == qipan.tile(5, lang="zh").reason
    assert qipan.tile(5).reason != qipan.tile(5, lang="en").reason


def test_odd_names_of_files():
    with pytest.raises(OSError) as raised:
        qipan.check_tile(6, "nowhere\udcff.txt")
    assert raised.value.errno == errno.ENOENT and "nowhere" in str(raised.value)
    pathlib.Path("board").write_text(DRAWING)
    with pytest.raises(ValueError, match="null"):
        qipan.tile("board\0.txt")


def test_notes_warn_at_the_callers_line_and_methods_are_logged(caplog):
    with pytest.warns(qipan.Note, match="My board") as caught:
        qipan.tile("My board:\n...\n...\n")
    assert (caught[0].filename, caught[0].lineno) == (__file__, sys._getframe().f_lineno - 1)
    with caplog.at_level(logging.DEBUG, "qipan"):
        qipan.count(12, pieces="domino")
    assert "frontier" in caplog.text
