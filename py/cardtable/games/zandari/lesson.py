"""Zandari's lesson."""

from collections.abc import Callable
from typing import Any

from cardtable.core.cards import DECK
from cardtable.core.lesson import LEARNER, RIVAL, Exercise, Lesson, Task, cue
from cardtable.core.round import View
from cardtable.core.words import card, msg, player

_TAKE = msg("Now press “Take”.")


def _others(named: str) -> list[str]:
    return [code for code in DECK if code not in named.split()]


def _first_turn(hand: str, table: str) -> dict[str, Any]:
    unseen = _others(f"{hand} {table}")
    return {"hands": [hand.split(), unseen[:4]], "table": table.split(), "stock": unseen[4:36]}


def _last_turn(held: str, table: str) -> dict[str, Any]:
    """The rival is a little ahead on cards, and level on clubs."""
    taken = sorted(_others(f"{held} {table}"), key=lambda other: other[1])
    mine, theirs = taken[::2], taken[1::2]
    theirs.append(mine.pop())
    return {
        "hands": [[held], []],
        "table": table.split(),
        "captured": [mine, theirs],
        "dealer": LEARNER,
        "turn": LEARNER,
    }


def _took(cards: str) -> Callable[[View], bool]:
    return lambda view: set(cards.split()) <= set(view["captured"][LEARNER])


_MATCH = Exercise(
    title=msg("Take a match"),
    rule=msg("Each turn you play one card from your hand. It takes a table card with the same number."),
    position=_first_turn("2D 7H 9S KS", "QD 7C 5S TH"),
    script=[
        Task(
            ask=msg("Tap your {card}.", card=card("7H")),
            cues=[cue("7H", msg("Now tap {card} to take it.", card=card("7C")))],
            goal=_took("7C"),
            answers=["7H takes 7C"],
            slip=msg(
                "That card matched nothing, so it stayed on the table. Your {seven} has a match there.",
                seven=card("7H"),
            ),
        )
    ],
    praise=msg("Both sevens went to your pile of winnings. Suits never matter when you take."),
)

_SUM = Exercise(
    title=msg("Add up"),
    rule=msg("A number card can also take several cards that add up to its number. An ace counts as 1."),
    position=_first_turn("5H 7S 9D QS", "AS KH 3H 5C"),
    script=[
        Task(
            ask=msg("Tap the card in your hand that takes three at once."),
            cues=[cue("9D", _TAKE)],
            goal=_took("AS 3H 5C"),
            answers=["9D takes AS 3H 5C"],
            slip=msg(
                "That card took nothing. Add up {ace}, {three} and {five}: which of your cards is that?",
                ace=card("AS"),
                three=card("3H"),
                five=card("5C"),
            ),
            slips={
                "5H": msg(
                    "A fair match, but it took only one card. Try adding up {ace}, {three} and {five}.",
                    ace=card("AS"),
                    three=card("3H"),
                    five=card("5C"),
                )
            },
        )
    ],
    praise=msg("1 + 3 + 5 makes 9, so you won four cards in one turn. Having the most cards scores points."),
)

_COURTS = Exercise(
    title=msg("Queens and kings"),
    rule=msg(
        "Queens and kings have no number, so they never add up. A queen takes only a queen, and a "
        "king only a king."
    ),
    position=_first_turn("2S 4H QS KH", "6C QD 7D 5H"),
    script=[
        Task(
            ask=msg("Only one of your cards can take. Tap it."),
            cues=[cue("QS", _TAKE)],
            goal=_took("QD"),
            answers=["QS takes QD"],
            slip=msg("Nothing here makes that number, so the card stayed. Look for two pictures that match."),
            slips={
                "KH": msg(
                    "A king is not 13, so it could not take {six} and {seven}. Try your other picture.",
                    six=card("6C"),
                    seven=card("7D"),
                )
            },
        )
    ],
    praise=msg(
        "Queen takes queen. She is not a 12, so {seven} and {five} stayed where they were.",
        seven=card("7D"),
        five=card("5H"),
    ),
)

