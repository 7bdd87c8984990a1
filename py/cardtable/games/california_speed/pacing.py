"""The game's times: the bot's forty levels, and how a level or a head start follows the results."""

from cardtable.core.errors import BadRecord, quoted
from cardtable.core.words import Message, msg

LEVELS = range(1, 41)
NAMED_LEVELS = {"easy": 8, "normal": 18, "expert": 32}
_SLOWEST_MS, _QUICKEST_MS = 4000, 600

#: How long a layout with nothing open stays on show.
NO_MATCHES_MS = 900
#: A tap this soon after a pile was covered was meant for the card beneath, and costs nothing.
GRACE_MS = 150

#: In Parent and child, how long a new match takes to count for the quicker player.
FIRST_WAIT_MS = 1500
LONGEST_WAIT_MS = 6000
WAIT_STEP_MS = 100

# Even games often end a dozen cards apart, so only a wide margin says much about the players.
_CARDS_PER_STEP = 8
_MOST_STEPS = 5

_LEVELS_BY_NAME = {**{str(level): level for level in LEVELS}, **NAMED_LEVELS}


def level_number(name: str) -> int:
    if name not in _LEVELS_BY_NAME:
        allowed = f"{', '.join(NAMED_LEVELS)} or a number from {LEVELS[0]} to {LEVELS[-1]}"
        raise BadRecord("level", f"must be {allowed}, not {quoted(name)}.")
    return _LEVELS_BY_NAME[name]


def level_name(number: int) -> str:
    """How saves, results and links spell a level. Players see only `level_label`."""
    return next((name for name, named in NAMED_LEVELS.items() if named == number), str(number))


def level_label(number: int) -> Message:
    """Players know a level only by its number, since results move it one or two at a time."""
    return msg("Bot, level {number}", number=number)


def spotting_ms(level: int) -> int:
    """The level's median time to notice a match. Each level is about 5% quicker than the last.

    >>> spotting_ms(1), spotting_ms(2), spotting_ms(40)
    (4000, 3810, 600)
    """
    share = (level - LEVELS[0]) / (LEVELS[-1] - LEVELS[0])
    return round(float(_SLOWEST_MS * (_QUICKEST_MS / _SLOWEST_MS) ** share))


def next_level(level: int, own_cards: int, bots_cards: int) -> int:
    """The bot's level after a game that left the player and the bot holding these many cards."""
    return min(max(level + _steps_ahead(own_cards, bots_cards), LEVELS[0]), LEVELS[-1])


def next_wait_ms(wait_ms: int, own_cards: int, childs_cards: int) -> int:
    """The quicker player's wait after a game that left them and the child holding these many cards."""
    return min(max(wait_ms + WAIT_STEP_MS * _steps_ahead(own_cards, childs_cards), 0), LONGEST_WAIT_MS)


def _steps_ahead(own_cards: int, other_cards: int) -> int:
    """One step for a close game and several for a rout; negative for a loss."""
    steps = min(1 + max(own_cards, other_cards) // _CARDS_PER_STEP, _MOST_STEPS)
    return steps if own_cards < other_cards else -steps


LEVEL_LABELS = {level_name(number): level_label(number) for number in LEVELS}
