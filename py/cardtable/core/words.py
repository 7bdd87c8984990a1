"""What the engine says, as data that each reader puts into their own language.

`msg`, `plural` and `sense` take literal English, which Babel extracts into the catalogue. A message is a
whole sentence or label with named places. The page words it in js/words/, and `cardtable.core.english` does
for the terminal and the API.
"""

from collections.abc import Iterable
from typing import Any, NoReturn, Self, TypeAlias


class Message(dict[str, Any]):
    """A dict, so that it crosses the bridge as it is. It is never changed once it has been handed on."""

    __slots__ = ()

    def for_you(self, **instead: "Message") -> Self:
        """Gives the sentence for a reader who is the player or side in a place. It has the same places.

        >>> from cardtable.core.english import english
        >>> dealt = msg("{player} dealt.", player=player(1)).for_you(player=msg("You dealt."))
        >>> english(dealt, ["You", "Ana"]), english(dealt, ["Ana", "You"])
        ('Ana dealt.', 'You dealt.')
        """
        self["you"] = instead
        return self

    def __format__(self, _: str) -> NoReturn:
        raise TypeError("A message goes in a place of another, and is never pasted into English.")

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self.get("text"))


#: What fills a place. A string is never translated, and a number is spelled in the reader's way.
Place: TypeAlias = Message | str | int | float


def msg(text: str, /, **places: Place) -> Message:
    return Message(text=text, places=places) if places else Message(text=text)


def plural(one: str, many: str, count: int, /, **places: Place) -> Message:
    """The form that suits the count, which fills the place `count`."""
    return Message(text=one, plural=many, places={"count": count, **places})


def sense(context: str, text: str, /, **places: Place) -> Message:
    """For English that has several meanings. The context tells a translator which this is."""
    return Message(msg(text, **places), context=context)


def player(seat: int) -> Message:
    """The engine knows no names. The reader has them."""
    return Message(player=seat)


def person(name: str) -> Message:
    """A name as it is stored, which may be one of ours, such as "Player 2"."""
    return Message(person=name)


def side(number: int) -> Message:
    return Message(side=number)


def company(seats: Iterable[int]) -> Message:
    """Several players, with the reader first. `for_you` applies if the reader is among them."""
    return Message(company=list(seats))


def card(code: str) -> Message:
    return Message(card=code)


def cards(codes: Iterable[str]) -> Message:
    return listed(map(card, codes))


def typed(text: str) -> Message:
    """Someone's own words, such as the name of their rules."""
    return Message(typed=text)


def decimal(number: float, decimals: int) -> Message:
    return Message(decimal=number, decimals=decimals)


def percent(share: float) -> Message:
    return Message(percent=share)


def clock(milliseconds: float) -> Message:
    """A time played, such as 6:05."""
    return Message(clock=milliseconds)


def listed(items: Iterable[Place]) -> Message:
    """A, B and C."""
    return Message(all=list(items))


def either(items: Iterable[Place]) -> Message:
    """A, B or C."""
    return Message(either=list(items))


def in_a_row(items: Iterable[Place]) -> Message:
    """With spaces between: whole sentences, or cards as they lie."""
    return Message(row=list(items))


def capitalised(message: Message) -> Message:
    return Message(capitalised=message)
