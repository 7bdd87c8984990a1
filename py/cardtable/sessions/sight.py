"""What a viewer may know of a match: a seat's view, the zones and steps as they see them, and the log."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict, cast

from cardtable.core.bots import Advice
from cardtable.core.cards import in_order
from cardtable.core.match import Match
from cardtable.core.options import Rules
from cardtable.core.round import Pace, SeenBy, Step, Zone
from cardtable.core.words import Message

_LOG_LINES = 120


class Viewer(NamedTuple):
    """Who is looking: a seat, or None for an onlooker such as the cover screen."""

    seat: int | None = None
    #: Other seats whose hands are played open.
    open_hands: Sequence[int] = ()
    #: For replays: every card is face up.
    sees_all: bool = False

    def sees(self, seen_by: SeenBy) -> bool:
        return (
            self.sees_all or seen_by is None or any(s == self.seat or s in self.open_hands for s in seen_by)
        )


class SheetLine(TypedDict):
    key: str
    label: Message
    points: list[int]
    details: list[Message | None]


class CommonView(TypedDict):
    """The keys that every game's view has. The game's own come beside them."""

    rules: Rules
    seat: int | None
    sides: list[list[int]]
    round: int
    dealer: int
    to_move: list[int]
    legal_moves: list[str]
    moves: list[tuple[int, str]]
    hand_sizes: list[int]
    scores: list[int]
    winners: list[int]


class Sight(TypedDict):
    view: CommonView
    #: The game's own. A `round_note` in it is shown above a round's scores.
    facts: Any
    #: None is a face-down card.
    zones: dict[str, list[str | None]]
    log: list[Message]
    sheets: list[list[SheetLine]]
    round_over: bool


class SeenStep(TypedDict):
    source: str | None
    target: str | None
    #: None for each card that the viewer did not see.
    cards: list[str | None]
    say: Message | None
    pace: Pace


class ShownAdvice(TypedDict):
    move: str
    action: Message
    reason: Message
    cards: list[str]


def shown_advice(advice: Advice) -> ShownAdvice:
    return {"move": advice.move, "action": advice.action, "reason": advice.reason, "cards": [*advice.cards]}


def sight(match: Match, viewer: Viewer) -> Sight:
    view = match.view(viewer.seat)
    logged = match.round.steps if match.spec.has["log"] else []
    return {
        "view": cast(CommonView, view),
        "facts": match.spec.facts(view),
        "zones": {name: _seen(zone, viewer) for name, zone in match.round.zones().items()},
        "log": [step.say for step in logged if step.say][-_LOG_LINES:],
        "sheets": [
            [
                SheetLine(key=k, label=label, points=[*points], details=[*how])
                for k, label, points, how in sheet
            ]
            for sheet in match.sheets
        ],
        "round_over": match.round.score is not None,
    }


def seen_steps(steps: Sequence[Step], viewer: Viewer) -> list[SeenStep]:
    return [
        {
            "source": step.source,
            "target": step.target,
            "cards": [*step.cards] if viewer.sees(step.seen_by) else [None] * len(step.cards),
            "say": step.say,
            "pace": step.pace,
        }
        for step in steps
    ]


def _seen(zone: Zone, viewer: Viewer) -> list[str | None]:
    if viewer.sees(zone.seen_by):
        return [*(in_order(zone.cards) if zone.seen_by else zone.cards)]
    known = in_order((Counter(zone.shown) & Counter(zone.cards)).elements()) if zone.shown else []
    return [*known, *[None] * (len(zone.cards) - len(known))]
