"""Statistical tests of the shuffle and the deal, and proof that they notice a crooked one.

The seeds are fixed, so a result never changes. Each statistic is a chi-square, turned into standard
deviations from what a fair shuffle gives. Too even a spread fails as well as too uneven a one.
"""

from collections import Counter
from itertools import pairwise, permutations, product

import pytest

import cardtable
from cardtable.core.cards import DECK
from cardtable.core.shuffle import Chance, fresh_seed

LIMIT = 4
SHUFFLES = 5200


def fair(chance, cards):
    return chance.shuffled(cards)


def swap_with_any(chance, cards):
    """The classic mistake: each card is swapped with any card, not with an unshuffled one."""
    cards = list(cards)
    for place in range(len(cards)):
        other = chance.below(len(cards))
        cards[place], cards[other] = cards[other], cards[place]
    return cards


def never_in_place(chance, cards):
    """An off-by-one error: no card may stay where it was."""
    cards = list(cards)
    for last in range(len(cards) - 1, 0, -1):
        other = chance.below(last)
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def only_cut(chance, cards):
    place = chance.below(len(cards))
    return [*cards[place:], *cards[:place]]


def rigged(chance, cards):
    """One time in twenty, a good card is moved to the top."""
    cards = chance.shuffled(cards)
    if chance.below(20) == 0:
        cards.insert(0, cards.pop(cards.index("JS")))
    return cards


def deviations(counts, cells, freedom, scale=1):
    expected = sum(counts.values()) / len(cells)
    chi_square = scale * sum((counts[cell] - expected) ** 2 for cell in cells) / expected
    return abs(chi_square - freedom) / (2 * freedom) ** 0.5


def shuffles(shuffle, cards):
    # Neighbouring seeds, as a game's rounds have: they must not give related orders.
    return (shuffle(Chance("zandari", number, "deal", "fair"), cards) for number in range(SHUFFLES))


def any_card_in_any_place(shuffle):
    counts = Counter(pair for deck in shuffles(shuffle, DECK) for pair in enumerate(deck))
    # Each shuffle fills every row and column once, which widens the spread by 52/51.
    return deviations(counts, list(product(range(52), DECK)), 51 * 51, 51 / 52)


def any_card_after_any_other(shuffle):
    counts = Counter(pair for deck in shuffles(shuffle, DECK) for pair in pairwise(deck))
    return deviations(counts, list(permutations(DECK, 2)), 51 * 51)


def any_order_of_four_cards(shuffle):
    return deviations(Counter(map(tuple, shuffles(shuffle, DECK[:4]))), list(permutations(DECK[:4])), 23)


@pytest.mark.parametrize(
    "statistic", [any_card_in_any_place, any_card_after_any_other, any_order_of_four_cards]
)
def test_the_shuffle_is_fair(statistic):
    assert statistic(fair) < LIMIT


@pytest.mark.parametrize(
    ("statistic", "crooked"),
    [
        (any_card_in_any_place, swap_with_any),
        (any_card_in_any_place, never_in_place),
        (any_card_in_any_place, rigged),
        (any_card_after_any_other, only_cut),
        (any_order_of_four_cards, swap_with_any),
    ],
)
def test_a_crooked_shuffle_would_be_caught(statistic, crooked):
    assert statistic(crooked) > LIMIT


def test_a_real_deal_gives_the_first_player_any_card_equally_often():
    # With three, the first player is not the cutter, who alone is owed extra jacks.
    hands = [cardtable.new_game("zandari", 3, str(seed)).view(0)["hand"] for seed in range(2600)]
    plain = [card for card in DECK if card[0] != "J"]
    counts = Counter(card for hand in hands for card in hand if card in plain)
    assert deviations(counts, plain, 47, 47 / 44) < LIMIT


def test_fresh_seeds_do_not_repeat():
    assert len({fresh_seed() for _ in range(1000)}) == 1000
