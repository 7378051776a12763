"""The examples of the manual and of the docstrings."""

import doctest
import pathlib
import re

import pytest

import qipan

ROOT = pathlib.Path(__file__).parents[2]


def run(text, name):
    # Without its fence, an example's output ends at a blank line.
    test = doctest.DocTestParser().get_doctest(
        text.replace("```", ""), {"qipan": qipan}, name, name, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert outcome.failed == 0
    return outcome.attempted


@pytest.mark.parametrize("page", ["docs/python.md", "README.md", "README.zh.md"])
def test_the_manual(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    assert not re.search("^```python", text, re.M), "write it as a session, so that it is run"
    assert run(text, page) > 0


def test_the_docstrings():
    things = [qipan] + [getattr(module, name) for module in (qipan, qipan.judge)
                        for name in module.__all__]
    assert sum(run(thing.__doc__, thing.__name__) for thing in things) > 15
