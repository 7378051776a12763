"""What every way of installing must give."""

import importlib.metadata
import pathlib
import subprocess
import sys

import numpy

import qipan


def test_the_package_is_the_installed_one():
    folder = pathlib.Path(qipan.__file__).parent
    assert folder.is_relative_to(sys.prefix)
    assert (folder / "py.typed").exists() and (folder / "_native.pyi").exists()


def test_the_three_classics():
    grid = qipan.tile(8, missing=[(3, 3)]).grid
    assert grid[3, 3] == 0
    assert numpy.bincount(grid.ravel()).tolist() == [1] + [3] * 21
    assert qipan.seat("15x57").removed == 623
    assert qipan.simulate(1885, seed=1).winner == "first"


def test_the_command_is_the_native_program(command):
    assert command.path.read_bytes().startswith(b"\x7fELF")
    assert command.json("tile 8 --missing 3,3")["piece_count"] == 21
    assert command.json("seat 15x57")["removed"] == 623
    assert command.json("game simulate 1885 --seed 1")["winner"] == "first"


def test_there_is_one_version(command):
    assert command.run("--version").stdout.decode() == f"qipan {qipan.__version__}\n"
    assert importlib.metadata.version("qipan") == qipan.__version__


def test_numpy_and_dask_wait_until_they_are_needed():
    script = "import qipan, sys; qipan.count(6); print({'numpy', 'dask'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
