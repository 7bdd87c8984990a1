"""A lesson: a few positions that each teach one rule.

A lesson is for two seats under the default rules.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypedDict

from cardtable.core.round import View
from cardtable.core.words import Message

LEARNER, RIVAL = 0, 1
PLAYERS = 2


class Cue(TypedDict):
    """The next instruction, for a learner who has chosen just these cards, and has staged at least those."""

    say: Message
    chosen: list[str]
    staged: list[str]


def cue(chosen: str, say: Message, staged: str = "") -> Cue:
    return Cue(say=say, chosen=chosen.split(), staged=staged.split())


@dataclass(frozen=True, kw_only=True)
class Task:
    """One move for the learner to find."""

    #: One instruction. If the move takes more, the last of the cues that applies is given in its place.
    ask: Message
    cues: Sequence[Cue] = ()
    #: Whether the learner's view after the move shows that it was done.
    goal: Callable[[View], bool]
    #: Every way to do it, each in one spelling. "Show me" plays the first that is legal.
    answers: Sequence[str]
    #: What to say about another legal move, if there is any.
    slip: Message | None = None
    #: Said instead if that move has this word in it.
    slips: Mapping[str, Message] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """One step of a lesson."""

    title: Message
    rule: Message
    position: Mapping[str, Any]
    #: Each move in order: a task for the learner, or a move that the rival makes.
    script: Sequence[Task | str]
    praise: Message
    #: The key of a line to point out on the score sheet, in a step that ends the round.
    score_line: str = ""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    #: How the game is won, which is told before the first step.
    aim: Message
    exercises: Sequence[Exercise]
    #: Paragraphs on what else to know before a first game.
    farewell: Sequence[Message]
