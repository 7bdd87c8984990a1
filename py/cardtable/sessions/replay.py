"""Finished rounds, gone through again with every card face up, and the coach's review of them."""

import json
from functools import cached_property
from typing import TypedDict

from cardtable.core.errors import BadRecord, IllegalMove, whole_number
from cardtable.core.match import Match
from cardtable.core.round import Step
from cardtable.core.words import Message, listed, msg, player, plural, sense, side
from cardtable.sessions.meta import Save
from cardtable.sessions.session import Awaits, Session, Snapshot
from cardtable.sessions.sight import ShownAdvice, Viewer, shown_advice

_MOMENTS_PER_PERSON = 5
_ROUND_WORDS = {
    "hand": (sense("a round", "Hand"), msg("Go back to the start of a hand"), msg("Go to the next hand")),
    "round": (msg("Round"), msg("Go back to the start of a round"), msg("Go to the next round")),
    "game": (sense("a round", "Game"), msg("Go back to the start of a game"), msg("Go to the next game")),
}


class ReplayFacts(TypedDict):
    """A replay's `extra` in a snapshot."""

    length: int
    #: Whether the game goes on, so that its deal is still a secret.
    goes_on: bool
    #: For each round, how many moves had been made when it began, and its title.
    rounds: list[tuple[int, Message]]
    #: What to call the list of those, and the ways back and on through it.
    round_words: tuple[Message, Message, Message]
    #: What to say on arriving at this place.
    narration: Message


class Moment(TypedDict):
    """A decision that the coach would have made differently."""

    #: How many moves came before it.
    move_count: int
    seat: int
    round: int
    #: In the game's own points.
    cost: float
    #: The cost as a label, with when it was, and as a sentence.
    heading: Message
    verdict: Message
    played: Message
    #: That move and the better one, each as a line to show.
    chose: Message
    instead: Message
    better: ShownAdvice


class ReviewProgress(TypedDict):
    done: int
    total: int
    #: How far it has come, and what to say of it if it ends here.
    progress: Message
    ending: Message | None
    #: What to announce once it is complete.
    ready: Message | None
    #: Each person's costliest decisions so far, the worst first.
    moments: list[Moment]


class Replay(Session):
    def __init__(self, match: Match, may_go_on: bool = False) -> None:
        """With `may_go_on`, an unfinished game is cut off after its last finished round."""
        super().__init__(match)
        self.goes_on = not match.winners
        if self.goes_on and not (may_go_on and match.sheets):
            raise BadRecord("moves", "the game is not finished.", msg("The game in it is not finished."))
        if match.round.score is None:
            match.rewind(len(match.history) - len(match.round_history) - 1)
        #: Where the review begins. In a game that goes on, it is of the latest round alone.
        self.reviewed_from = len(match.history) - len(match.round_history) if self.goes_on else 0
        self._whole = super().save()
        self.script = list(self.match.history)
        self.hides_hands = False
        self.looking = self.people[0] if self.people else 0

    @property
    def awaits(self) -> Awaits:
        return "nothing"

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.looking, sees_all=True)

    def snapshot(self) -> Snapshot:
        snapshot = super().snapshot()
        deals = [count for count, made in enumerate(self.script, 1) if made.move == "deal"]
        title = self.match.spec.round_title
        facts = ReplayFacts(
            length=len(self.script),
            goes_on=self.goes_on,
            rounds=[
                (start, title(number)) for number, start in enumerate([0, *deals], self.match.first_round)
            ],
            round_words=_ROUND_WORDS[self.match.spec.round_word],
            narration=self._narration(),
        )
        return {**snapshot, "extra": facts}

    def save(self) -> Save:
        return self._whole

    def seek(self, move_count: int, seat: int) -> list[Step]:
        """Goes to when so many moves had been made. Returns the last one's steps, if it went forward."""
        whole_number("move_count", move_count, 0, len(self.script))
        self.looking = self.match.checked_seat(seat)
        if move_count < len(self.match.history):
            self.match.rewind(move_count)
        steps: list[Step] = []
        for made in self.script[len(self.match.history) : move_count]:
            steps = self.match.play(made.seat, made.move)
        return steps

    @cached_property
    def review(self) -> "Review":
        """On a replay of its own, so that this one stays put. It is kept for someone who comes back."""
        key = json.dumps(self._whole)
        if key not in _latest_review:
            _latest_review.clear()
            _latest_review[key] = Review(Replay(self._copy_of_match(), may_go_on=True))
        return _latest_review[key]

    def _narration(self) -> Message:
        winners = [side(number) for number in self.match.winners]
        if len(winners) > 1:
            return msg("The game is over. It went to {sides}.", sides=listed(winners))
        if winners:
            ending = msg("The game is over. It went to {side}.", side=winners[0])
            return ending.for_you(side=msg("The game is over. It went to you."))
        said = (step.say for step in reversed(self.match.round.steps) if step.say)
        return next(said, msg("The cards are dealt."))

    def _copy_of_match(self) -> Match:
        match = Match(self.match.spec, self.match.config, self.match.position)
        match.meta = self.match.meta
        for made in self.script:
            match.play(made.seat, made.move)
        return match

    def _why_no_coach(self) -> IllegalMove:
        return IllegalMove(msg("A replay has no hints or undo."), "no_coach")


