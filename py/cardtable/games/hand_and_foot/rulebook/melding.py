"""Melds, books and the opening."""

from collections.abc import Iterator

from cardtable.core.rulebook import Rule
from cardtable.core.words import in_a_row, listed, msg, plural, sense
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.melds import dead_cards
from cardtable.games.hand_and_foot.taking import PAIR


def melds(rules: HouseRules) -> Iterator[Rule]:
    yield Rule(
        msg("Twos and jokers are wild. Fours up to aces are natural cards."),
        example=((sense("cards", "Wild"), "2C 2H JK"), (sense("cards", "Natural"), "4D 9S KH AC")),
    )
    if rules.meld_threes == "none":
        yield Rule(msg("Threes cannot be melded."), ours=True)
    elif dead_cards(rules):
        yield Rule(
            msg("Black threes meld like any natural card. Red threes cannot be melded."),
            example=((msg("A meld"), "3C 3S 3C"),),
        )
    else:
        yield Rule(msg("Threes meld like any natural card."), example=((msg("A meld"), "3C 3H 3D"),))
    if rules.naturals_per_wild > 1:
        balance = plural(
            "It needs {count} natural card for each wild, and its wilds may not number more than {most}.",
            "It needs {count} natural cards for each wild, and its wilds may not number more than {most}.",
            rules.naturals_per_wild,
            most=rules.max_wilds,
        )
    elif rules.wilds_may_equal:
        balance = msg(
            "It needs at least as many natural cards as wilds, "
            "and its wilds may not number more than {most}.",
            most=rules.max_wilds,
        )
    else:
        balance = msg(
            "It needs more natural cards than wilds, and its wilds may not number more than {most}.",
            most=rules.max_wilds,
        )
    kings = ["KH", "KS", "KD", "KC", "KH", "KS"][: max(rules.min_naturals, rules.naturals_per_wild)]
    yield Rule(
        in_a_row([msg("A meld is three to seven cards of one rank, and belongs to your side."), balance]),
        example=((msg("A meld"), "8H 8S 8D"), (msg("With a wild"), " ".join([*kings, "2C"]))),
    )
    if rules.min_naturals > PAIR:
        yield Rule(
            plural(
                "A meld needs {count} natural card before it may take any wild.",
                "A meld needs {count} natural cards before it may take any wild.",
                rules.min_naturals,
            )
        )
    if rules.wild_melds:
        yield Rule(
            msg("Wilds may also make a meld of their own."), example=((msg("A wild meld"), "2C 2D JK"),)
        )
    else:
        yield Rule(msg("Wilds cannot make a meld of their own."))


def books(rules: HouseRules) -> Iterator[Rule]:
    yield Rule(
        msg(
            "At seven cards a meld becomes a book and is turned over. "
            "A book is clean if it has no wilds, and dirty if it has some."
        ),
        example=(
            (sense("a kind of book", "Clean"), "QC QD QH QS QC QD QH"),
            (sense("a kind of book", "Dirty"), "9C 9D 9H 9S 9C 9D JK"),
        ),
    )
    if rules.wild_melds:
        yield Rule(msg("Seven wilds make a wild book."))
    if rules.books_take_wilds:
        yield Rule(msg("You may add natural cards to a book of their rank, and wilds to a dirty book."))
        yield from _wilds_on_books(rules)
    elif rules.add_to_books:
        yield Rule(msg("You may add natural cards to a book of their rank, but not wilds."))
    else:
        yield Rule(msg("Nothing more goes on a book."))
    yield Rule(
        msg("A side has one unfinished meld of a rank at a time. Once it is a book, start another."),
        ours=True,
    )


def _wilds_on_books(rules: HouseRules) -> Iterator[Rule]:
    if rules.max_wilds_on_books:
        yield Rule(
            msg(
                "Wilds go on your side's first dirty book of a rank. It must keep the balance of naturals "
                "and wilds that a meld needs, and may hold no more wilds than a meld may."
            )
        )
    else:
        yield Rule(
            msg(
                "Wilds go on your side's first dirty book of a rank. It must keep the balance of naturals "
                "and wilds that a meld needs, but may hold more wilds than a meld may."
            ),
            ours=True,
        )
    if rules.wilds_spoil_books:
        yield Rule(
            msg(
                "If your side has no dirty book of that rank, "
                "they go on its first clean one, which is dirty from then on."
            )
        )


def opening(rules: HouseRules) -> Iterator[Rule]:
    openings = listed(rules.openings)
    if rules.opening_scores:
        needed = msg(
            "The points needed go through {openings}, "
            "one step each time that your side's total reaches one of {totals}.",
            openings=openings,
            totals=listed(rules.opening_scores),
        )
    else:
        needed = msg("The points needed, round by round: {openings}.", openings=openings)
    what = msg("Your side's first melds of a round are its opening, and their cards must be worth enough.")
    yield Rule(
        in_a_row([what, needed]),
        on_paper=msg("Your side's first melds of a round must together be worth the points to open."),
    )
    if rules.target and not rules.opening_scores:
        yield Rule(msg("Any later round needs the same as the last of these."), on_paper=False)
    other = "5C 5D 2S" if rules.wild_limits.in_meld(PAIR) else "QC QD QS"
    yield Rule(
        msg("Several melds laid together may make up the opening."),
        ours=True,
        on_paper=False,
        example=((msg("30 points"), "KH KS KD"), (sense("after “30 points”", "and 30 make 60"), other)),
    )
