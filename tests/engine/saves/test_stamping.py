"""A save's version, date and time played follow its moves, wherever they are made."""

import json

import pytest

import cardtable
from cardtable.saves.opening import open_save
from cardtable.terminal import files
from tests.engine.playing import zandari_save
from tests.engine.saves.devices import Browser
from tests.engine.test_bridge import call, opened

SHORT = {"target": 1}


def after_move(update, **timing):
    at = {"id": "a", "sequence": update["sequence"], **timing}
    if update["snapshot"]["awaits"] == "bot":
        return call("play_bot", **at)["ok"]
    return call("play", **at, move=update["snapshot"]["view"]["legal_moves"][0])["ok"]


def test_the_version_rises_with_each_change_and_the_date_with_each_move():
    stored = zandari_save(2, version=7, staged=[0, "KS"])
    assert opened(stored)["save"] == stored
    assert call("cover", id="a", sequence=0)["ok"]["save"] == stored
    hinted = call("hint", id="a", sequence=0)["ok"]
    assert hinted["save"]["meta"] == {**stored["meta"], "version": 8, "assisted": True}
    moved = after_move(hinted)
    meta = moved["save"]["meta"]
    assert (meta["version"], "staged" in meta) == (9, False)
    assert stored["meta"]["updated"] != meta["updated"] == moved["listing"]["updated"]
    assert call("undo", id="a", sequence=1)["ok"]["save"]["meta"]["version"] == 10


def test_time_at_the_table_adds_up_but_not_while_the_player_is_away():
    update = opened(zandari_save(0))
    call("describe", id="a", at_table_ms=1000)
    update = after_move(update, at_table_ms=500)
    assert update["save"]["meta"]["played_ms"] == 1500
    assert after_move(update, at_table_ms=3_600_000)["save"]["meta"]["played_ms"] == 121_500


def test_a_game_that_was_not_timed_from_its_start_has_no_time():
    assert "played_ms" not in after_move(opened(zandari_save(2)), at_table_ms=500)["save"]["meta"]


def finished_in_the_terminal(save, path):
    session = open_save(save)
    while to_move := session.match.to_move:
        if session.awaits == "move":
            session.play(session.match.legal_moves(to_move[0])[0])
        else:
            session.deal() if session.awaits == "deal" else session.play_bot()
        files.write(path, session)
    return json.loads(path.read_bytes())


def finished_through_the_api(save, _):
    game = cardtable.load(save)
    while game.to_move:
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    return game.record()


@pytest.mark.parametrize("finish", [finished_in_the_terminal, finished_through_the_api])
@pytest.mark.parametrize("is_here", [True, False])
def test_a_game_that_was_finished_away_from_the_page_has_no_time(finish, is_here, tmp_path):
    begun = zandari_save(2, rules=SHORT, played_ms=2000)
    here = Browser(begun) if is_here else Browser()
    here.take_in(finish(begun, tmp_path / "game.json"))
    assert [result["seconds"] for result in here["results"]] == [None]


@pytest.mark.parametrize(("played_ms", "seconds"), [(2000, None), (90_000, 90)])
def test_a_longer_copy_brings_its_time_only_if_its_clock_ran(played_ms, seconds):
    here = Browser(zandari_save(2, rules=SHORT, played_ms=2000))
    here.take_in(zandari_save(None, rules=SHORT, played_ms=played_ms))
    assert [result["seconds"] for result in here["results"]] == [seconds]


def test_saving_in_the_terminal_without_a_move_keeps_the_date_and_the_time(tmp_path):
    save = zandari_save(2, played_ms=2000)
    files.write(tmp_path / "game.json", open_save(save))
    assert json.loads((tmp_path / "game.json").read_bytes())["meta"] == {**save["meta"], "version": 2}
