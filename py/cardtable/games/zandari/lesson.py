"""Zandari's lesson."""

from collections.abc import Callable
from typing import Any

from cardtable.core.cards import DECK
from cardtable.core.lesson import LEARNER, Exercise, Lesson, Task
from cardtable.core.round import View


def _others(named: str) -> list[str]:
    return [card for card in DECK if card not in named.split()]


def _first_turn(hand: str, table: str) -> dict[str, Any]:
    unseen = _others(f"{hand} {table}")
    return {"hands": [hand.split(), unseen[:4]], "table": table.split(), "stock": unseen[4:36]}


def _last_turn(card: str, table: str) -> dict[str, Any]:
    """The rival is a little ahead on cards, and level on clubs."""
    taken = sorted(_others(f"{card} {table}"), key=lambda other: other[1])
    mine, theirs = taken[::2], taken[1::2]
    theirs.append(mine.pop())
    return {
        "hands": [[card], []],
        "table": table.split(),
        "captured": [mine, theirs],
        "dealer": LEARNER,
        "turn": LEARNER,
    }


def _took(cards: str) -> Callable[[View], bool]:
    return lambda view: set(cards.split()) <= set(view["captured"][LEARNER])


_MATCH = Exercise(
    title="Take a match",
    rule="The aim is to win cards from the table. Each turn you play one card from your hand. "
    "It takes a card with the same number.",
    position=_first_turn("2D 7H 9S KS", "QD 7C 5S TH"),
    script=[
        Task(
            ask="Tap your {7H}, then tap {7C} to take it.",
            goal=_took("7C"),
            answers=["7H takes 7C"],
            slip="That card matched nothing, so it stayed on the table. Your {7H} has a match there.",
        )
    ],
    praise="Both sevens went to your pile of winnings. Suits never matter when you take.",
)

_SUM = Exercise(
    title="Add up",
    rule="A number card can also take several cards that add up to its number. An ace counts as 1.",
    position=_first_turn("5H 7S 9D QS", "AS KH 3H 5C"),
    script=[
        Task(
            ask="Find the card in your hand that takes three at once, and play it.",
            goal=_took("AS 3H 5C"),
            answers=["9D takes AS 3H 5C"],
            slip="That card took nothing. Add up {AS}, {3H} and {5C}: which of your cards is that?",
            slips={"5H": "A fair match, but it took only one card. Try adding up {AS}, {3H} and {5C}."},
        )
    ],
    praise="1 + 3 + 5 makes 9, so you won four cards in one turn. Having the most cards scores points.",
)

_COURTS = Exercise(
    title="Queens and kings",
    rule="Queens and kings have no number, so they never add up. A queen takes only a queen, "
    "and a king only a king.",
    position=_first_turn("2S 4H QS KH", "6C QD 7D 5H"),
    script=[
        Task(
            ask="Only one of your cards can take. Play it.",
            goal=_took("QD"),
            answers=["QS takes QD"],
            slip="Nothing here makes that number, so the card stayed. Look for two pictures that match.",
            slips={"KH": "A king is not 13, so it could not take {6C} and {7D}. Try your other picture."},
        )
    ],
    praise="Queen takes queen. She is not a 12, so {7D} and {5H} stayed where they were.",
)

_MUST_TAKE = Exercise(
    title="If it can take, it must",
    rule="You may play any card you like. But a card that can take must take: you cannot just lay it down.",
    position=_first_turn("4S 6H 9C KD", "4D KC 2S 8H"),
    script=[
        Task(
            ask="Find your one card that takes nothing, and tap it twice to lay it.",
            goal=lambda view: not view["captured"][LEARNER],
            answers=["9C"],
            slip="That card had a match, so it had to take it. Look for one with no match and no sum.",
            slips={"6H": "{4D} and {2S} make 6, so your {6H} had to take them. Look for a card with no sum."},
        )
    ],
    praise="Nothing makes 9, so your {9C} stays on the table, where anyone may take it later.",
)

_JACK = Exercise(
    title="A jack takes all",
    rule="The jack is the žandar, or policeman, who gives the game its name. "
    "He takes every card on the table.",
    position=_first_turn("3S 8D JH KC", "KD 9C 3H 6C QS 5D"),
    script=[
        Task(
            ask="Clear the table with one card.",
            goal=lambda view: not view["table"],
            answers=["JH takes KD 9C 3H 6C QS 5D"],
            slip="That is allowed, but it left cards behind. Your {JH} would take all six.",
        )
    ],
    praise="Seven cards at once! Save a jack for a full table. On an empty one he takes nothing, and stays.",
)

_PRIZES = Exercise(
    title="Cards worth points",
    rule="{2C} and {TD} are worth a point each, and so is having the most clubs. "
    "If a card can take in two ways, you choose one.",
    position=_first_turn("4S 8H 9D QC", "8S 6D KH 2C"),
    script=[
        Task(
            ask="Tap your {8H}, then the cards that win a point.",
            goal=_took("2C"),
            answers=["8H takes 6D 2C"],
            slip="That left {2C} for {p1}. Your {8H} can take it together with {6D}.",
            slips={"8S": "A fair match, but it left {2C} for {p1}. Pick {6D} and {2C}: they make 8 too."},
        )
    ],
    praise="{2C} is yours: a point, and a club as well. A card takes one match or one sum, so {8S} stayed.",
)

_SCORE = Exercise(
    title="The last card",
    rule="Everyone gets four more cards whenever all run out. When the deck is used up, "
    "whoever took last gets the rest of the table.",
    position=_last_turn("TS", "4H TD KC"),
    script=[
        Task(
            ask="Play the very last card, and see the score.",
            goal=_took("4H TD KC"),
            answers=["TS takes TD"],
        )
    ],
    praise="You took last, so you got {4H} and {KC} too. That gave you the most cards and the most clubs.",
    score_line="most_cards",
)

LESSON = Lesson(
    exercises=[_MATCH, _SUM, _COURTS, _MUST_TAKE, _JACK, _PRIZES, _SCORE],
    farewell=[
        "Five points can be won each time through the deck: two for the most cards, and one each for the "
        "most clubs, {2C} and {TD}. The first to 11 wins.",
        "Whoever cuts the deck keeps any jack that turns up for the table. Four players play as two teams.",
    ],
)
