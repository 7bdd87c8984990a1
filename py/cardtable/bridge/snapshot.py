"""What the page may know of a game: a seat's view, the zones as that seat sees them, and the log."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cardtable.bridge import undo
from cardtable.cards import in_order
from cardtable.match import Match
from cardtable.round import SeenBy, Step, Zone

_LOG_LINES = 120


@dataclass(frozen=True)
class Viewer:
    """Who is looking: a seat, or None for an onlooker such as the cover screen."""

    seat: int | None = None
    #: Other seats whose hands are played open.
    open: Sequence[int] = ()
    #: For replays: every card is face up.
    all: bool = False

    def sees(self, seen_by: SeenBy) -> bool:
        return self.all or seen_by is None or any(s == self.seat or s in self.open for s in seen_by)


def snapshot(match: Match, viewer: Viewer) -> dict[str, Any]:
    view = match.view(viewer.seat)
    seat = viewer.seat
    return {
        "view": view,
        "facts": match.spec.facts(view),
        "zones": {name: _seen(zone, viewer) for name, zone in match.round.zones().items()},
        "log": [step.say for step in match.round.steps if step.say][-_LOG_LINES:],
        "sheets": [[line._asdict() for line in sheet] for sheet in match.sheets],
        "round_over": match.round.score is not None,
        "can_take_back": seat is not None and undo.can_take_back(match, seat),
        "can_undo": seat is not None and undo.last_decision(match, seat) is not None,
    }


def events(steps: Sequence[Step], viewer: Viewer) -> list[dict[str, Any]]:
    """The steps, with null for each card that the viewer did not see."""
    return [
        {
            "from": step.source,
            "to": step.target,
            "cards": list(step.cards) if viewer.sees(step.seen_by) else [None] * len(step.cards),
            "say": step.say,
            "pace": step.pace,
        }
        for step in steps
    ]


def _seen(zone: Zone, viewer: Viewer) -> Sequence[str | None]:
    if viewer.sees(zone.seen_by):
        return in_order(zone.cards) if zone.seen_by else list(zone.cards)
    known = in_order((Counter(zone.shown) & Counter(zone.cards)).elements()) if zone.shown else []
    return [*known, *[None] * (len(zone.cards) - len(known))]
