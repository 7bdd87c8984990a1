"""Taking the discards, and what threes do."""

from collections.abc import Iterator, Sequence

from cardtable.core.rulebook import Rule
from cardtable.core.words import Message, in_a_row, msg, plural, sense
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.melds import dead_cards
from cardtable.games.hand_and_foot.rulebook.varying import by_round, in_table
from cardtable.games.hand_and_foot.taking import PAIR


def taking(rounds: Sequence[HouseRules]) -> Iterator[Rule]:
    rules = rounds[0]
    if not any(each.pickup for each in rounds):
        return
    holding = sense("before the cards in your hand", "Holding")
    taken = (sense("before the top discard", "you may take"), "9D")
    if rules.books_take_top_card:
        how = msg(
            "Instead of drawing, you may take the top discard if you meld it at once with two natural cards "
            "of its rank from your hand. They may go on a book, but cannot make a meld longer than seven."
        )
    else:
        how = msg(
            "Instead of drawing, you may take the top discard if you meld it at once with two natural cards "
            "of its rank from your hand. It cannot go on a book, or make a meld longer than seven."
        )
    yield Rule(how, example=((holding, "9H 9S"), taken))
    if rules.take_with != "pair":
        yield Rule(
            msg("One natural card and a wild will do as well as the two naturals."),
            example=((holding, "9H 2C"), taken) if rules.wild_limits.in_meld(PAIR) else (),
        )
    if rules.take_with == "any" and rules.books_take_top_card:
        yield Rule(
            msg(
                "If your side has a meld or a book of its rank, "
                "you need no cards at all: it may simply join that."
            )
        )
    elif rules.take_with == "any":
        yield Rule(
            msg(
                "If your side has an unfinished meld of its rank, "
                "you need no cards at all: it may simply join that."
            )
        )
    if rules.take_with != "pair" and rules.wild_freezes:
        yield Rule(
            msg(
                "A wild that is discarded or turned up freezes the pile. "
                "Until someone takes it, only two natural cards will do."
            )
        )
    if rules.min_pile > 1:
        yield Rule(
            plural(
                "A pile of fewer than {count} card cannot be taken.",
                "A pile of fewer than {count} cards cannot be taken.",
                rules.min_pile,
            )
        )
    if len(counts := by_round(rounds, _cards_taken)) == 1:
        yield Rule(counts[0])
    else:
        yield from in_table(counts, msg("The table of rounds says how many discards you take in all."))
    yield from _blockers(rules)
    if rules.open_before_pickup:
        yield Rule(msg("Your side must have opened before you may take."))
    else:
        yield Rule(
            msg(
                "You may open as you take. The top card counts toward the opening; the cards under it do not."
            )
        )


def _blockers(rules: HouseRules) -> Iterator[Rule]:
    three = None if not dead_cards(rules) else "3S" if rules.meld_threes == "none" else "3H"
    blocking = {
        ("3S", False): msg("A three or a wild on top blocks the pile."),
        ("3H", False): msg("A red three or a wild on top blocks the pile."),
        (None, False): msg("A wild on top blocks the pile."),
        ("3S", True): msg("A three on top blocks the pile."),
        ("3H", True): msg("A red three on top blocks the pile."),
    }
    if text := blocking.get((three, rules.take_wilds)):
        blockers = " ".join(filter(None, (three, None if rules.take_wilds else "2H JK")))
        yield Rule(text, example=((msg("Blockers"), blockers),))
    if not rules.take_wilds:
        return
    if rules.take_with == "any" and not rules.wild_freezes:
        yield Rule(msg("A wild on top may be taken for any meld that has room for it."))
    else:
        yield Rule(
            msg(
                "A wild on top may be taken with two of its own kind from your hand: twos for a two, "
                "and jokers for a joker. All three go on one meld, which must have room for them."
            )
        )


def _cards_taken(rules: HouseRules) -> Message:
    if not rules.pickup:
        return msg("Discards cannot be taken.")
    if rules.pickup == "all":
        return msg("The rest of the pile goes into your hand, and you may then meld from it.")
    if rules.pickup == 1:
        return msg("You take only that card.")
    taken = plural(
        "You take the top {count} card in all, or the whole pile if it is shorter.",
        "You take the top {count} cards in all, or the whole pile if it is shorter.",
        rules.pickup,
    )
    return in_a_row([taken, msg("The others go into your hand, and you may then meld them.")])


def threes(rules: HouseRules) -> Iterator[Rule]:
    if rules.lay_red_threes:
        yield Rule(
            msg(
                "A red three that reaches your hand is laid aside at once for a bonus, and replaced from the "
                "stock. It does not count toward an opening. If the stock cannot replace them all, the round "
                "ends."
            ),
            example=((msg("Laid aside"), "3H 3D"),),
        )
    elif rules.meld_threes == "none":
        yield Rule(msg("Threes are good only for discarding, and cost points if you are caught with them."))
    elif dead_cards(rules):
        yield Rule(
            msg("Red threes are good only for discarding. Any three costs points if you are caught with it.")
        )
    else:
        yield Rule(msg("Threes cost points if you are caught with them."))
