"""California Speed's rules as players read them."""

from collections.abc import Iterator

from cardtable.core.options import Rules
from cardtable.core.rulebook import Rule, Section
from cardtable.core.words import msg, plural, sense


def rulebook(rules: Rules, players: int) -> Iterator[Section]:
    yield Section(msg("The idea"), [*_idea()])
    yield Section(msg("Covering"), [*_covering(rules)])
    yield Section(msg("No matches"), [*_no_matches()])
    yield Section(msg("Winning"), [*_winning(rules)])


def _idea() -> Iterator[Rule]:
    yield Rule(
        msg(
            "California Speed is a race for two. There are no turns: you both play as fast as you can, "
            "and the first to get rid of every card wins."
        )
    )
    yield Rule(
        msg(
            "You each get half the deck, face down, and never look at it. You each lay four cards face "
            "up on your own side, which makes eight piles."
        )
    )


def _covering(rules: Rules) -> Iterator[Rule]:
    yield Rule(
        msg(
            "When two or more top cards have the same rank, their piles are open. Suits do not matter. "
            "Tap an open pile, on either side, to cover it with your next card."
        ),
        example=(
            (sense("piles that may be covered", "Open"), "7H 7S"),
            (sense("piles that may not be covered", "Not open"), "KD 4C"),
        ),
    )
    yield Rule(
        msg("Nobody owns a match. You may cover one of its cards while your opponent covers the other.")
    )
    yield Rule(
        msg(
            "A pile stays open until it is covered, even if the card it matched has gone. The table "
            "marks such a pile for you."
        ),
        ours=True,
        example=((msg("A pair"), "7H 7S"), (msg("One is covered"), "2D"), (msg("Still open"), "7S")),
    )
    yield Rule(
        msg("The card you play may make a new match. That opens its own pile and the ones it matches."),
        example=(
            (msg("You play"), "KC"),
            (sense("caption between a card and the piles it opens", "which opens"), "KC KD"),
        ),
    )
    if rules["doubles"]:
        yield Rule(
            msg("A card that lands on its own rank leaves that pile open."),
            example=(
                (sense("caption before a card", "This"), "7D"),
                (sense("caption between a card and the one beneath it", "stays open on"), "7S"),
            ),
        )
    if rules["lockout_ms"]:
        yield Rule(
            plural(
                "If you try a pile that is not open, you must wait {count} millisecond before you "
                "play again. Being beaten to a pile costs nothing.",
                "If you try a pile that is not open, you must wait {count} milliseconds before you "
                "play again. Being beaten to a pile costs nothing.",
                rules["lockout_ms"],
            ),
            ours=True,
        )


def _no_matches() -> Iterator[Rule]:
    yield Rule(
        msg(
            "When no pile is open, you each pick up the four piles on your own side, whoever played on "
            "them. They go under your hand, unshuffled, and you lay four cards again. So it pays to "
            "cover the piles on your opponent's side first."
        )
    )
    yield Rule(msg("The piles go under in order, each with its bottom card first."), ours=True)
    yield Rule(
        msg(
            "Every twentieth time this happens in a game, both hands are shuffled, so that play cannot "
            "go round in circles."
        ),
        ours=True,
    )


def _winning(rules: Rules) -> Iterator[Rule]:
    yield Rule(msg("Play your last card and you win at once."))
    if rules["wins"] > 1:
        yield Rule(
            plural(
                "The first to win {count} game takes the match.",
                "The first to win {count} games takes the match.",
                rules["wins"],
            )
        )
