"""Something that a person may do at a table: its words, what to ask first, and the request that does it."""

from typing import Any, Literal, NotRequired, TypedDict

from cardtable.core.words import Message


class Blank(TypedDict):
    """Its answer goes in the request as `text`."""

    label: Message
    value: NotRequired[str]
    longest: NotRequired[int]
    #: Each answer with its words, if it is chosen and not typed.
    choices: NotRequired[list[tuple[str, Message]]]


class Question(TypedDict):
    title: Message
    yes: Message
    no: NotRequired[Message]
    blank: NotRequired[Blank]
    text: NotRequired[Message]
    warning: NotRequired[Message]
    #: A table's code, to be read out or noted down.
    code: NotRequired[str]


Changing = Literal["change_person", "change_table", "change_seat", "change_game"]


class Offer(TypedDict):
    label: Message
    op: Changing
    args: dict[str, Any]
    question: Question | None


def offer(label: Message, op: Changing, question: Question | None = None, **args: object) -> Offer:
    return {"label": label, "op": op, "args": args, "question": question}
