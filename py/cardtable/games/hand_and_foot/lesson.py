"""Hand and Foot's lesson."""

from collections.abc import Callable
from typing import Any

from cardtable.core.cards import DECK
from cardtable.core.lesson import LEARNER, RIVAL, Exercise, Lesson, Task, cue
from cardtable.core.round import View
from cardtable.core.words import card, msg, player

_FOOT = "4D 5C 6H 6S 8C 9D TH JC JD AH 2S"
_CLEAN_BOOK = "KC KD KH KS KC KD KH"
_DIRTY_BOOK = "8C 8D 8H 8S 8C 2D 2H"
_PRESS_MELD = msg("Now press “Meld”.")
_PRESS_DISCARD = msg("Now press “Discard”.")


def _position(
    hand: str, melds: str = "", foot: str = _FOOT, stock: str = "", drawn: bool = True
) -> dict[str, Any]:
    """The learner's cards, with commas between melds, against a rival who has not yet played."""
    return {
        "hands": [hand.split(), list(DECK[:11])],
        "feet": [foot.split(), list(DECK[11:22])],
        "melds": [[meld.split() for meld in melds.split(",") if meld], []],
        "stock": [*stock.split(), *DECK[22:]],
        "discards": ["3C"],
        "drawn": drawn,
    }


def _melded(cards: str) -> Callable[[View], bool]:
    """Whether one of the learner's melds is exactly these cards."""
    return lambda view: sorted(cards.split()) in map(sorted, view["melds"][LEARNER])


def _discarded(card: str) -> Callable[[View], bool]:
    return lambda view: view["discards"][-1] == card


_TURN = Exercise(
    title=msg("Draw, then discard"),
    rule=msg(
        "Every turn starts with drawing two cards, and ends with throwing one away. "
        "Threes are no use: they only cost you points."
    ),
    position=_position("3H 5C 9S KC KD", stock="9H KS", drawn=False),
    script=[
        Task(
            ask=msg("Press “Draw”."),
            goal=lambda view: view["drawn"],
            answers=["draw"],
        ),
        Task(
            ask=msg("Tap your {card}.", card=card("3H")),
            cues=[cue("3H", _PRESS_DISCARD)],
            goal=_discarded("3H"),
            answers=["discard 3H"],
            slip=msg(
                "That is allowed, but you kept {card}. Left in your hand at the end, it would cost 300.",
                card=card("3H"),
            ),
        ),
    ],
    praise=msg("That is a whole turn. A red three left with you costs 300, and a black one 100."),
)

_MELD = Exercise(
    title=msg("Make a meld"),
    rule=msg(
        "Between drawing and discarding, you score by laying down melds: three or more "
        "of a kind, in any suits."
    ),
    position=_position("4S 6D 9C 9D 9H JS KD", "AC AD AS"),
    script=[
        Task(
            ask=msg("Tap your three nines."),
            cues=[cue("9C 9D 9H", _PRESS_MELD)],
            goal=_melded("9C 9D 9H"),
            answers=["meld 9: 9C 9D 9H"],
            slip=msg("A discard ends your turn, so meld first. Choose all three nines."),
        )
    ],
    praise=msg(
        "The small number shows how many cards a meld has. Melded cards score for you, "
        "and cards left in your hand count against you."
    ),
)

_OPENING = Exercise(
    title=msg("Open with 60"),
    rule=msg(
        "Your first melds of a round must be worth 60 together. An ace is worth 20, "
        "ten to king 10 each, and four to nine 5."
    ),
    position=_position("4H TC TD TS QD QH QS AH"),
    script=[
        Task(
            ask=msg("Tap your three tens."),
            cues=[
                cue("TC TD TS", _PRESS_MELD),
                cue("", msg("That is 30. Now tap your three queens."), staged="TC TD TS"),
                cue("QD QH QS", _PRESS_MELD),
                cue("", msg("That is 60. Now press “Open”."), staged="TC TD TS QD QH QS"),
            ],
            goal=lambda view: bool(view["melds"][LEARNER]),
            answers=["meld T: TC TD TS, Q: QD QH QS"],
            slip=msg("A discard ends your turn, so meld first. Three tens and three queens make exactly 60."),
        )
    ],
    praise=msg("30 and 30 make 60, so you have opened. For the rest of the round, any meld will do."),
)

_WILD = Exercise(
    title=msg("Wild cards"),
    rule=msg(
        "Twos and jokers are wild: they stand in for any card. "
        "A meld needs more ordinary cards than wild ones."
    ),
    position=_position("4C 8D JC JH KS 2H", "AC AD AS"),
    script=[
        Task(
            ask=msg("Tap your two jacks and {card}.", card=card("2H")),
            cues=[cue("JC JH 2H", _PRESS_MELD)],
            goal=_melded("JC JH 2H"),
            answers=["meld J: JC JH 2H"],
            slip=msg(
                "A discard ends your turn, so meld first. Choose {first}, {second} and {third} together.",
                first=card("JC"),
                second=card("JH"),
                third=card("2H"),
            ),
            slips={
                "A:": msg("A wild can go there too. But with your two jacks it would start a whole new meld.")
            },
        )
    ],
    praise=msg(
        "Your {card} counts as a third jack. Wilds are precious, so do not throw them away.", card=card("2H")
    ),
)

