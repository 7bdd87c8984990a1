"""California Speed's lesson. The rival moves only when the script says so, and nothing is timed."""

from collections.abc import Callable
from typing import Any

from cardtable.core.cards import DECK
from cardtable.core.lesson import LEARNER, RIVAL, Exercise, Lesson, Task
from cardtable.core.round import View
from cardtable.core.words import Message, msg, player

_HAND_SIZE = 22
_RIVAL = player(RIVAL)


def _layout(tops: str, mine: str, theirs: str = "", left: int = _HAND_SIZE) -> dict[str, Any]:
    """The eight cards on show, the learner's four first, and the cards that each hand begins with."""
    unseen = [card for card in DECK if card not in f"{tops} {mine} {theirs}".split()]
    hands = [(mine.split() + unseen)[:left], (theirs.split() + unseen[::-1])[:left]]
    return {"hands": hands, "piles": [[top] for top in tops.split()]}


def _showing(count: int, rank: str) -> Callable[[View], bool]:
    return lambda view: sum(top[0] == rank for top in view["tops"]) == count


def _cover(ask: Message, covers: str, leaving: int, slip: Message | None = None) -> Task:
    """A task to cover any of some cards of one rank, given like "1 7H, 6 7C", leaving so many on show."""
    answers = [f"cover {cover}" for cover in covers.split(", ")]
    return Task(ask=ask, goal=_showing(leaving, rank=covers[-2]), answers=answers, slip=slip)


_MATCH = Exercise(
    title=msg("Cover a match"),
    rule=msg("When cards on show have the same number or picture, a tap covers one with your next card."),
    position=_layout("7H KS 7C 2D 9S 4H JD AC", "5D"),
    script=[_cover(msg("Tap one of the two cards that match."), "0 7H, 2 7C", leaving=1)],
    praise=msg("One card fewer to get rid of! Suits never matter, and you never choose which card to play."),
)

_EITHER_SIDE = Exercise(
    title=msg("Play on both sides"),
    rule=msg(
        "The four gold piles are your side, and the blue ones are {player}’s. "
        "You may both play on all eight, and there are no turns.",
        player=_RIVAL,
    ),
    position=_layout("3C TD 6S AH QH 8C 5D QS", "9H 2S"),
    script=[
        _cover(
            msg("Cover one of the pair on {player}’s side.", player=_RIVAL),
            "4 QH, 7 QS",
            leaving=1,
        ),
        _cover(msg("Now cover the other queen."), "4 QH, 7 QS", leaving=0),
    ],
    praise=msg(
        "Two cards gone. In a real game {player} is after the same piles, and the quicker hand gets each.",
        player=_RIVAL,
    ),
)

_STAYS_OPEN = Exercise(
    title=msg("Half a pair stays open"),
    rule=msg(
        "{player} got to one of two nines first. The other has no match on show now, "
        "but it stays open until someone covers it.",
        player=_RIVAL,
    ),
    position=_layout("4S JC 9D 6H 2H 9C KD 8S", "AD", theirs="3S"),
    script=["cover 5 9C", _cover(msg("Cover the nine that is left."), "2 9D", leaving=0)],
    praise=msg("Once a card has matched, it can be covered. When you are beaten to one, go for the other."),
)

_NEW_MATCH = Exercise(
    title=msg("Watch the new card"),
    rule=msg("The card that you put down may match another on show. That opens both of those piles at once."),
    position=_layout("5S TC 2C 8D JH KC 5H 3D", "KH 7S"),
    script=[
        _cover(msg("Cover a five."), "0 5S, 6 5H", leaving=1),
        _cover(
            msg("Your card made a new match. Cover one of that pair."),
            "0 KH, 6 KH, 5 KC",
            leaving=1,
            slip=msg(
                "That five was open too, so it is a fair move. But look at the king you played: "
                "it has a match."
            ),
        ),
    ],
    praise=msg(
        "One match often leads to the next. Keep an eye on every new card, {player}’s as well.", player=_RIVAL
    ),
)

_REDEAL = Exercise(
    title=msg("When nothing matches"),
    rule=msg(
        "With no pile open, you each put the four piles on your own side under your cards, "
        "and lay out four new ones."
    ),
    position=_layout("AS 4D 8H QC 2S 6C TH KD", "3H JS 6D 9C", theirs="5C JD AH 7D"),
    script=[
        Task(
            ask=msg("Nothing matches here, so press “Lay again”."),
            goal=lambda view: bool(view["open"]),
            answers=["redeal"],
        ),
        _cover(msg("A fresh start. Cover a card that has a match."), "1 JS, 5 JD", leaving=1),
    ],
    praise=msg(
        "A real game lays again by itself. Cards you play on {player}’s side end up in {player}’s hand, "
        "so cover there first.",
        player=_RIVAL,
    ),
)

_WIN = Exercise(
    title=msg("Play your last card"),
    rule=msg(
        "The first to play their last card wins at once. Three of a kind opens three piles, "
        "and you have just three cards left."
    ),
    position=_layout("8C 3S JH 8D AD 8S 6H TS", "2H QD 4C", left=3),
    script=[
        _cover(msg("Cover one of the three eights."), "0 8C, 3 8D, 5 8S", leaving=2),
        _cover(msg("Two to go."), "0 8C, 3 8D, 5 8S", leaving=1),
        Task(
            ask=msg("One more!"),
            goal=lambda view: view["winners"] == [LEARNER],
            answers=["cover 0 8C", "cover 3 8D", "cover 5 8S"],
        ),
    ],
    praise=msg("You are out of cards, so you win!"),
)

LESSON = Lesson(
    aim=msg(
        "Be the first to get rid of all your cards. You play them by covering cards on the table that match, "
        "and there are no turns: the quicker hand wins."
    ),
    exercises=[_MATCH, _EITHER_SIDE, _STAYS_OPEN, _NEW_MATCH, _REDEAL, _WIN],
    farewell=[
        msg("In a real game your opponent will not wait for you."),
        msg("Look before you tap: trying a pile that is not open stops you for a moment."),
    ],
)
