"""The rules as players read them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from cardtable.core.words import Message


@dataclass(frozen=True)
class Rule:
    """One paragraph."""

    text: Message
    #: True where published rules are silent or loose and this is Card Table's choice.
    ours: bool = False
    #: A row of captions, each followed by its cards.
    example: Sequence[tuple[Message, str]] = ()
    #: Whether the one page for a table of real cards has it, or what that says instead.
    on_paper: bool | Message = True


@dataclass(frozen=True)
class Section:
    title: Message
    rules: Sequence[Rule]


class PrintedTable(TypedDict):
    """On a printed page. The first cell of a row says what it is, and None is a cell to write in."""

    #: Each heading after the first is over an equal share of the columns.
    head: list[Message]
    rows: list[list[Message | None]]


@dataclass(frozen=True, kw_only=True)
class Handout:
    """What a game's printed pages have besides its rulebook and its scorer's lines."""

    #: Above the rules, across the page; and after them.
    rounds: Sequence[PrintedTable] = ()
    points: Sequence[PrintedTable] = ()
    #: None if the game goes on to a total.
    round_count: int | None = None
    #: By round, for a score sheet's headings.
    round_notes: Sequence[Message] = ()
    #: What a score sheet's lines leave unsaid.
    score_notes: Sequence[Message] = ()
