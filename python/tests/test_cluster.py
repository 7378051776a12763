"""Counts on a real Dask cluster: worker processes and a scheduler, on loopback."""

import json
import os
import pathlib
import signal

import pytest
from distributed import Client, LocalCluster

import qipan

PENTOMINOES = {"board": "6x10", "pieces": "pentominoes"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1",
               "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
               "local_directory": tmp_path_factory.mktemp("dask"), "silence_logs": 50}
    with LocalCluster(**options) as cluster, Client(cluster, set_as_default=False) as made:
        yield made


def totals_of(client, **keywords):
    told = []
    found = qipan.count(**keywords, client=client, progress=lambda *now: told.append(now))
    return found, told


def test_the_shards_add_up(client):
    found, told = totals_of(client, **PENTOMINOES, shards=7)
    assert type(found) is int and found == 9356
    assert told == [(done, 7) for done in range(1, 8)]
    assert qipan.count(**PENTOMINOES, distinct=True, client=client) == 2339


def test_what_does_not_divide_is_one_task(client):
    swept = totals_of(client, board=12, pieces="domino", shards=1000)
    assert swept == (53060477521960000, [(1, 1)])
    assert totals_of(client, board=5, shards=1000) == (0, [(1, 1)])


def test_files_travel_with_the_problem(client):
    # The workers were started in another folder.
    pathlib.Path("board.txt").write_text("......\n" * 6)
    pathlib.Path("pieces.txt").write_text("#.\n##\n")
    assert not any(client.run(os.path.exists, "board.txt").values())
    assert qipan.count("board.txt", pieces="pieces.txt:any", client=client, shards=3) == 162


def test_bad_input_is_refused_here(client):
    with pytest.raises(ValueError, match="Q9"):
        qipan.count(6, pieces="Q9", client=client)
    with pytest.raises(ValueError, match="too small"):
        qipan.count(6, client=client, shards=0)


@pytest.mark.parametrize("keywords", [
    {"checkpoint": "nowhere/parts"}, {"checkpoint": "."}, {"checkpoint": os.devnull},
    {"time_limit": "soon"},
])
def test_it_complains_as_one_machine_does(client, keywords):
    with pytest.raises(ValueError) as alone:
        qipan.count(6, **keywords)
    with pytest.raises(type(alone.value)) as spread:
        qipan.count(6, **keywords, client=client)
    assert str(spread.value) == str(alone.value)


def test_a_time_limit_is_read_as_its_flag_is(client):
    assert qipan.count(6, client=client, shards=2, time_limit="100,5") == 162


def test_a_stop_frees_the_workers(client, endless):
    with pytest.raises(qipan.Stopped, match="time limit") as raised:
        qipan.count(**endless, client=client, shards=2, time_limit=1)
    assert raised.value.result.count is None
    for worker in client.nthreads():
        assert client.submit(abs, -1, workers=[worker], pure=False).result(timeout=60) == 1


def test_a_checkpoint_spares_the_finished_shards(client, command):
    def interrupt(done, total):
        if done == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        qipan.count(**PENTOMINOES, client=client, shards=8, checkpoint="parts", progress=interrupt)
    saved = pathlib.Path("parts")
    assert len([json.loads(line) for line in saved.read_text().splitlines()]) == 3
    saved.write_bytes(saved.read_bytes()[:-20])  # as a kill might leave it
    found, told = totals_of(client, **PENTOMINOES, checkpoint=saved)
    assert found == 9356 and told[0] == (3, 8)
    assert command.run("merge parts").stdout == b"9356\n"

    for content, complaint in ((saved.read_bytes(), "another problem"), (b"mine", "not a check"),
                               (b'{"version": 1}', "not a check")):
        saved.write_bytes(content)
        with pytest.raises(ValueError, match=complaint):
            qipan.count("5x12", pieces="pentominoes", client=client, checkpoint=saved)
        assert saved.read_bytes() == content


# Last, since the cluster may stay a worker short.
def test_a_worker_is_killed_midway(client):
    victims = list(client.run(os.getpid).values())[:1]
    before = set(client.nthreads())

    def kill_one(done, total):
        if victims:
            assert any(client.processing().values()), "the count must still be under way"
            os.kill(victims.pop(), signal.SIGKILL)

    found = qipan.count(8, pieces="pentominoes,O4:1", client=client, shards=64, progress=kill_one,
                        time_limit=120)
    assert found == 129168
    assert not victims and not before <= set(client.nthreads())
