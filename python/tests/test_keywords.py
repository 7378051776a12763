"""A flag that the command gains must reach Python too."""

import inspect
import re

import pytest

import qipan

LIMITS = {"threads", "time_limit", "memory_limit", "lang"}
# These pick another call, or belong to a terminal or to a judge's process.
NO_KEYWORD = {"count", "all", "export", "second", "protocol"}


def keywords_of(*calls):
    return {name for call in calls for name in inspect.signature(call).parameters}


@pytest.mark.parametrize("line, calls", {
    "tile": [qipan.tile, qipan.count, qipan.tilings, qipan.export],
    "seat": [qipan.seat],
    "game analyze": [qipan.analyze],
    "game simulate": [qipan.simulate],
    "game values": [qipan.values],
    "game period": [qipan.period],
    "game quotient": [qipan.quotient],
    "check tile": [qipan.check_tile],
    "check seat": [qipan.check_seat],
    "check game": [qipan.check_game],
    "judge solve": [qipan.judge.solve],
    "judge check": [qipan.judge.check],
}.items())
def test_every_flag_is_a_keyword(command, line, calls):
    own = command.run(line + " --help").stdout.decode().split("Options of every command")[0]
    flags = {flag.replace("-", "_") for flag in re.findall(r"^  --([a-z-]+)", own, re.M)}
    assert flags - NO_KEYWORD - keywords_of(*calls, qipan.Result.save) == set()
    assert all(LIMITS <= keywords_of(call) for call in calls)


def test_advice_takes_the_limits():
    assert qipan.Match(3).advise(threads=1, memory_limit="64M").wins
    with pytest.raises(ValueError, match="--threads"):
        qipan.Match(3).advise(threads=0)


def test_a_referee_that_counts_tells_its_progress():
    with pytest.raises(ZeroDivisionError):
        qipan.check_tile(30, 12345, threads=1, progress=lambda done, total: 1 // 0)


def test_encoding_reaches_every_reader():
    def wide(text):
        return text.encode("utf-32-be")

    assert qipan.pieces(wide("##\n"), encoding="utf-32be")[0].cells == ((0, 0), (0, 1))
    assert qipan.judge.solve("luogu-p1228", wide("1 1 1"), encoding="utf-32be") == "2 2 1\n"
    part = qipan.count_part(6).to_bytes("json").decode()
    assert qipan.merge(wide(part), encoding="utf-32be") == 162


def test_color_is_the_command_lines(command):
    colored = qipan.tile("2x3").to_bytes(color="always")
    assert b"\x1b[" in colored and colored == command.run("tile 2x3 --color always").stdout
