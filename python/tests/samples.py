"""One problem or result of each kind, and all that can be seen of it."""

import warnings

import numpy

import qipan

MARKUP = "<script>alert(1)</script>&"


def samples():
    roster = [{"id": n, "name": f"{MARKUP}{n}", "class": "A"} for n in range(4)]
    room = [{"label": f"{MARKUP}{n}", "x": n, "y": n % 2} for n in range(9)]
    kept = qipan.seat(room, roster=roster[1:])
    match = qipan.Match([4, 6], octal="4.7", seed=1)
    match.play("2:3|4")
    board_match = qipan.Match(3, pieces="domino", seed=1)
    board_match.play([(0, 0), (0, 1)])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", qipan.Note)
        return {
            "tile problem": qipan.TileProblem("..#\n...\n", pieces=qipan.pieces("domino,L3")),
            "seat problem": kept.problem,
            "game problem": qipan.GameProblem([3, 5], misere=True),
            "cover": qipan.tile(2**62, missing=[(5, 7)], window=(2**61, 2**61, 2, 3)),
            "tiling": qipan.tile("3x20", pieces="pentominoes", threads=1),
            "packing": qipan.tile(5, pieces="T4", pack=True, window=(1, 1, 3, 3), lang="zh"),
            "proof": qipan.tile(4, missing=[(0, 0), (3, 3)], pieces="domino"),
            "count": qipan.count_part(9, (2, 3)),
            "classic room": qipan.seat("5x6"),
            "grid plan": qipan.seat("4x5", people=4, spare=1, labels="snake"),
            "plan": qipan.seat(room, roster=roster, apart="class", keep=kept),
            "rows": qipan.analyze([3, 5, 10**18], max_moves=4),
            "ring": qipan.analyze("oo.ooo.o", ring=True, misere=True),
            "board game": qipan.analyze("3x4", pieces="domino"),
            "simulation": qipan.simulate(15, seed=1),
            "values": qipan.values("0.137", upto=400),
            "period": qipan.period("0.137"),
            "stopped period": qipan.period("0.6", upto=100),
            "quotient": qipan.quotient("0.123"),
            "verdict": qipan.check_seat(room, min_distance=2, answer=[r["label"] for r in room]),
            "score": qipan.judge.check("luogu-p1228", "1 1 1", "1 1 4"),
            "match": match,
            "board match": board_match,
        }


def seen(thing):
    names = [name for name in dir(thing) if not name.startswith("_")]
    values = {name: getattr(thing, name) for name in names}
    return {
        name: value.tolist() if isinstance(value, numpy.ndarray) else value
        for name, value in values.items() if not callable(value)
    }
