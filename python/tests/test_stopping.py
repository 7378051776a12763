"""Limits, Ctrl-C and threads. The timeouts only keep a failure from hanging."""

import itertools
import os
import subprocess
import sys

import pytest

import qipan


def test_a_stopped_count_raises_and_goes_on_from_its_checkpoint(endless):
    class Enough(Exception):
        pass

    def progress(done, total):
        if done > 0:
            raise Enough

    with pytest.raises(Enough):
        qipan.count(**endless, checkpoint="saved", progress=progress)
    assert os.path.getsize("saved") > 0
    with pytest.raises(qipan.Stopped, match="time limit") as raised:
        qipan.count(**endless, checkpoint="saved", time_limit=0.05)
    result = raised.value.result
    assert not result and result.count is None and result.at_least >= 0
    with pytest.raises(ValueError, match="stopped before its end"):
        qipan.merge([result])


@pytest.mark.parametrize("call, unknowns", [
    (lambda: qipan.tile(40, random=True, pieces="L3,T4", time_limit=0.01), "grid piece_count"),
    (lambda: qipan.analyze(10**9, octal="0.6", time_limit=0.01),
     "winner nimber winning_move_count"),
    (lambda: qipan.analyze("7x9", pieces="domino", time_limit=0.01),
     "winner nimber winning_move_count"),
    (lambda: qipan.period("0.6", upto=100), "period preperiod"),
    (lambda: qipan.simulate(10**8, time_limit=0.01), "winner"),
    (lambda: qipan.check_tile(30, 12345, time_limit=0.01), "valid"),
])
def test_a_stopped_result_warns_and_claims_nothing(call, unknowns):
    with pytest.warns(qipan.StoppedWarning):
        result = call()
    assert not result and result.status == "stopped" and result.reason in str(result)
    assert [getattr(result, name) for name in unknowns.split()] == [None] * len(unknowns.split())


def test_a_stopped_listing_raises():
    with pytest.raises(qipan.Stopped):
        for _ in qipan.tilings(12, pieces="domino", time_limit=0.05):
            pass


def threads_now():
    return set(os.listdir("/proc/self/task"))


def test_a_listing_is_lazy_and_its_thread_goes_with_it():
    before = threads_now()
    listing = qipan.tilings(12, pieces="domino", threads=1)  # there are 5 * 10^16
    assert threads_now() <= before
    first = list(itertools.islice(listing, 1000))
    started = threads_now() - before
    assert len(started) == 1 and len({tiling.to_bytes() for tiling in first}) == 1000
    del listing
    # The system lists a joined thread for a moment longer.
    assert any(not started & threads_now() for _ in range(100_000))


def test_the_lock_is_released():
    # This thread can feed the pipe only if the call that reads it has let the lock go.
    os.mkfifo("board")
    script = """if True:
        import qipan, threading
        solver = threading.Thread(target=lambda: print(qipan.count("board")))
        solver.start()
        with open("board", "w") as pipe:
            pipe.write("...\\n...\\n")"""
    assert subprocess.check_output([sys.executable, "-c", script], timeout=60) == b"2\n"


@pytest.mark.parametrize("call", [
    "qipan.count('9x10', pieces='pentominoes', turns='one-sided')",
    "qipan.count(27)",
    "all(qipan.tilings('9x10', pieces='pentominoes', turns='one-sided'))",
    "qipan.seat('60x60', min_distance=2.5, missing=[(3, 3)], time_limit=1000)",
    "qipan.analyze('7x9', pieces='domino')",
    "qipan.values('0.6', upto=10**8)",
    "5000 in qipan.values(upto=2**40)",
    "qipan.values(upto=2**40)[:]",
    "qipan.tile(2**20, missing=[(0, 0)]).save('/dev/null', 'text')",
    "qipan.tile('-')",
])
def test_ctrl_c_raises_keyboard_interrupt(call):
    script = f"""if True:
        import os, qipan, signal, threading
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
            {call}
        except KeyboardInterrupt:
            print(qipan.count(6))"""
    reader, writer = os.pipe()
    printed = subprocess.check_output([sys.executable, "-c", script], stdin=reader, timeout=60)
    os.close(reader)
    os.close(writer)
    assert printed == b"162\n"


def test_the_interpreter_exits_cleanly_amid_work():
    script = """if True:
        import os, qipan, threading
        listing = qipan.tilings(12, pieces="domino")
        next(listing)
        if os.fork() == 0:
            raise SystemExit
        assert os.wait()[1] == 0

        def solve():
            while True:
                qipan.count(6)

        threading.Thread(target=solve, daemon=True).start()"""
    ended = subprocess.run([sys.executable, "-W", "ignore", "-c", script], capture_output=True,
                           timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")
