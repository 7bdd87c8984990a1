"""The judge of what a learner does in a lesson."""

from copy import deepcopy
from typing import Literal, NotRequired, TypedDict

from cardtable.core.errors import IllegalMove
from cardtable.core.lesson import LEARNER, Cue, Exercise, Task
from cardtable.core.match import Match
from cardtable.core.words import Message


class Standing(TypedDict):
    """How an exercise stands."""

    state: Literal["task", "rival", "slipped", "passed"]
    text: Message | None
    #: The move that should come next.
    move: str
    cues: NotRequired[list[Cue]]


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
        return Standing(state="rival", text=None, move=coming)
    answer = next(move for move in coming.answers if _is_legal(match, move))
    return Standing(state="task", text=coming.ask, move=answer, cues=list(coming.cues))


def _is_legal(match: Match, move: str) -> bool:
    try:
        deepcopy(match).play(LEARNER, move)
    except IllegalMove:
        return False
    return True
