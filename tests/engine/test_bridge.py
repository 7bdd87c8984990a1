"""The page's one way into the engine."""

import json

import pytest

import cardtable
from cardtable import bridge
from cardtable.bridge.settings_form import SETTINGS_FORM
from cardtable.core.english import english
from cardtable.games.zandari.round import ZandariRound
from cardtable.saves.preferences import SETTING_VALUES
from tests.engine.playing import make_save

POSITION = {"hands": [["6H", "9D"], ["KD", "QD"]], "table": ["6C", "4S"]}


def call(op, **arguments):
    return json.loads(bridge.handle(json.dumps({"op": op, **arguments})))


def opened(save, id="a", uncovered=False):
    return call("open", id=id, sequence=0, save=save, uncovered=uncovered)["ok"]


def play(sequence, move, id="a"):
    return call("play", id=id, sequence=sequence, move=move)


@pytest.fixture
def record():
    return cardtable.new_game("zandari", 2, "bridge", position=POSITION).record()


def test_a_move_answers_with_its_steps_and_the_save(record):
    opened(record)
    update = play(0, "6h takes 6♣")["ok"]
    assert (update["sequence"], update["save"]["moves"]) == (1, [[0, "6H takes 6C"]])
    assert [(step["source"], step["target"], step["cards"]) for step in update["steps"]] == [
        ("hand:0", "table", ["6H"]),
        ("table", "pile:0", ["6C", "6H"]),
    ]
    assert [english(line, ["Ana"]) for line in update["snapshot"]["log"]] == ["Ana took 6♣ with 6♥."]


def test_a_stale_request_is_refused_and_changes_nothing(record):
    opened(record)
    play(0, "9D")
    assert call("play_bot", id="a", sequence=0)["error"]["kind"] == "stale"
    assert len(call("play_bot", id="a", sequence=1)["ok"]["save"]["moves"]) == 2


def test_only_moves_raise_the_sequence(record):
    opened(make_save(record, version=40))
    hinted = call("hint", id="a", sequence=0)["ok"]
    assert (hinted["sequence"], hinted["save"]["meta"]["assisted"]) == (0, True)
    assert play(0, "9D")["ok"]["sequence"] == 1
    assert call("undo", id="a", sequence=1)["ok"]["sequence"] == 2


def test_a_refusal_carries_its_code_and_reason(record):
    opened(record)
    error = play(0, "6H")["error"]
    assert (error["kind"], error["code"]) == ("illegal", "must_capture")
    assert english(error["message"]) == "A card that can take must take: the 6♥ can take the 6♣."


def test_a_bots_choice_does_not_reach_the_page_before_it_is_played(record):
    opened(record)
    play(0, "9D")
    assert call("think", id="a", sequence=1) == {"ok": None}


def test_a_shared_device_is_painted_covered_and_a_restart_keeps_the_turn(record):
    save = make_save(record, people=(0, 1))
    assert opened(save)["snapshot"]["zones"]["hand:0"] == [None, None]
    update = opened(save, uncovered=True)
    assert update["snapshot"]["zones"]["hand:0"] == ["6H", "9D"]
    assert (update["covered"]["zones"]["hand:0"], update["covered"]["awaits"]) == ([None, None], "handover")


def test_a_record_without_a_seed_is_dealt_afresh():
    blank = {"format": 1, "game": "zandari", "players": 2, "seed": None, "moves": []}
    first, second = opened(blank), opened(blank)
    assert first["save"]["seed"] != second["save"]["seed"]
    dealt = {step["target"]: step["cards"] for step in first["steps"] if step["source"] == "stock"}
    assert dealt["hand:1"] == [None] * 4
    assert all(dealt["hand:0"])


def test_a_fault_closes_only_its_game_so_that_no_half_made_move_is_saved(record, monkeypatch):
    opened(record)
    opened(record, "other")
    monkeypatch.delattr(ZandariRound, "_capture")
    assert play(0, "6H takes 6C")["error"]["kind"] == "bug"
    assert play(0, "9D")["error"]["kind"] == "closed"
    assert "ok" in play(0, "9D", "other")


@pytest.mark.parametrize("op", ["chose", "__init__", "current", None])
def test_an_unknown_operation_closes_nothing(record, op):
    opened(record)
    assert call(op, id="a")["error"]["kind"] == "unknown"
    assert "ok" in play(0, "9D")


def test_the_settings_form_offers_each_value_that_may_be_stored():
    offered = {
        each["key"]: {value for value, _ in each["choices"]} or {True, False} for each in SETTINGS_FORM
    }
    assert offered == {name: set(values) for name, values in SETTING_VALUES.items()}
