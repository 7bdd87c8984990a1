"""The ways to begin a game, and the links that lead to them."""

import pytest

from cardtable import BadRecord
from cardtable.games import GAMES
from cardtable.saves import links, starting
from cardtable.setup.links import deal_query, read_deal
from cardtable.setup.setups import solo_setup
from tests.engine.playing import bot_game, make_save, random_match, zandari_save
from tests.engine.test_bridge import call

ZANDARI = GAMES["zandari"]


def names(save):
    return [seat["name"] for seat in save["meta"]["seats"]]


def finished(**meta):
    return zandari_save(None, rules={"target": 1}, **meta)


def test_a_deal_that_was_played_here_is_assisted():
    played = ["zandari/daily-2026-03-05", "zandari/picnic"]
    dailies = [starting.daily(ZANDARI, date, played) for date in ("2026-03-05", "2026-03-06")]
    linked = [
        starting.from_link(ZANDARI, read_deal(ZANDARI, query), "", played)
        for query in ({"seed": "picnic"}, {})
    ]
    assert [save["meta"]["assisted"] for save in dailies + linked] == [True, False, True, False]


def test_a_daily_deal_has_the_same_bots_in_every_release():
    (_, seat) = starting.daily(ZANDARI, "2026-12-25", [])["meta"]["seats"]
    assert seat == {"name": "Robin", "bot": {"level": "normal", "seed": "daily-2026-12-25-1"}}


def test_a_set_up_needs_a_person():
    setup = {**solo_setup(ZANDARI), "seats": [{"name": "", "level": "easy"}] * 2}
    with pytest.raises(BadRecord, match="no person"):
        starting.from_setup(setup)


def test_the_name_of_the_rules_goes_into_the_save_and_on_to_the_next_game():
    def name_from(given):
        return starting.from_setup({**solo_setup(ZANDARI), "rules_name": given})["meta"].get("rules_name")

    assert [name_from(given) for given in ("Ours", "", 7)] == ["Ours", None, None]
    save = finished(rules_name="Ours")
    for again in (starting.rematch(save), starting.same_cards(save, 0, 1, None)):
        assert again["meta"]["rules_name"] == "Ours"
    assert "rules_name" not in starting.rematch(finished())["meta"]


def test_a_rematch_keeps_the_players_and_rules_and_nothing_else():
    save = finished(assisted=True, daily="2026-03-05", level="easy")
    again = starting.rematch(save)
    assert (names(again), again["rules"], again["moves"]) == (names(save), save["rules"], [])
    assert again["meta"]["seats"][1]["bot"]["level"] == "easy"
    assert (again["seed"] == save["seed"], again["meta"]["assisted"], "daily" in again["meta"]) == (
        False,
    ) * 3


def test_the_same_cards_are_assisted_and_only_for_a_finished_game():
    save = finished()
    moved = starting.same_cards(save, 0, 1, None)
    assert (moved["seed"], moved["meta"]["assisted"]) == (save["seed"], True)
    assert moved["meta"]["seats"] == save["meta"]["seats"][::-1]
    assert starting.same_cards(save, 4, 0, None)["moves"] == save["moves"][:4]
    with pytest.raises(BadRecord, match="not finished"):
        starting.same_cards(zandari_save(4), 0, 1, None)


@pytest.mark.parametrize(
    ("people", "watched", "played"), [((0,), "Friend", "Bot 1"), ((0, 1), "Player 1", "Robin")]
)
def test_whoever_plays_the_cards_of_a_replay_link_is_you(people, watched, played):
    sent = links.unpack_game(links.pack_game(finished(people=people)))
    assert names(sent)[0] == watched
    again = starting.same_cards(sent, 0, 0, visitor=0)
    assert names(again) == ["You", played]
    assert "bot" in again["meta"]["seats"][1]


def test_a_shared_daily_gives_that_games_own_result():
    saves = [finished(pick=pick, daily="2026-03-05") for pick in (0, -1)]
    shared = [call("share", save=save)["ok"]["result"] for save in saves]
    assert [[each["score"], each["against"]] for each in shared] == [
        s["meta"]["summary"]["scores"] for s in saves
    ]
    assert shared[0] != shared[1]
    assert call("share", save=zandari_save(4))["error"]["kind"] == "bad"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(5))
def test_a_deal_link_carries_every_rule(game, seed):
    config = random_match(game, seed).config
    record = {"game": game, "players": config.players, "seed": config.seed, "rules": config.rules}
    deal = read_deal(GAMES[game], deal_query(make_save(record, people=(1,), level="easy")))
    assert deal == {
        "players": config.players,
        "seat": 1,
        "seed": config.seed,
        "level": "easy",
        "rules": config.rules,
        "invite": [],
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_link_carries_the_whole_game(game):
    save = make_save(bot_game(game, "easy", seed="sent ♥").record())
    assert {**links.unpack_game(links.pack_game(save)), "meta": None} == {**save, "meta": None}


def test_a_first_race_is_against_the_slowest_bot_but_the_daily_one_is_not():
    speed = GAMES["california-speed"]
    saves = [starting.from_setup(solo_setup(speed)), starting.daily(speed, "2026-12-25", [])]
    assert [save["meta"]["seats"][1]["bot"]["level"] for save in saves] == ["1", "normal"]
