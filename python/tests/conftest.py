import json
import pathlib
import subprocess
import sys

import pytest


@pytest.fixture(autouse=True)
def english_in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)


class Command:
    """The `qipan` that was installed beside this interpreter."""

    path = pathlib.Path(sys.executable).with_name("qipan")

    def run(self, line):
        return subprocess.run([self.path, *line.split()], capture_output=True, timeout=120)

    def json(self, line):
        return json.loads(self.run(line + " --format json").stdout)


@pytest.fixture
def command():
    return Command()


@pytest.fixture
def endless():
    """A count that no test could wait for."""
    return {"board": "9x10", "pieces": "pentominoes", "turns": "one-sided"}
