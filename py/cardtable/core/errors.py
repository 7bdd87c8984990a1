"""The two ways in which the engine says no."""

import reprlib

from cardtable.core.english import english
from cardtable.core.words import Message, Place, msg, typed

NOT_OURS = msg("It is not a Card Table backup or saved game.")

_FIELDS_IN_WORDS = {
    "format": NOT_OURS,
    "game": msg("It is for a game that this version of Card Table does not have."),
    "seed": msg("Its deal code is missing or damaged."),
    "rules": msg("Its house rules are damaged."),
    "position": msg("Its starting cards are damaged."),
    "moves": msg("Its list of moves is damaged."),
}


class IllegalMove(ValueError):
    """A refused move. The message is for the player; `code` is a stable word for programs."""

    def __init__(self, words: Message, code: str = "illegal") -> None:
        super().__init__(words, code)
        self.words = words
        self.code = code

    def __str__(self) -> str:
        """Worded only when read, since bots try many moves that are refused."""
        return english(self.words)


class BadRecord(ValueError):
    """A bad argument, rule, position or record. `field` names the part at fault."""

    def __init__(self, field: str, problem: str, plain: Message | None = None) -> None:
        super().__init__(field, problem)
        self.field = field
        self.problem = problem
        #: The same for a player, where the field's usual words will not do.
        self.plain = plain

    def __str__(self) -> str:
        return f"{self.field}: {self.problem}"

    @property
    def for_players(self) -> Message:
        """What is wrong with a file, a link or a set-up, for someone who has never seen inside one."""
        return self.plain or _FIELDS_IN_WORDS.get(self.field.partition(".")[0], msg("It is damaged."))


def quoted(value: object) -> str:
    """Someone's input, cut short enough to repeat in a message."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"


def whole_number(field: str, value: object, lowest: int, highest: int) -> int:
    """The value, if it is an integer in range. True and 1.0 are not integers here."""
    if type(value) is not int or not lowest <= value <= highest:
        allowed = str(lowest) if lowest == highest else f"a whole number from {lowest} to {highest}"
        raise BadRecord(
            field, f"must be {allowed}, not {quoted(value)}.", _range(field, value, lowest, highest)
        )
    return value


def _range(field: str, value: object, lowest: int, highest: int) -> Message | None:
    places: dict[str, Place] = {"lowest": lowest, "highest": highest, "given": typed(quoted(value))}
    if field == "seat":
        return msg("The seat must be a whole number from {lowest} to {highest}, not {given}.", **places)
    if field == "invite":
        return msg(
            "Each invited seat must be a whole number from {lowest} to {highest}, not {given}.", **places
        )
    return None
