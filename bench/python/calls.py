"""What a call from Python costs over the same call from C++.

Usage: calls.py PLAIN_CALLS   (the program made of bench/plain/calls.cpp)
"""

import statistics
import subprocess
import sys
import time
import timeit

import qipan

CALLS = {
    "tile": "qipan.tile(8, missing=[(3, 3)]).piece_count",
    "grid": "qipan.tile(8, missing=[(3, 3)]).grid",
    "count": 'qipan.count("2x3", threads=1)',
    "seat": 'qipan.seat("3x3").removed',
    "analyze": "qipan.analyze([3, 5, 8], misere=True).winner",
}
REPEATS = 500
ROUNDS = 7


def main(plain_calls: str) -> None:
    print("| Call | Python | C++ | Python adds |\n|---|--:|--:|--:|")
    for name, call in CALLS.items():
        timer = timeit.Timer(call, timer=time.process_time, globals={"qipan": qipan})
        timer.timeit(1)
        rounds = [
            (timer.timeit(REPEATS) / REPEATS,
             float(subprocess.check_output([plain_calls, name, str(REPEATS)])))
            for _ in range(ROUNDS)
        ]
        ours, plain = (1e6 * statistics.median(times) for times in zip(*rounds))
        print(f"| `{call}` | {ours:.1f} µs | {plain:.1f} µs | {ours - plain:.1f} µs |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