_BOOKS = Exercise(
    title=msg("Seven make a book"),
    rule=msg(
        "A meld of seven cards is a book. A clean book has no wilds and scores 500. "
        "A dirty book has some, and scores 300."
    ),
    position=_position("4D 6C 9S KH 2H", "KC KD KH KS KC KD, 8C 8D 8H 8S 8C 2D"),
    script=[
        Task(
            ask=msg("Tap your {card}.", card=card("KH")),
            cues=[cue("KH", msg("Now tap your kings on the table."))],
            goal=_melded(_CLEAN_BOOK),
            answers=["meld K: KH"],
            slip=msg(
                "Your kings are still one short. Add {card} to them before anything else.", card=card("KH")
            ),
            slips={
                "K:": msg(
                    "The wild made your kings dirty: 300, not 500. Your {card} would keep them clean.",
                    card=card("KH"),
                )
            },
        ),
        Task(
            ask=msg("A clean book! Now tap your wild {card}.", card=card("2H")),
            cues=[cue("2H", msg("Now tap your eights on the table."))],
            goal=_melded(_DIRTY_BOOK),
            answers=["meld 8: 2H"],
            slip=msg(
                "A discard ends your turn. Your wild {card} could have finished the eights first.",
                card=card("2H"),
            ),
        ),
    ],
    praise=msg(
        "Two books, 800 points! You need one clean book and one dirty book before you can end a round."
    ),
)

_INTO_FOOT = Exercise(
    title=msg("Pick up your foot"),
    rule=msg(
        "You are dealt two lots of cards. The second, your foot, waits face down until your hand is empty."
    ),
    position=_position("7C 7D 7S", f"{_CLEAN_BOOK}, QD QH QS"),
    script=[
        Task(
            ask=msg("Tap your last three cards."),
            cues=[cue("7C 7D 7S", _PRESS_MELD)],
            goal=lambda view: not view["foot_sizes"][LEARNER],
            answers=["meld 7: 7C 7D 7S"],
            slip=msg("That broke up your sevens, and your foot is still waiting. Meld all three together."),
        )
    ],
    praise=msg(
        "Here is your foot, and your turn goes on. If you discard your last card instead, "
        "you play the foot next turn."
    ),
)

_WILD_MELD = Exercise(
    title=msg("The wild gamble"),
    rule=msg(
        "Wilds can make a meld of their own. Seven of them score 1,500, "
        "but an unfinished wild meld costs 2,500."
    ),
    position={
        **_position("4H 9S 2C 2S JK", stock="5D 6C"),
        "hands": [["4H", "9S", "2C", "2S", "JK"], ["5H"]],
        "feet": [_FOOT.split(), []],
        "melds": [[["AC", "AD", "AS"]], [_CLEAN_BOOK.split(), _DIRTY_BOOK.split(), ["5C", "5S", "5S"]]],
    },
    script=[
        Task(
            ask=msg("It is safe to try here. Tap your three wilds."),
            cues=[cue("2C 2S JK", _PRESS_MELD)],
            goal=_melded("2C 2S JK"),
            answers=["meld W: 2C 2S JK"],
            slip=msg("That may well be wiser! But just this once, put all three wilds in a new meld."),
        ),
        Task(
            ask=msg("Tap a card to discard."),
            cues=[cue("4H", _PRESS_DISCARD), cue("9S", _PRESS_DISCARD)],
            goal=lambda view: view["turn"] != LEARNER,
            answers=["discard 4H", "discard 9S"],
        ),
        "draw",
        "meld 5: 5H 5D",
        "discard 6C",
    ],
    praise=msg(
        "{player} ended the round, and your wild meld cost 2,500. Start one only when you can finish it.",
        player=player(RIVAL),
    ),
    score_line="unfinished_wild",
)

_GOING_OUT = Exercise(
    title=msg("Go out"),
    rule=msg(
        "Once you have a clean book and a dirty book, playing the last card of your foot ends the round. "
        "That is going out."
    ),
    position=_position("5S QC", f"{_CLEAN_BOOK}, {_DIRTY_BOOK}, QD QH QS", foot=""),
    script=[
        Task(
            ask=msg("Tap your {card}.", card=card("QC")),
            cues=[cue("QC", msg("Now tap your queens on the table."))],
            goal=_melded("QC QD QH QS"),
            answers=["meld Q: QC"],
            slip=msg("A discard ends your turn, and you still hold a card. Meld the queen first."),
        ),
        Task(
            ask=msg("Tap your last card."),
            cues=[cue("5S", msg("Now press “Go out”."))],
            goal=lambda view: view["went_out"] == LEARNER,
            answers=["discard 5S"],
        ),
    ],
    praise=msg(
        "You went out, for 100 more. Every card left in {player}'s hand and foot counts against {player}.",
        player=player(RIVAL),
    ),
    score_line="going_out",
)

LESSON = Lesson(
    aim=msg(
        "Score points by laying down cards of a kind. Seven of a kind make a book, which scores far more. "
        "The highest total after four rounds wins."
    ),
    exercises=[_TURN, _MELD, _OPENING, _WILD, _BOOKS, _INTO_FOOT, _WILD_MELD, _GOING_OUT],
    farewell=[
        msg(
            "A game is four rounds, and the highest total wins. Four or six players play in teams of two, "
            "and partners share their melds. Tap another player to see their melds, books and last turn."
        ),
        msg(
            "Every family has its own rules, such as taking the discards. "
            "You can choose them when you set up."
        ),
    ],
)