_MUST_TAKE = Exercise(
    title=msg("If it can take, it must"),
    rule=msg(
        "You may play any card you like. But a card that can take must take: you cannot just lay it down."
    ),
    position=_first_turn("4S 6H 9C KD", "4D KC 2S 8H"),
    script=[
        Task(
            ask=msg("Tap your one card that takes nothing."),
            cues=[cue("9C", msg("Now press “Lay”."))],
            goal=lambda view: not view["captured"][LEARNER],
            answers=["9C"],
            slip=msg("That card had a match, so it had to take it. Look for one with no match and no sum."),
            slips={
                "6H": msg(
                    "{four} and {two} make 6, so your {six} had to take them. Look for a card with no sum.",
                    four=card("4D"),
                    two=card("2S"),
                    six=card("6H"),
                )
            },
        )
    ],
    praise=msg(
        "Nothing makes 9, so your {nine} stays on the table, where anyone may take it later.", nine=card("9C")
    ),
)

_JACK = Exercise(
    title=msg("A jack takes all"),
    rule=msg(
        "The jack is the žandar, or policeman, who gives the game its name. He takes every card on the table."
    ),
    position=_first_turn("3S 8D JH KC", "KD 9C 3H 6C QS 5D"),
    script=[
        Task(
            ask=msg("Tap the card that clears the table."),
            cues=[cue("JH", _TAKE)],
            goal=lambda view: not view["table"],
            answers=["JH takes KD 9C 3H 6C QS 5D"],
            slip=msg(
                "That is allowed, but it left cards behind. Your {jack} would take all six.", jack=card("JH")
            ),
        )
    ],
    praise=msg(
        "Seven cards at once! Save a jack for a full table. On an empty one he takes nothing, and stays."
    ),
)

_PRIZES = Exercise(
    title=msg("Cards worth points"),
    rule=msg(
        "{two} and {ten} are worth a point each, and so is having the most clubs. If a card can "
        "take in two ways, you choose one.",
        two=card("2C"),
        ten=card("TD"),
    ),
    position=_first_turn("4S 8H 9D QC", "8S 6D KH 2C"),
    script=[
        Task(
            ask=msg("Tap your {card}.", card=card("8H")),
            cues=[cue("8H", msg("Now tap the two cards that make 8 and win a point."))],
            goal=_took("2C"),
            answers=["8H takes 6D 2C"],
            slip=msg(
                "That left {two} for {player}. Your {eight} can take it together with {six}.",
                two=card("2C"),
                eight=card("8H"),
                six=card("6D"),
                player=player(RIVAL),
            ),
            slips={
                "8S": msg(
                    "A fair match, but it left {two} for {player}. Pick {six} and {two}: they make 8 too.",
                    two=card("2C"),
                    six=card("6D"),
                    player=player(RIVAL),
                )
            },
        )
    ],
    praise=msg(
        "{two} is yours: a point, and a club as well. A card takes one match or one sum, so {eight} stayed.",
        two=card("2C"),
        eight=card("8S"),
    ),
)

_SCORE = Exercise(
    title=msg("The last card"),
    rule=msg(
        "Everyone gets four more cards whenever all run out. When the deck is used up, whoever "
        "took last gets the rest of the table."
    ),
    position=_last_turn("TS", "4H TD KC"),
    script=[
        Task(
            ask=msg("Tap your last card."),
            cues=[cue("TS", _TAKE)],
            goal=_took("4H TD KC"),
            answers=["TS takes TD"],
        )
    ],
    praise=msg(
        "You took last, so you got {four} and {king} too. That gave you the most cards and the most clubs.",
        four=card("4H"),
        king=card("KC"),
    ),
    score_line="most_cards",
)

LESSON = Lesson(
    aim=msg(
        "Win cards from the table by playing cards from your hand. The cards that you win earn points, "
        "and the first to 11 points wins the game."
    ),
    exercises=[_MATCH, _SUM, _COURTS, _MUST_TAKE, _JACK, _PRIZES, _SCORE],
    farewell=[
        msg(
            "Five points can be won each time through the deck: two for the most cards, and one each "
            "for the most clubs, {two} and {ten}. The first to 11 wins.",
            two=card("2C"),
            ten=card("TD"),
        ),
        msg(
            "Whoever cuts the deck keeps any jack that turns up for the table. Four players play as "
            "two teams."
        ),
    ],
)
