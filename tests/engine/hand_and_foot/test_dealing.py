"""How a round starts: the deal, or a position."""

import pytest

import cardtable
from cardtable.games.hand_and_foot.melds import RED_THREES, WILDS
from tests.engine.hand_and_foot.card_positions import (
    CLEAN,
    DIRTY,
    dealt,
    laid_out,
)


def test_the_highest_card_deals_after_ties_and_jokers_draw_again():
    redraws = 0
    for seed in range(40):
        view = cardtable.new_game("hand-and-foot", 6, str(seed)).view(0)
        draws = [
            [card for who, card in view["dealer_draw"] if who == seat and card != "JK"] for seat in range(6)
        ]
        heights = [["23456789TJQKA".index(card[0]) for card in cards] for cards in draws]
        assert [seat for seat in range(6) if heights[seat] == max(heights)] == [view["dealer"]]
        assert view["turn"] == (view["dealer"] + 1) % 6
        redraws += len(view["dealer_draw"]) > 6
    assert redraws


@pytest.mark.parametrize(
    ("players", "dealer", "hand", "turned_up"),
    [
        (2, 0, "AH AS 2C 2D 5C 5H 6H 6S 7S TD QC", "JD"),
        (4, 2, "AC 2D 3D 3H 4H 6S 8D 8S QD QS KH", "2H"),
        (6, 2, "AD 2C 2S 4H 5D 8D TD JC JC JS QD", "AS"),
    ],
)
def test_golden_deals(players, dealer, hand, turned_up):
    view = cardtable.new_game("hand-and-foot", players, "picnic").view(0)
    assert (view["dealer"], " ".join(view["hand"]), view["discards"]) == (dealer, hand, [turned_up])


@pytest.mark.parametrize("jokers", [0, 4])
def test_each_deck_has_so_many_jokers(jokers):
    zones = dealt("s", {"jokers": jokers}).round.zones().values()
    assert sum(zone.cards.count("JK") for zone in zones) == 5 * jokers


def test_a_first_discard_is_buried_or_never_turned():
    buried = 0
    for seed in map(str, range(40)):
        plain, burying = dealt(seed, {}).round, dealt(seed, {"first_discard": "bury"}).round
        undealt = plain.discards + plain.stock
        count = next(n for n, card in enumerate(undealt) if card not in {*WILDS, *RED_THREES})
        assert burying.discards + burying.stock == undealt[count:] + undealt[:count]
        assert dealt(seed, {"first_discard": "none"}).round.stock == undealt
        assert dealt(seed, {"pickup": 1, "wild_freezes": True}).round.frozen == (undealt[0] in WILDS)
        buried += count
    assert buried


@pytest.mark.parametrize(
    ("setup", "key"),
    [
        ({"melds": ["KH KS"]}, "melds"),
        ({"melds": ["KH KS KD", "KH KS KD"]}, "melds"),
        ({"melds": [CLEAN + " KS"]}, "melds"),
        ({"hand": ""}, "hands"),
        ({"foot": "5S"}, "feet"),
        ({"drawn": False, "stock": ""}, "stock"),
        ({"round": 5}, "round"),
        ({"hand": "3H 4D", "rules": {"lay_red_threes": True}}, "hands"),
        ({"red_threes": [["3S"], []], "rules": {"lay_red_threes": True}}, "red_threes"),
        ({"hand": "7D", "melds": [CLEAN, DIRTY], "players": 4, "rules": {"ask_partner": True}}, "hands"),
    ],
)
def test_bad_positions_are_refused(setup, key):
    with pytest.raises(cardtable.BadRecord) as refusal:
        laid_out(**{"hand": "7D 8D", **setup})
    assert refusal.value.field == f"position.{key}"
