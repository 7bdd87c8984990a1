"""Zandari's cut and deal."""

import json
from itertools import count
from pathlib import Path

import pytest

import cardtable
from cardtable.core.cards import DECK
from cardtable.core.match import make_config
from cardtable.core.shuffle import Chance
from cardtable.games.zandari import SPEC
from tests.engine.playing import bot_game

GOLDEN = json.loads((Path(__file__).parent / "golden_deals.json").read_text())
JACKS = ["JC", "JD", "JH", "JS"]


def dealt(players=2, seed="", number=1, dealer=None):
    return SPEC.deal(make_config(SPEC, players, seed, None), number, dealer)


def stacked(monkeypatch, top, cut):
    """A two-player deal from a deck that starts with these cards, cut below so many."""
    deck = top + [card for card in sorted(DECK) if card not in top]
    monkeypatch.setattr(Chance, "shuffled", lambda self, cards: list(deck))
    monkeypatch.setattr(Chance, "below", lambda self, choices: cut - 4)
    return dealt(), deck


@pytest.mark.parametrize("golden", GOLDEN, ids=lambda g: f"{g['seed']}-{g['players']}-{g['round']}")
def test_golden_deals_never_change(golden):
    hand = dealt(golden["players"], golden["seed"], golden["round"], golden["dealer"])
    assert " ".join(hand.table) == golden["table"]
    assert [" ".join(cards) for cards in hand.hands] == golden["hands"]
    assert " ".join(hand.stock) == golden["stock"]


def test_the_bottom_four_of_the_lifted_part_make_the_table(monkeypatch):
    hand, deck = stacked(monkeypatch, [], cut=9)
    assert set(hand.table) == set(deck[5:9])
    assert hand.hands == [deck[9:13], deck[13:17]]
    assert hand.stock == deck[17:] + deck[:5]


def test_a_jack_that_replaces_a_jack_is_kept_too(monkeypatch):
    hand, _ = stacked(monkeypatch, ["9S", "2H", "JD", "3H", "JS", "4H", "5H"], cut=7)
    assert set(hand.table) == {"2H", "3H", "4H", "5H"}
    assert hand.shown == [["JS", "JD"], []]
    assert hand.hands[0] == ["JS", "JD", "2C", "2D"]


@pytest.mark.parametrize("jacks", [1, 2, 3, 4])
def test_jacks_in_the_thinnest_cut_are_replaced_from_the_rest(monkeypatch, jacks):
    hand, _ = stacked(monkeypatch, [*JACKS[:jacks], *["2H", "3H", "4H"][: 4 - jacks]], cut=4)
    assert sorted(hand.shown[0]) == JACKS[:jacks]
    assert [len(cards) for cards in (hand.table, *hand.hands, hand.stock)] == [4, 4, 4, 40]
    assert sorted(hand.table + hand.stock + hand.hands[0] + hand.hands[1]) == sorted(DECK)
    assert not set(hand.table) & set(JACKS)


def test_the_cut_falls_anywhere_that_leaves_four_cards_in_each_part():
    lifted = [step for seed in range(600) for step in dealt(seed=str(seed)).steps if step.target == "cut"]
    assert {len(step.cards) for step in lifted} == set(range(4, 49))


def test_the_cutter_gets_a_jack_in_about_28_deals_in_100():
    deals = [dealt(4, str(seed)) for seed in range(3000)]
    assert sum(any(hand.shown) for hand in deals) / len(deals) == pytest.approx(0.281, abs=0.025)
    for hand in deals:
        assert not set(hand.table) & set(JACKS)
        assert hand.hand_sizes() == [4, 4, 4, 4]


@pytest.mark.parametrize("players", SPEC.players)
def test_the_cutter_is_on_the_dealers_right_and_the_first_player_on_the_left(players):
    seed = next(str(n) for n in count() if any(dealt(players, str(n)).shown))
    for dealer in range(players):
        hand = dealt(players, seed, dealer=dealer)
        assert [seat for seat in range(players) if hand.shown[seat]] == [(dealer - 1) % players]
        assert hand.to_move() == ((dealer + 1) % players,)


def test_everyone_sees_a_cutters_jack_until_it_is_played(monkeypatch):
    hand, _ = stacked(monkeypatch, ["2H", "JS", "3H", "4H", "5H"], cut=5)
    assert hand.view(1)["shown"] == [["JS"], []]
    hand.play(0, "JS takes 2H 3H 4H 5H")
    assert hand.view(1)["shown"] == [[], []]


@pytest.mark.parametrize(("players", "deals"), [(2, 6), (3, 4), (4, 3), (6, 2)])
def test_hands_are_refilled_until_the_deck_is_used_up(players, deals):
    hand = dealt(players, "refill")
    stocks = []
    while hand.score is None:
        stocks.append(len(hand.stock))
        hand.play(hand.turn, hand.legal_moves(hand.turn)[0])
    assert stocks == [4 * players * left for left in reversed(range(deals)) for _ in range(4 * players)]
    assert sum(map(len, hand.captured)) == 52


def test_earlier_play_does_not_change_the_next_hands_cards():
    records = [
        bot_game("zandari", level, seed="same", rules={"target": 6}).record() for level in ("easy", "normal")
    ]
    assert records[0]["moves"][:48] != records[1]["moves"][:48]
    first, second = (cardtable.load({**record, "moves": record["moves"][:49]}).view(0) for record in records)
    assert (first["round"], first["hand"], first["table"]) == (2, second["hand"], second["table"])
