import copy
import errno
import pathlib
import pickle

import pytest
from samples import samples, seen

import qipan

SAMPLES = samples()


@pytest.mark.parametrize("name", SAMPLES)
def test_nothing_is_lost(name):
    original = SAMPLES[name]
    for twin in (pickle.loads(pickle.dumps(original)), copy.deepcopy(original)):
        assert type(twin) is type(original) and seen(twin) == seen(original)
        assert (str(twin), repr(twin)) == (str(original), repr(original))
        if isinstance(original, qipan.Result):
            assert twin == original and hash(twin) == hash(original)
            assert twin.to_bytes("json") == original.to_bytes("json")
            assert twin._repr_svg_() == original._repr_svg_()


def test_results_are_equal_by_their_answers():
    results = [thing for thing in SAMPLES.values() if isinstance(thing, qipan.Result)]
    assert [results.count(result) for result in results] == [1] * len(results)
    whole = set(qipan.tilings(6))
    parts = [set(qipan.tilings("6x6", shard=(i, 2), lang="zh")) for i in (1, 2)]
    assert len(whole) == 162 and whole == parts[0] | parts[1]
    assert qipan.tile(8, missing=(3, 3)) != qipan.tile(8, missing=(3, 3), order="textbook")
    assert qipan.seat("3x4") != qipan.seat("4x3") != "4x3"


def test_a_file_error_keeps_its_cause():
    with pytest.raises(qipan.FileError) as raised:
        qipan.check_tile(6, "nowhere.txt")
    twin = pickle.loads(pickle.dumps(raised.value))
    assert (str(twin), twin.errno) == (str(raised.value), errno.ENOENT)


def test_a_large_room_needs_its_file_no_more():
    hall = pathlib.Path("hall.txt")
    hall.write_text(("." * 1001 + "\n") * 1001)
    problem = qipan.SeatProblem(hall)
    hall.unlink()
    assert qipan.seat(problem).used == 501**2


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


def holds(now, before):
    """Whether all that was there is there still; keys may have been added."""
    if isinstance(before, dict):
        return all(key in now and holds(now[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


@pytest.mark.parametrize("version", [1, 2, 3])
def test_stored_pickles_still_open(version):
    stored = pathlib.Path(__file__).with_name(f"version{version}.pickle")
    for name, (thing, attributes) in pickle.loads(stored.read_bytes()).items():
        assert holds(seen(thing), attributes), name
        assert str(thing)
        if isinstance(thing, qipan.Problem):
            assert thing == SAMPLES[name] or version == 1, name


@pytest.mark.parametrize("name", ["tile problem", "tiling", "match"])
def test_a_newer_pickle_is_refused(name):
    kind = type(SAMPLES[name])
    with pytest.raises(ValueError, match="format version 4.*upgrade qipan"):
        kind.__new__(kind).__setstate__({**SAMPLES[name].__getstate__(), "version": 4})
