"""Seeded property tests of every parser: it loads or it refuses, and nothing else."""

import json
from copy import deepcopy
from functools import cache
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cardtable
from cardtable import BadRecord, IllegalMove
from cardtable.bridge import handle
from cardtable.core.english import english
from cardtable.core.record import write_record
from cardtable.games import GAMES
from cardtable.setup.links import read_deal
from tests.engine.playing import fewest_players, random_match, random_moves

every_game = pytest.mark.parametrize("game", GAMES)
seeded = settings(
    max_examples=100, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

CARDS = st.sampled_from([rank + suit for rank in "A23456789TJQK" for suit in "CDHS"] + ["JK"])
AWKWARD = [
    "",
    " ",
    "\0",
    "\ud800",
    "\u00b2",
    "\u0663",
    "\u00df",
    "\u017f",
    "1e3",
    "-0",
    "9" * 5000,
    "{p9}",
    "10\u2660",
]
TEXTS = st.text(max_size=12) | st.sampled_from(AWKWARD) | CARDS
SCALARS = st.none() | st.booleans() | st.integers(-2, 12) | st.integers() | st.floats() | TEXTS
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=6,
)


@cache
def sample_record(game, seed):
    match = random_match(game, seed)
    for seat, move in islice(random_moves(match, seed), 5 + 6 * seed):
        match.play(seat, move)
    return write_record(match)


def records(game):
    return st.integers(0, 7).map(lambda seed: sample_record(game, seed))


@cache
def worked_cases(game):
    cases = json.loads((Path(__file__).parents[1] / "cases" / f"{game}.json").read_text(encoding="utf-8"))
    return [case for case in cases if "position" in case]


def places(value):
    """Every (container, key) within a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def damaged(data, original, values=VALUES):
    """A copy with one or two parts replaced, removed, emptied or repeated."""
    copy = deepcopy(original)
    for _ in range(data.draw(st.integers(1, 2))):
        everywhere = list(places(copy))
        outermost = [place for place in everywhere if place[0] is copy]
        if not everywhere:
            break
        container, key = data.draw(st.sampled_from(everywhere) | st.sampled_from(outermost))
        harm = data.draw(st.sampled_from(["replace", "remove", "empty", "repeat"]))
        if harm == "remove":
            del container[key]
        elif harm == "empty" and isinstance(container[key], dict | list):
            container[key].clear()
        elif harm == "repeat" and isinstance(container, list):
            container.insert(key, deepcopy(container[key]))
        else:
            container[key] = data.draw(values)
    return copy


def assert_sound(game):
    """An accepted game can be shown, played on, saved as strict JSON and loaded again."""
    record = game.record()
    assert "ok" in json.loads(
        handle(json.dumps({"op": "open", "id": "a", "sequence": 0, "save": record, "uncovered": True}))
    )
    bot = cardtable.bot(record["game"], "easy", "fuzz")
    for _ in range(4):
        if game.to_move:
            seat = game.to_move[0]
            game.play(seat, bot.choose(game.view(seat)))
    again = cardtable.load(json.dumps(game.record(), allow_nan=False))
    assert again.view(0) == game.view(0)


def loads_or_refuses(make, *arguments):
    try:
        game = make(*arguments)
    except BadRecord as error:
        refusal = error
    else:
        return assert_sound(game)
    assert refusal.field
    # A message must be fit to print, however long or strange the input.
    assert len(str(refusal).encode("utf-8")) < 1000
    return None


@every_game
@seeded
@given(data=st.data())
def test_damaged_records(game, data):
    record = damaged(data, {**data.draw(records(game)), "meta": {"id": "x", "seats": [{"name": "Ann"}]}})
    loads_or_refuses(cardtable.load, record if data.draw(st.booleans()) else json.dumps(record))


@every_game
@seeded
@given(data=st.data())
def test_damaged_files(game, data):
    encoding = data.draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]))
    whole = json.dumps(data.draw(records(game))).encode(encoding)
    start = data.draw(st.integers(0, len(whole)))
    end = start + data.draw(st.sampled_from([0, 1, 2, len(whole)]))
    loads_or_refuses(cardtable.load, whole[:start] + data.draw(st.binary(max_size=3)) + whole[end:])


@every_game
@seeded
@given(data=st.data())
def test_moves(game, data):
    played = cardtable.load(data.draw(records(game)))
    seat = played.to_move[0] if played.to_move else 0
    legal = played.legal_moves(seat) or ["deal"]
    known = st.sampled_from([*" ".join([*legal, GAMES[game].notation]).split(), ",", ":", "+"])
    words = damaged(data, data.draw(st.sampled_from(legal)).split(), known | CARDS | TEXTS)
    move = data.draw(st.just(" ".join(words)) | st.lists(known | CARDS, max_size=6).map(" ".join) | VALUES)
    before = played.record(), played.view(seat)
    try:
        played.play(seat, move)
    except IllegalMove as error:
        refusal = error
    else:
        return assert_sound(played)
    assert refusal.code.isidentifier()
    assert len(str(refusal).encode("utf-8")) < 1000
    assert (played.record(), played.view(seat)) == before
    return None


def near(option):
    """Values at and just beyond the edges of what an option allows."""
    if hasattr(option, "lowest"):
        edges = st.sampled_from([option.lowest, option.highest, option.lowest - 1, option.highest + 1])
        return st.lists(edges, max_size=2) if hasattr(option, "most") else edges
    return st.sampled_from([value for value, _ in getattr(option, "choices", [(True, ""), (False, "")])])


def some_rules(data, game):
    if not GAMES[game].options:
        return {}
    options = data.draw(st.lists(st.sampled_from(GAMES[game].options), max_size=4))
    return {option.name: data.draw(near(option)) for option in options}


@every_game
@seeded
@given(data=st.data())
def test_options(game, data):
    rules = some_rules(data, game)
    if data.draw(st.booleans()):
        rules = damaged(data, rules) or data.draw(VALUES)
    loads_or_refuses(cardtable.new_game, game, data.draw(st.sampled_from(GAMES[game].players)), "s", rules)


@every_game
@seeded
@given(data=st.data())
def test_positions(game, data):
    case = data.draw(st.sampled_from(worked_cases(game)))
    common = data.draw(st.sampled_from([{}, {"dealer": 0, "turn": 1, "round": 3, "scores": [5, -5]}]))
    values = CARDS | st.lists(CARDS, max_size=9) | st.integers(0, 5) | VALUES
    position = damaged(data, {**common, **case["position"]}, values)
    loads_or_refuses(cardtable.new_game, game, case["players"], "s", case.get("rules"), position)


@every_game
@seeded
@given(data=st.data())
def test_links(game, data):
    rules = some_rules(data, game)
    query = {name: json.dumps(value, separators=",:").strip('"[]') for name, value in rules.items()}
    players = str(fewest_players(game))
    query = damaged(data, {"players": players, "seat": "1", "level": "easy", "seed": "s", **query}, TEXTS)
    query |= data.draw(st.just({}) | st.dictionaries(TEXTS, TEXTS, max_size=1))
    try:
        link = read_deal(GAMES[game], query)
    except BadRecord as error:
        refusal = english(error.for_players)
        assert len(refusal.encode("utf-8")) < 1000
    else:
        assert 0 <= link["seat"] < link["players"]
        cardtable.bot(game, link["level"])
        assert_sound(cardtable.new_game(game, link["players"], link["seed"], link["rules"]))
