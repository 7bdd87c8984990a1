"""The page's one way into the engine."""

import json

import pytest

import cardtable
from cardtable import bridge
from cardtable.games.zandari.round import ZandariRound

POSITION = {"hands": [["6H", "9D"], ["KD", "QD"]], "table": ["6C", "4S"]}


def call(op, **arguments):
    return json.loads(bridge.handle(json.dumps({"op": op, **arguments})))


def opened(record, seat=0, **viewer):
    return call("open", id="a", version=1, record=record, viewer={"seat": seat, **viewer})["ok"]


def play(version, seat, move):
    return call("play", id="a", version=version, seat=seat, move=move, viewer={"seat": 0})


@pytest.fixture
def record():
    return cardtable.new_game("zandari", 2, "bridge", position=POSITION).record()


def test_a_move_answers_with_its_steps_and_a_higher_version(record):
    opened(record)
    update = play(1, 0, "6h takes 6♣")["ok"]
    assert update["version"] == 2
    assert update["record"]["moves"] == [[0, "6H takes 6C"]]
    assert [(e["from"], e["to"], e["cards"]) for e in update["events"]] == [
        ("hand:0", "table", ["6H"]),
        ("table", "pile:0", ["6C", "6H"]),
    ]
    assert update["snapshot"]["log"] == ["{p0} took {6C} with {6H}."]


def test_a_stale_request_is_refused_and_changes_nothing(record):
    opened(record)
    play(1, 0, "9D")
    assert play(1, 1, "KD")["error"]["kind"] == "stale"
    assert play(2, 1, "KD")["ok"]["record"]["moves"] == [[0, "9D"], [1, "KD"]]


def test_a_refusal_carries_its_code_and_reason(record):
    opened(record)
    assert play(1, 0, "6H")["error"] == {
        "kind": "illegal",
        "code": "must_capture",
        "message": "A card that can take must take: the 6♥ can take the 6♣.",
    }


def test_other_hands_are_face_down_unless_played_open(record):
    assert opened(record)["snapshot"]["zones"]["hand:1"] == [None, None]
    assert opened(record, open=[0, 1])["snapshot"]["zones"]["hand:1"] == ["QD", "KD"]
    onlooker = opened(record, seat=None)["snapshot"]
    assert (onlooker["zones"]["hand:0"], onlooker["view"]["hand"]) == ([None, None], [])


def test_a_record_without_a_seed_is_dealt_afresh():
    blank = {"format": 1, "game": "zandari", "players": 2, "seed": None, "moves": []}
    first, second = opened(blank), opened(blank)
    assert first["record"]["seed"] != second["record"]["seed"]
    dealt = {e["to"]: e["cards"] for e in first["events"] if e["from"] == "stock"}
    assert dealt["hand:1"] == [None] * 4
    assert all(dealt["hand:0"])


def test_a_fault_closes_the_game_so_that_no_half_made_move_is_saved(record, monkeypatch):
    opened(record)
    monkeypatch.delattr(ZandariRound, "_capture")
    assert play(1, 0, "6H takes 6C")["error"]["kind"] == "bug"
    assert play(1, 0, "9D")["error"]["kind"] == "closed"


def test_undo_is_assisted_only_past_something_learnt(record):
    opened(record)
    play(1, 0, "9D")
    assert call("undo", id="a", version=2, seat=0, viewer={"seat": 0})["ok"]["assisted"] is False
    play(3, 0, "9D")
    play(4, 1, "KD")
    undone = call("undo", id="a", version=5, seat=0, viewer={"seat": 0})["ok"]
    assert (undone["assisted"], undone["record"]["moves"], undone["version"]) == (True, [], 6)


def test_a_link_is_read_into_a_complete_set_up():
    query = {"players": "4", "seat": "2", "level": "Expert", "seed": "picnic", "partners": "false"}
    linked = call("read_link", game="zandari", query=query)["ok"]
    assert [linked[key] for key in ("players", "seat", "level", "seed")] == [4, 2, "expert", "picnic"]
    assert (linked["rules"]["partners"], linked["rules"]["target"]) == (False, 11)


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ({"players": "9"}, "players"),
        ({"seat": "2"}, "seat"),
        ({"level": "wizard"}, "level"),
        ({"target": "lots"}, "rules.target"),
        ({"tagret": "21"}, "rules"),
    ],
)
def test_a_bad_link_names_its_fault(query, field):
    assert call("read_link", game="zandari", query=query)["error"]["code"] == field
