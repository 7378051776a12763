"""Gives every solver more than it can do, and measures how well it keeps to its limits.

Usage: python3 tests/trials/limits.py [WORD]   (only the commands that have WORD)

Each command runs with --time-limit 1 --memory-limit 64M. The table gives the processor time that
it took after its deadline, and the most memory that it held, the program and the problem included.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(ROOT / "build/release/qipan")
SECONDS = float(os.environ.get("SECONDS_EACH", 1))
MEMORY = os.environ.get("MEMORY_EACH", "64M")

# The inputs that are files.
SETUP = """
cp "$data"/boards/hexomino-frame.txt "$data"/boards/holes-200.txt "$data"/rooms/aisles-*.txt .
seq 3000 | awk 'BEGIN { print "id,class" } { print $1 "," $1 % 3 }' > roster.csv
"$qipan" seat aisles-100x100-a.txt --roster roster.csv -q -o plan.json --time-limit 3
echo 5 > count.txt
echo '{"winner": "first"}' > winner.json
echo 0 100000 $(seq 1000000001 1000200000) > desks.in
echo 10 1 1 > cover.in
"""
HARD = "tile hexomino-frame.txt --pieces hexominoes"
COMMANDS = [
    "tile 2^20 --missing 0,0",
    "tile 11000 --missing 0,0 --format png",
    "tile 2^14 --missing 0,0 --steps",
    *(f"tile {board} --method {method}"
      for board in ("30x42 --pieces Y5:250,F5:2", "4000 --pieces Y5,F5")
      for method in ("auto", "bitboard", "fewest", "sat", "bands", "frontier")),
    "tile 4000 --pieces domino --missing 0,0 --missing 3999,3998",
    "tile 62 --pieces T4",
    "tile 1002 --pieces T4",
    "tile 120 --pieces octominoes --gaps",
    "tile holes-200.txt --pieces X5,W5 --pack",
    "tile 4000 --pieces X5,W5 --pack",
    "tile 4001 --pieces domino --pack",
    "tile 25 --pieces X5,W5 --pack --method frontier",
    "tile 30 --count",
    "tile 30 --count --checkpoint saved",
    "tile 3000 --count",
    "tile 30 --count --method bitboard",
    f"{HARD} --count --distinct",
    "tile 30 --all",
    "tile 3000 --all",
    "tile 21 --random --seed 1",
    "tile 2000 --pieces pentominoes:any --export dlx",
    "tile 2000 --pieces pentominoes:any --export cnf",
    "seat 300000",
    "seat aisles-100x100-a.txt --min-distance 2.5",
    "seat aisles-50x50-a.txt --min-distance 3.2",
    "seat 1000 --min-distance 2.5 --summary",
    "seat 300 --min-distance 40 --summary",
    "seat aisles-100x100-a.txt --people 333",
    "seat 1000 --people 5000 --summary",
    "seat aisles-100x100-a.txt --roster roster.csv --apart class",
    "seat aisles-100x100-a.txt --roster roster.csv --keep plan.json --min-distance 1.4",
    "seat aisles-100x100-a.txt --roster roster.csv --keep plan.json --min-distance 2.5",
    "game analyze 10^18 --max-moves 10^7",
    "game analyze 10^12 --octal 0.6",
    "game analyze 300,200 --octal 0.6 --misere",
    "game analyze 9x9 --pieces domino",
    "game analyze 31x31 --pieces pentominoes --misere",
    "game simulate 10^9 --seed 1 --summary",
    "game simulate 10^7 --seed 1",
    "game values --octal 0.6 --upto 10^12",
    "game values --octal 0.007 --upto 10^12",
    "game values --upto 10^12",
    "game period --octal 0.106",
    "game quotient --octal 0.6",
    "game quotient --octal 0.07",
    "check tile 30 --answer count.txt",
    "check game 10^12 --octal 0.6 --answer winner.json",
    "check game 300 --octal 0.6 --misere --answer winner.json",
    "check game 9x9 --pieces domino --answer winner.json",
    "judge solve luogu-p8452 desks.in",
    "judge solve luogu-p1228 cover.in",
]


def processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def attempt(command: str) -> str:
    words = [PROGRAM, *command.split(), "--time-limit", str(SECONDS), "--memory-limit", MEMORY]
    with tempfile.TemporaryFile("w+") as errors:
        child = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=errors)
        deadline = time.monotonic() + SECONDS
        while time.monotonic() < deadline:
            if os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                break
            time.sleep(0.005)
        in_time = processor_seconds(child.pid)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said = errors.read()
    late = max(0.0, usage.ru_utime + usage.ru_stime - in_time)
    cause = "memory" if "memory" in said else "time" if "time limit" in said else "-"
    return f"{child.returncode:4}  {cause:6}  {late:6.2f}  {usage.ru_maxrss / 1024:5.0f}"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        names = {"data": str(ROOT / "tests/data"), "qipan": PROGRAM}
        subprocess.run(["bash", "-ec", SETUP], env={**os.environ, **names}, check=True)
        print("exit  limit   late s    MiB  command")
        for command in COMMANDS:
            if len(sys.argv) < 2 or sys.argv[1] in command:
                print(attempt(command), "", command, flush=True)


if __name__ == "__main__":
    main()