class Review:
    """The coach's look at each decision that people made, from their own view, one at a time."""

    def __init__(self, replay: Replay) -> None:
        coach = replay.match.spec.coach
        if coach is None:
            raise IllegalMove(msg("{game} has no review.", game=replay.match.spec.title), "no_coach")
        self._coach = coach
        self._replay = replay
        self._decisions = [
            count
            for count, made in enumerate(replay.script)
            if count >= replay.reviewed_from and made.seat in replay.people and made.move != "deal"
        ]
        self._done = 0
        self._found: list[Moment] = []

    def advance(self) -> ReviewProgress:
        """Looks at the next decision, if any is left."""
        if self._done < len(self._decisions):
            self._look_at(self._decisions[self._done])
            self._done += 1
        worst_first = sorted(self._found, key=lambda moment: -moment["cost"])
        moments = [
            moment
            for seat in self._replay.people
            for moment in [each for each in worst_first if each["seat"] == seat][:_MOMENTS_PER_PERSON]
        ]
        done, total = self._done, len(self._decisions)
        progress = plural(
            "The coach has looked at {done} of {count} decision.",
            "The coach has looked at {done} of {count} decisions.",
            total,
            done=done,
        )
        ready = plural(
            "The review is ready: {count} decision to look at.",
            "The review is ready: {count} decisions to look at.",
            len(moments),
        )
        return {
            "done": done,
            "total": total,
            "progress": progress,
            "ending": _ending(done, total, len(moments)),
            "ready": ready if done == total else None,
            "moments": moments,
        }

    def _look_at(self, move_count: int) -> None:
        made, match = self._replay.script[move_count], self._replay.match
        self._replay.seek(move_count, made.seat)
        if mistake := self._coach.review(match.view(made.seat), made.move):
            chose = msg("{player} chose: {move}", player=player(made.seat), move=mistake.played)
            moment = Moment(
                move_count=move_count,
                seat=made.seat,
                round=match.round.number,
                cost=mistake.cost,
                heading=self._heading(made.seat, mistake.cost),
                verdict=_verdict(made.seat, mistake.cost),
                played=mistake.played,
                chose=chose.for_you(player=msg("You chose: {move}")),
                instead=msg("Better: {move}", move=mistake.better.action),
                better=shown_advice(mistake.better),
            )
            self._found.append(moment)

    def _heading(self, seat: int, cost: float) -> Message:
        match = self._replay.match
        places = {"round": match.spec.round_title(match.round.number), "cost": _price(cost)}
        if len(self._replay.people) > 1:
            return msg("{player}, {round}: {cost}", player=player(seat), **places)
        return msg("{round}: {cost}", **places)


def _ending(done: int, total: int, found: int) -> Message | None:
    if done < total:
        return plural(
            "Stopped after {done} of {count} decision. Open Review again to go on.",
            "Stopped after {done} of {count} decisions. Open Review again to go on.",
            total,
            done=done,
        )
    return None if found else msg("Well played. The coach found no move that was clearly better.")


def _price(cost: float) -> Message:
    if cost < 1:
        return msg("under a point")
    return plural("about {count} point", "about {count} points", _nearest(cost))


def _verdict(seat: int, cost: float) -> Message:
    if cost < 1:
        verdict = msg("{player}’s move cost under a point.", player=player(seat))
        return verdict.for_you(player=msg("Your move cost under a point."))
    points = _nearest(cost)
    return plural(
        "{player}’s move cost about {count} point.",
        "{player}’s move cost about {count} points.",
        points,
        player=player(seat),
    ).for_you(
        player=plural("Your move cost about {count} point.", "Your move cost about {count} points.", points)
    )


def _nearest(cost: float) -> int:
    """A half goes up, where `round` would go to the even number."""
    return int(cost + 0.5)


_latest_review: dict[str, Review] = {}
