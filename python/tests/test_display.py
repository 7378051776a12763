import base64
import re
from xml.etree import ElementTree

import pytest
from samples import MARKUP, samples

import qipan

SHOWN = {name: thing for name, thing in samples().items() if hasattr(thing, "_repr_html_")}


def forms_of(thing):
    svg = thing._repr_svg_() if isinstance(thing, qipan.Result) else None
    return [form for form in (svg, thing._repr_html_()) if form]


@pytest.mark.parametrize("name", SHOWN)
def test_everything_draws_itself_and_text_stays_text(name):
    forms = forms_of(SHOWN[name])
    assert forms and all("<script" not in form for form in forms)
    if name in ("plan", "verdict"):
        assert MARKUP in "".join(ElementTree.fromstring(forms[0]).itertext())
    if name in ("tiling", "proof", "classic room", "plan", "values", "score"):
        assert ElementTree.fromstring(forms[0]).tag.endswith("svg")


@pytest.mark.parametrize("make", [
    lambda: qipan.tile(2**62, missing=[(0, 0)]),
    lambda: qipan.tile(300, missing=[(0, 0), (299, 299)], pieces="domino"),
    lambda: qipan.seat(10**9),
    lambda: qipan.seat("100x100", rule="rook"),
    lambda: qipan.analyze(10**18, max_moves=10**4),
    lambda: qipan.simulate(10**5),
    lambda: qipan.values(upto=10**12),
    lambda: qipan.count_part((2, 10**5), pieces="domino"),
])
def test_huge_results_stay_small(make):
    result = make()
    assert 0 < sum(map(len, forms_of(result))) < 200_000
    assert len(repr(result)) < 200 and len(str(result)) < 30_000


def test_a_large_tiling_shows_its_corner():
    tiling = qipan.tile(1024, missing=[(3, 3)])
    picture = re.search('base64,([^"]*)', tiling._repr_html_())[1]
    assert base64.b64decode(picture) == tiling.crop(0, 0, 24, 24).to_bytes("svg")
