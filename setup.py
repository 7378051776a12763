"""Has CMake build the module and the command, for setuptools to pack."""

import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Command, Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


def found_in(path: str, pattern: str) -> str:
    match = re.search(pattern, (ROOT / path).read_text(encoding="utf-8"))
    assert match, f"{path} no longer has {pattern}"
    return match[1]


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
    return "installed" in subprocess.run(query, capture_output=True, text=True).stdout.split()


def advice_on_packages() -> str:
    needed = found_in("scripts/common.sh", r"\nbuild_packages=\(([^)]*)\)").split()
    if sys.base_prefix == "/usr":
        needed.append("python3-dev")
    if not importlib.util.find_spec("pybind11"):
        needed.append("pybind11-dev")
    if not shutil.which("dpkg-query"):
        return f"It needs your system's like of these Debian packages: {' '.join(needed)}"
    missing = [package for package in needed if not is_installed(package)]
    if not missing:
        return "Every Debian package that it needs is installed; CMake's message is above."
    return f"Install what is missing with: sudo apt-get install {' '.join(missing)}"


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def cmake_folder(self) -> Path:
        """QIPAN_BUILD_DIR names a CMake build to go on from, which spares compiling the library."""
        return Path(os.environ.get("QIPAN_BUILD_DIR") or self.build_temp).resolve()

    def build_extension(self, extension: Extension) -> None:
        folder = self.cmake_folder()
        configure = ["cmake", "-S", str(ROOT), "-B", str(folder), "--log-level=WARNING",
                     "-DQIPAN_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}"]
        if not os.environ.get("QIPAN_BUILD_DIR"):
            # An earlier build's cache may name a temporary environment that is gone.
            (folder / "CMakeCache.txt").unlink(missing_ok=True)
            configure += ["-DCMAKE_BUILD_TYPE=Release", "-DQIPAN_INSTALL=OFF"]
            configure += ["-GNinja"] if shutil.which("ninja") else []
        configure += shlex.split(os.environ.get("CMAKE_ARGS", ""))
        if not shutil.which("cmake") or subprocess.run(configure).returncode != 0:
            sys.exit(f"qipan cannot be built here. {advice_on_packages()}")
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        subprocess.run(["cmake", "--build", str(folder), "--parallel", jobs,
                        "--target", "qipan_stubs", "qipan_cli"], check=True)
        module = Path(self.get_ext_fullpath(extension.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        built = folder / "python" / "qipan"
        for file in (built / module.name, *built.glob("*.pyi")):
            shutil.copy(file, module.parent)


class CopyCommand(Command):  # type: ignore[misc]
    """The command is the native program itself, which starts far sooner than Python does."""

    user_options: list[tuple[str, str, str]] = []

    def initialize_options(self) -> None:
        self.build_dir = None

    def finalize_options(self) -> None:
        self.set_undefined_options("build", ("build_scripts", "build_dir"))

    def get_source_files(self) -> list[str]:
        return []

    def run(self) -> None:
        self.run_command("build_ext")
        self.mkpath(self.build_dir)
        built = self.get_finalized_command("build_ext").cmake_folder() / "qipan"
        shutil.copy(built, str(self.build_dir))


if "sdist" not in sys.argv and not any(
    importlib.util.find_spec(name) for name in ("setuptools.command.bdist_wheel", "wheel")
):
    print("qipan: this setuptools needs the package `wheel` to build; install it, or "
          "setuptools 70.1 or later", file=sys.stderr)

setup(
    version=found_in("CMakeLists.txt", r"project\(qipan\s+VERSION\s+([0-9.]+)"),
    package_dir={"": "python"},
    packages=["qipan"],
    package_data={"qipan": ["py.typed", "*.pyi"]},
    license_files=["LICENSE", "NOTICES.md"],
    ext_modules=[Extension("qipan._native", sources=[])],
    scripts=["qipan"],
    cmdclass={"build_ext": BuildWithCMake, "build_scripts": CopyCommand},
)
