"""One try at one step of a lesson. The script moves for the rival, and judges the learner."""

from typing import TypedDict

from cardtable.core.english import english
from cardtable.core.errors import BadRecord, IllegalMove, whole_number
from cardtable.core.lesson import PLAYERS, RIVAL
from cardtable.core.match import Match, make_config
from cardtable.core.round import Step
from cardtable.core.spec import GameSpec
from cardtable.core.words import Message, msg
from cardtable.sessions.judge import Standing, judge
from cardtable.sessions.session import Awaits, Session, Snapshot


class Onward(TypedDict):
    """What is said when a try is over, and the label of the way on."""

    verdict: Message
    label: Message


class LessonFacts(TypedDict):
    """A lesson's `extra` in a snapshot."""

    #: Counted from 0.
    step: int
    steps: int
    aim: Message
    title: Message
    rule: Message
    standing: Standing
    #: The key of a line to point out on the score sheet, in a step that ends the round.
    score_line: str
    onward: Onward
    farewell: list[Message]


class LessonSession(Session):
    def __init__(self, spec: GameSpec, step: int, moves: list[tuple[int, str]] | None = None) -> None:
        """`moves` are those of a try that had begun before the engine restarted."""
        if spec.lesson is None:
            raise BadRecord("game", f"{english(spec.title)} has no lesson.")
        self._lesson = spec.lesson
        self._step = whole_number("step", step, 0, len(self._lesson.exercises) - 1)
        self._exercise = self._lesson.exercises[step]
        match = Match(spec, make_config(spec, PLAYERS, "lesson", None), self._exercise.position)
        for seat, move in moves or []:
            match.play(seat, move)
        super().__init__(match)

    @property
    def standing(self) -> Standing:
        return judge(self._exercise, self.match)

    @property
    def awaits(self) -> Awaits:
        state = self.standing["state"]
        return "move" if state == "task" else "bot" if state == "rival" else "nothing"

    def snapshot(self) -> Snapshot:
        standing = self.standing
        facts = LessonFacts(
            step=self._step,
            steps=len(self._lesson.exercises),
            aim=self._lesson.aim,
            title=self._exercise.title,
            rule=self._exercise.rule,
            standing=standing,
            score_line=self._exercise.score_line,
            onward=self._onward(standing),
            farewell=list(self._lesson.farewell),
        )
        return {**super().snapshot(), "extra": facts}

    def think(self) -> str:
        if self.awaits != "bot":
            raise IllegalMove(msg("It is not the rival's turn."), "not_your_turn")
        return self.standing["move"]

    def play_bot(self) -> list[Step]:
        return self._make_for_bot(RIVAL, self.think())

    def _onward(self, standing: Standing) -> Onward:
        if standing["state"] == "slipped":
            return {"verdict": msg("Not quite."), "label": msg("Try again")}
        label = msg("Finish") if self._step == len(self._lesson.exercises) - 1 else msg("Next")
        return {
            "verdict": msg("Well done!"),
            "label": msg("See the score") if self._exercise.score_line else label,
        }

    def _why_no_coach(self) -> IllegalMove:
        return IllegalMove(msg("A lesson has no hints or undo."), "no_coach")
