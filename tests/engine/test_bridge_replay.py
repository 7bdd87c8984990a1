"""Seeking through a record, and reviewing its moves, as the replay does."""

import pytest

import cardtable
from cardtable.games import GAMES
from cardtable.record import read_record, write_record
from cardtable.shuffle import Chance
from tests.engine.playing import bot_game
from tests.engine.test_bridge import call, opened

#: Rules under which each game is soon over, but has more than one round.
SHORT = {"zandari": {"target": 7}, "hand-and-foot": {"openings": [50, 50]}, "california-speed": {"wins": 2}}


def seek(move_count):
    return call("seek", id="a", version=1, move_count=move_count, viewer={"seat": 0, "all": True})


def review(move_count):
    return call("review", id="a", version=1, move_count=move_count)


def laid_beside_the_prize():
    """Seat 0 lays a five when its ten could take the two of clubs, which seat 1 then takes."""
    position = {"hands": [["TC", "5H"], ["TS", "KD"]], "table": ["2C", "8C"]}
    game = cardtable.new_game("zandari", 2, "review", position=position)
    game.play(0, "5H")
    game.play(1, "TS takes 2C 8C")
    return game.record()


@pytest.mark.parametrize("game", GAMES)
def test_seeking_in_any_order_shows_the_game_as_it_stood_with_every_card_face_up(game):
    record = bot_game(game, "easy", players=2, seed="seek", rules=SHORT.get(game)).record()
    moves = record["moves"]
    deal = [move for _, move in moves].index("deal")
    places = [0, deal, deal + 1, len(moves), *Chance("seek").shuffled(range(len(moves)))[:6]]
    opened(record)
    for place in [*places, *reversed(places)]:
        update = seek(place)["ok"]
        then = read_record({**record, "moves": moves[:place]})
        assert update["record"] == write_record(then)
        assert update["snapshot"]["view"] == then.view(0)
        for name, zone in then.round.zones().items():
            assert sorted(update["snapshot"]["zones"][name]) == sorted(zone.cards)


def test_a_step_forward_brings_its_events_and_a_step_back_brings_none():
    opened(laid_beside_the_prize())
    assert seek(0)["ok"]["events"] == []
    assert [(event["from"], event["cards"]) for event in seek(1)["ok"]["events"]] == [("hand:0", ["5H"])]


def test_a_review_names_the_better_move_and_lets_a_good_one_pass():
    opened(laid_beside_the_prize())
    assert review(1) == {"ok": None}
    verdict = review(0)["ok"]
    assert (verdict["round"], verdict["played"]) == (1, "Lay {5H}")
    assert verdict["better"]["move"] == "TC takes 2C 8C"
    assert verdict["cost"] > 0


@pytest.mark.parametrize(("ask", "place"), [(seek, -1), (seek, 3), (seek, "1"), (review, -1), (review, 2)])
def test_a_place_outside_the_record_is_refused_and_the_game_stays_open(ask, place):
    opened(laid_beside_the_prize())
    error = ask(place)["error"]
    assert (error["kind"], error["code"]) == ("bad", "move_count")
    assert "ok" in seek(1)
