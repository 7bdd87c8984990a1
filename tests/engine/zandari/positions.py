"""Whole-deck positions for testing Zandari's bots and coach, from the few cards that matter."""

import cardtable
from cardtable.core.cards import DECK
from cardtable.core.shuffle import Chance

PRIZES = ("2C", "TD")


def game_at(
    hand, table, *, players=2, ours="", theirs="", holds="", piles=None, rules=None, seed=0, **position
):
    """A game in which seat 0 leads the turn.

    `ours` and `theirs` are cards known to be in the two piles, and `piles` gives their full sizes.
    `holds` is the start of the next player's hand. The other places are filled at random from the
    seed, with the two scoring cards still to come if there is room.
    """
    hand, table, ours, theirs, holds = (text.split() for text in (hand, table, ours, theirs, holds))
    named = hand + table + ours + theirs + holds
    spare = Chance("filler", seed).shuffled(card for card in DECK if card not in named)
    spare.sort(key=lambda card: card not in PRIZES)

    def filled(cards, size):
        return cards + [spare.pop() for _ in range(size - len(cards))]

    if piles is None:
        odd = (len(DECK) - len(table) - players * len(hand) - len(ours) - len(theirs)) % (4 * players)
        piles = len(ours) + odd // 2, len(theirs) + odd - odd // 2
    captured = [filled(ours, piles[0]), filled(theirs, piles[1])]
    hands = [hand, filled(holds, len(hand)), *(filled([], len(hand)) for _ in range(players - 2))]
    position = {"hands": hands, "table": table, "stock": spare, "captured": captured, **position}
    return cardtable.new_game("zandari", players, "test", rules, position)


def view_at(*cards, **setup):
    return game_at(*cards, **setup).view(0)


def choice(level, view):
    return cardtable.bot("zandari", level, "test").choose(view)
