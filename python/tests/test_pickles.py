import copy
import pathlib
import pickle

import pytest
from samples import samples, seen

import qipan

SAMPLES = samples()
STORED = pathlib.Path(__file__).with_name("version1.pickle")


@pytest.mark.parametrize("name", SAMPLES)
def test_nothing_is_lost(name):
    original = SAMPLES[name]
    for twin in (pickle.loads(pickle.dumps(original)), copy.deepcopy(original)):
        assert type(twin) is type(original) and seen(twin) == seen(original)
        assert (str(twin), repr(twin)) == (str(original), repr(original))
        if isinstance(original, qipan.Result):
            assert twin.to_bytes("json") == original.to_bytes("json")
            assert twin._repr_svg_() == original._repr_svg_()


def test_a_problem_takes_its_files_along():
    board, pieces = pathlib.Path("board.txt"), pathlib.Path("pieces.txt")
    board.write_text("...\n...\n")
    pieces.write_text("#.\n##\n")
    problem = qipan.TileProblem(board, pieces="pieces.txt:any")
    result = qipan.tile(board, pieces="pieces.txt:any")
    board.write_text("..\n")
    pieces.unlink()
    for twin in pickle.loads(pickle.dumps([problem, result.problem])):
        assert twin == problem and hash(twin) == hash(problem)
        assert (qipan.count(twin), qipan.count(twin, distinct=True)) == (2, 1)
    with pytest.raises(TypeError, match="SeatProblem"):
        qipan.seat(problem)


def test_a_constructed_cover_stays_small():
    tiling = qipan.tile(1024, missing=[(1, 2)])
    assert tiling.grid.size == 2**20 and len(pickle.dumps(tiling)) < 1000


def test_a_stop_pickles_with_its_result(endless):
    with pytest.raises(qipan.Stopped) as raised:
        qipan.count(**endless, time_limit=0.01)
    twin = pickle.loads(pickle.dumps(raised.value))
    assert str(twin) == str(raised.value) and twin.result.status == "stopped"


def test_pickles_of_version_1_still_open():
    for name, (thing, attributes) in pickle.loads(STORED.read_bytes()).items():
        now = seen(thing)
        assert {key: now[key] for key in attributes} == attributes, name
        assert str(thing)


@pytest.mark.parametrize("name", ["tile problem", "tiling", "match"])
def test_a_newer_pickle_is_refused(name):
    kind = type(SAMPLES[name])
    with pytest.raises(ValueError, match="format version 2.*upgrade qipan"):
        kind.__new__(kind).__setstate__({**SAMPLES[name].__getstate__(), "version": 2})
