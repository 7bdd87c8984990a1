"""The rule cases in tests/cases: a position, then moves to play or refuse and values to see."""

import json
from pathlib import Path

import pytest

import cardtable
from cardtable.games import GAMES

FOLDER = Path(__file__).parent.parent / "cases"
CASES = [
    pytest.param(game, case, id=f"{game}: {case['name']}")
    for game in GAMES
    for path in [FOLDER / f"{game}.json", *sorted(FOLDER.glob(f"{game}-*.json"))]
    for case in json.loads(path.read_text())
]
ORDERED = {"tops", "discards"}


def unordered(value):
    if not isinstance(value, list):
        return value
    return sorted(value) if all(isinstance(v, str) for v in value) else [unordered(v) for v in value]


def loosely(moves):
    return sorted((move.split()[0], sorted(move.split()[1:])) for move in moves)


@pytest.mark.parametrize(("name", "case"), CASES)
def test_case(name, case):
    game = cardtable.new_game(name, case["players"], "cases", case.get("rules"), case["position"])
    for step in case["steps"]:
        seat = step["seat"]
        if "play" in step:
            game.play(seat, step["play"])
        elif "refuse" in step:
            before = [game.view(s) for s in range(case["players"])]
            with pytest.raises(cardtable.IllegalMove) as refusal:
                game.play(seat, step["refuse"])
            if "code" in step:
                assert refusal.value.code == step["code"]
            assert [game.view(s) for s in range(case["players"])] == before
        elif "legal" in step:
            assert loosely(game.legal_moves(seat)) == loosely(step["legal"])
        else:
            view = game.view(seat)
            for key, expected in step["view"].items():
                compare = (lambda value: value) if key in ORDERED else unordered
                assert compare(view[key]) == compare(expected), key
    assert cardtable.load(game.record()).view(0) == game.view(0)
