"""Python's values are read as they are meant, or refused; never as something else."""

import csv
import io
import pathlib

import numpy
import pytest

import qipan

CORNER = "#.\n##\n"


def people_in(plan):
    return sorted((seat["person"] for seat in plan.chosen), key=str)


@pytest.mark.parametrize("piece", [
    lambda: io.StringIO(CORNER), lambda: CORNER.encode(), lambda: bytearray(CORNER.encode()),
    lambda: [io.BytesIO(CORNER.encode())], lambda: [CORNER.split()], lambda: [[1, 0], [1, 1]],
])
def test_a_drawing_is_one_piece_and_not_one_a_line(piece):
    assert [found.cells for found in qipan.pieces(piece())] == [((0, 0), (1, 0), (1, 1))]


@pytest.mark.parametrize("call", [
    lambda: qipan.tile([(0, 0), (0, 1), (1, 0)]),
    lambda: qipan.pieces([qipan.pieces("L3")[0].cells]),
    lambda: qipan.seat([(5, 5), (5, 5)]),
    lambda: qipan.check_seat(3, answer=[(0, 0), (0, 2)]),
    lambda: qipan.tile(3, missing=numpy.where([[0, 1, 0], [0, 0, 0], [0, 0, 1]])),
    lambda: qipan.analyze(b"oo.o"),
    lambda: qipan.analyze({3: 2}),
    lambda: qipan.values(take=b"1"),
    lambda: qipan.tile(2, pieces=qipan.Piece("bent", [(0, 0), (0, 1.5)])),
])
def test_what_could_be_misread_is_refused(call):
    with pytest.raises(TypeError):
        call()


def test_rows_may_still_be_tuples():
    assert qipan.count([(1, 1)] * 3) == qipan.count([(True, True), (True, False)]) + 1 == 2


def test_copies_cannot_be_negative():
    with pytest.raises(ValueError, match="'-1' is not a number of copies"):
        qipan.tile(2, pieces=qipan.Piece("pair", [(0, 0), (0, 1)], most=-1))


@pytest.mark.parametrize("board", [
    numpy.array([[1, 1], [1, numpy.nan]]),
    numpy.ma.array(numpy.ones((2, 2), int), mask=[[0, 0], [0, 1]]),
])
def test_a_blank_in_an_array_is_no_cell(board):
    assert qipan.tile(board).grid.tolist() == [[1, 1], [1, 0]]


def test_the_encoding_of_a_file_leaves_an_array_alone():
    plan = qipan.seat(numpy.ones((2, 3)), roster="id\n7\n".encode("utf-16-le"), encoding="utf-16le")
    assert (plan.seats, people_in(plan)) == (6, [{"id": "7"}])


def test_a_table_may_be_any_iterator_of_dicts():
    room = ({"label": n, "x": n, "y": 0} for n in range(3))
    plan = qipan.seat(room, roster=csv.DictReader(["id,name", "1,Ann"]), broken=numpy.int64(2))
    assert (plan.seats, people_in(plan)) == (2, [{"id": "1", "name": "Ann"}])
    blank = qipan.seat(2, roster=[{"id": 1, "class": float("nan")}])
    assert people_in(blank) == [{"id": "1", "class": ""}]


def test_pandas_keeps_its_index_and_its_whole_numbers():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"id": ["007", "008"], "name": ["Ann", "Bo"], "class": [3, None]})
    expected = list(csv.DictReader(["id,name,class", "007,Ann,3", "008,Bo,"]))
    for roster in (frame, frame.set_index("id"), frame.set_index("id", drop=False), frame[::-1]):
        assert people_in(qipan.seat(3, roster=roster)) == expected
    assert qipan.check_tile("2x3", pandas.DataFrame(qipan.tile("2x3").grid))


def test_a_listing_is_judged_in_any_form():
    grids = [tiling.grid for tiling in qipan.tilings("2x6")]
    for answer in (qipan.tilings("2x6"), grids, numpy.array(grids), [g.tolist() for g in grids]):
        assert qipan.check_tile("2x6", answer)
    assert qipan.check_tile("2x6", grids + grids[:1]).valid is False
    assert qipan.check_tile(5, qipan.tilings(5)) and qipan.check_tile(6, []).valid is False
    assert qipan.check_tile("2x6", {"grid": grids[0]})
    assert qipan.check_seat(3, answer={"A1", "C3"}).used == 2


def test_one_file_may_hold_every_part():
    parts = b"".join(qipan.count_part(6, (i, 2)).to_bytes("json") for i in (1, 2))
    pathlib.Path("parts").write_bytes(parts)
    for whole in ("parts", pathlib.Path("parts"), parts, io.BytesIO(parts)):
        assert qipan.merge(whole) == 162


def test_an_empty_output_is_marked():
    assert qipan.judge.check("luogu-p1228", "1 1 1", "").score == 0


def test_a_small_float_is_an_octal_code():
    assert list(qipan.values(0.00007)) == list(qipan.values("0.00007"))
