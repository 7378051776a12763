"""Kills checkpointed runs at random moments, and checks that each resumes to the same answer.

Usage: python3 tests/trials/kills.py [KILLS]   (for each kind of run; 100 by default)

A run is killed and taken up again until it ends, and then begun afresh. So every checkpoint that a
kill leaves is one on the way to an answer that is compared. A third of the kills are aimed at a
save, since saves are too short to be hit by chance.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAM = str(Path(__file__).resolve().parents[2] / "build/release/qipan")
COMMANDS = [
    "tile 8 --pieces pentominoes,O4:1 --count --method bitboard",
    "tile 18 --count --method frontier",
    "game values --octal 0.6 --upto 3000000",
]
LONGEST_LIFE = 0.3


def is_saving(process: int) -> bool:
    """Whether it holds a draft with bytes in it."""
    try:
        return any(os.readlink(link).startswith(os.getcwd()) and link.stat().st_nlink == 0
                   and link.stat().st_size > 0 for link in Path(f"/proc/{process}/fd").iterdir())
    except OSError:
        return False


def attempt(command: str, kills: int, lots: random.Random) -> str:
    words = [PROGRAM, *command.split(), "--quiet"]
    answer = subprocess.run(words, stdout=subprocess.PIPE, check=True).stdout
    saved = Path("saved")
    killed = in_saves = runs = 0
    states: set[int] = set()
    while killed < kills or saved.exists():
        with tempfile.TemporaryFile(dir="..") as output:
            threads = str(lots.randint(1, 3))
            child = subprocess.Popen([*words, "--threads", threads, "--checkpoint", "saved"],
                                     stdout=output)
            was_saving = False
            if killed < kills:
                time.sleep(lots.uniform(0, LONGEST_LIFE))
                while killed % 3 == 0 and child.poll() is None and not was_saving:
                    was_saving = is_saving(child.pid)
                child.kill()
            if child.wait() < 0:
                killed += 1
                in_saves += was_saving
                if saved.exists():
                    states.add(hash(saved.read_bytes()))
                continue
            output.seek(0)
            if child.returncode != 0 or output.read() != answer:
                sys.exit(f"{command}: a resumed run gave another answer")
        runs += 1
        saved.unlink()
    litter = [path.unlink() for path in Path().iterdir()]
    return f"{killed:5}  {in_saves:8}  {len(states):11}  {runs:7}  {len(litter):6}"


def main() -> None:
    kills = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print("kills  in saves  checkpoints  answers  litter  command")
        for command in COMMANDS:
            print(attempt(command, kills, random.Random(command)), "", command, flush=True)


if __name__ == "__main__":
    main()
