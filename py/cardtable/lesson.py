"""A lesson: a few positions that each teach one rule, and the judge of what the learner does in them.

A lesson is for two seats under the default rules. Its sentences may use the tokens of `cardtable.prose`.
"""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict

from cardtable.errors import IllegalMove
from cardtable.match import Match
from cardtable.round import View

LEARNER, RIVAL = 0, 1
PLAYERS = 2


@dataclass(frozen=True, kw_only=True)
class Task:
    """One move for the learner to find."""

    ask: str
    #: Whether the learner's view after the move shows that it was done.
    goal: Callable[[View], bool]
    #: Every way to do it, each in one spelling. "Show me" plays the first that is legal.
    answers: Sequence[str]
    #: What to say about another legal move, if there is any.
    slip: str = ""
    #: Said instead if that move has this word in it.
    slips: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """One step of a lesson."""

    title: str
    rule: str
    position: Mapping[str, Any]
    #: Each move in order: a task for the learner, or a move that the rival makes.
    script: Sequence[Task | str]
    praise: str
    #: The key of a line to point out on the score sheet, in a step that ends the round.
    score_line: str = ""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    exercises: Sequence[Exercise]
    #: Paragraphs on what else to know before a first game.
    farewell: Sequence[str]


class Standing(TypedDict):
    """How an exercise stands."""

    state: Literal["task", "rival", "slipped", "passed"]
    text: str
    #: The move that should come next.
    move: str


def judge(exercise: Exercise, match: Match) -> Standing:
    """Call after every move of a match that began at the exercise's position, and stop at a slip."""
    made = len(match.history)
    last = exercise.script[made - 1] if made else None
    if isinstance(last, Task) and not last.goal(match.view(LEARNER)):
        words = match.history[-1].move.replace(",", " ").split()
        slip = next((last.slips[word] for word in words if word in last.slips), last.slip)
        return Standing(state="slipped", text=slip, move="")
    if made == len(exercise.script):
        return Standing(state="passed", text=exercise.praise, move="")
    coming = exercise.script[made]
    if isinstance(coming, str):
        return Standing(state="rival", text="", move=coming)
    answer = next(move for move in coming.answers if _is_legal(match, move))
    return Standing(state="task", text=coming.ask, move=answer)


def _is_legal(match: Match, move: str) -> bool:
    try:
        deepcopy(match).play(LEARNER, move)
    except IllegalMove:
        return False
    return True
