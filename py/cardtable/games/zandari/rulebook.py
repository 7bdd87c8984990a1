"""Zandari's rules as players read them."""

from collections.abc import Iterator

from cardtable.core.options import Rules
from cardtable.core.rulebook import Rule, Section
from cardtable.core.words import Message, msg, sense

_THIS = sense("over a card: this one takes those", "This")
_TAKES = sense("over cards: this one takes those", "takes")
_OR = sense("over cards: this one takes those or those", "or")
_AND = sense("over cards: this one takes those and those", "and")


def rulebook(rules: Rules, players: int) -> Iterator[Section]:
    yield Section(msg("The idea"), [_aim(rules), Rule(_sides(rules, players))])
    yield Section(msg("The deal"), list(_deal()))
    yield Section(sense("a heading in the rules", "Your turn"), list(_turn(rules)))
    yield Section(msg("Scoring a hand"), list(_scoring(rules)))


def _aim(rules: Rules) -> Rule:
    return Rule(
        msg(
            "Zandari (Žandari) is a fishing game from Bosnia and Herzegovina. You play cards from your "
            "hand to take cards from the table, and the first side to reach {target} wins.",
            target=rules["target"],
        )
    )


def _sides(rules: Rules, players: int) -> Message:
    if players == 6:
        return msg("Six play as two sides of three, in alternate seats. Each side shares one pile.")
    if players == 4 and rules["partners"]:
        return msg("Four play as two pairs. Partners sit opposite each other and share one pile.")
    return msg("Everyone plays alone.")


def _deal() -> Iterator[Rule]:
    yield Rule(
        msg("The player on the dealer's right cuts the deck and lays four cards face up on the table.")
    )
    yield Rule(
        msg(
            "The place of the cut is picked by chance. The cutter always keeps any jack that turns up, "
            "in view of all, lays another card in its place, and is dealt one card fewer for it."
        ),
        ours=True,
        on_paper=msg(
            "The cutter keeps any jack that turns up, lays another card in its place, "
            "and is dealt one card fewer for it."
        ),
    )
    yield Rule(
        msg(
            "Everyone starts with four cards. When the hands are empty everyone gets four more, until "
            "the deck is used up. Play and the deal pass to the left."
        )
    )


def _turn(rules: Rules) -> Iterator[Rule]:
    yield Rule(msg("Play one card. If it takes nothing, it stays on the table."))
    if rules["multiple_captures"]:
        yield Rule(
            msg(
                "A number card takes cards of the same number and sets of cards that add up to it, as many "
                "separate ones as you like. An ace counts as one."
            ),
            example=((_THIS, "8H"), (_TAKES, "8C"), (_AND, "5D 3S")),
        )
        yield Rule(
            msg("A queen takes any number of queens, and a king of kings. They are never part of a sum."),
            example=((_THIS, "QH"), (_TAKES, "QS QD")),
        )
    else:
        yield Rule(
            msg(
                "A number card takes one card of the same number, or one set of cards that add up to it. "
                "An ace counts as one. If there is more than one way, you choose."
            ),
            ours=True,
            example=((_THIS, "8H"), (_TAKES, "8C"), (_OR, "5D 3S")),
        )
        yield Rule(
            msg("A queen takes one queen, and a king takes one king. They are never part of a sum."),
            example=((_THIS, "QH"), (_TAKES, "QS")),
        )
    yield Rule(
        msg("A jack, the žandar, takes the whole table. On an empty table it takes nothing and stays."),
        example=((_THIS, "JS"), (_TAKES, "KD 9C 4H")),
    )
    if rules["must_capture"] == "hand":
        yield Rule(msg("If any card in your hand can take, you must play such a card and take."))
    else:
        yield Rule(msg("You may play any card, but a card that can take must take."), ours=True)
    yield Rule(msg("After the last card is played, the last side to take gets what is left on the table."))
    yield Rule(msg("If nobody took anything, the dealer's side gets it."), ours=True)


def _scoring(rules: Rules) -> Iterator[Rule]:
    yield Rule(msg("Most cards scores 2 points, and most clubs scores 1."))
    yield Rule(msg("A tie for most scores for nobody."), ours=True)
    yield Rule(
        msg(
            "Two cards score 1 point each: the two of clubs, called mala, and the ten of diamonds, "
            "called velika. No other card's number counts."
        ),
        example=((msg("Mala"), "2C"), (msg("Velika"), "TD")),
    )
    if bonus := rules["sweep_bonus"]:
        yield Rule(
            msg("Clearing the table with any card but a jack is a sweep, and scores {points}.", points=bonus)
        )
    yield Rule(
        msg(
            "The game ends after a hand in which one side has {target} or more and leads alone. "
            "Level leaders play on.",
            target=rules["target"],
        ),
        ours=True,
    )
