"""The small record of how a finished game went, which outlives its save."""

import json
import zlib
from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from cardtable.core.match import Match
from cardtable.sessions.meta import Meta, Save, origin
from cardtable.sessions.seats import Seat, people

MIXED, PEOPLE, PRACTICE = "mixed", "people", "practice"

#: "played" if people at one device played each other, since there is no telling which of them owns it.
ResultOutcome = Literal["won", "shared", "lost", "played"]


class Ending(TypedDict):
    """What tells one ending of one game from all others."""

    #: The save's.
    id: str
    copy_of: NotRequired[str]
    finished: str
    #: A checksum of the moves. The first release noted none.
    ending: NotRequired[str]


class Result(Ending):
    game: str
    #: The opponents' bot level, "mixed", "practice", or "people" if any was a person.
    level: str
    outcome: ResultOutcome
    #: The player's side's; among people, the winner's.
    score: int
    #: The best score of the other sides.
    against: int
    #: Time at the table, if it is known.
    seconds: float | None
    assisted: bool
    daily: NotRequired[str]
    #: Where several people played, whether each won, by name.
    people: NotRequired[dict[str, bool]]
    #: Where rounds are timed, the quickest that the player won.
    quickest_round_ms: NotRequired[float]


def checksum(value: object) -> str:
    return f"{zlib.crc32(json.dumps(value).encode()):08x}"


def ending_of(save: Save) -> Ending:
    """Enough to find a finished save's result by, without playing the game through."""
    meta = save["meta"]
    return Ending(id=origin(meta), finished=meta["updated"], ending=_moves_checksum(save["moves"]))


def _moves_checksum(moves: Sequence[Sequence[object]]) -> str:
    return checksum([move for _, move in moves] + [seat for seat, _ in moves])


def one_level(levels: set[str]) -> str:
    return next(iter(levels)) if len(levels) == 1 else MIXED


def _level(seat: Seat) -> str:
    return seat["bot"]["level"] if "bot" in seat else PEOPLE


def result_of(match: Match, meta: Meta) -> Result:
    seats, scores, winners = meta["seats"], match.scores, match.winners
    side_of = match.config.side_of
    own_sides = {side_of(seat) for seat in people(seats)}
    outcome: ResultOutcome
    if len(own_sides) == 1:
        (side,) = own_sides
        levels = {_level(seat) for number, seat in enumerate(seats) if side_of(number) != side}
        level = PEOPLE if PEOPLE in levels else one_level(levels)
        outcome = "lost" if side not in winners else "shared" if len(winners) > 1 else "won"
    else:
        side, level, outcome = winners[0], PEOPLE, "played"
    result = Result(
        id=meta["id"],
        game=match.spec.name,
        finished=meta["updated"],
        level=level,
        outcome=outcome,
        score=scores[side],
        against=max(score for other, score in enumerate(scores) if other != side),
        seconds=round(meta["played_ms"] / 1000, 1) if "played_ms" in meta else None,
        assisted=meta["assisted"],
        ending=_moves_checksum([(made.seat, made.move) for made in match.history]),
    )
    named = [(seat["name"], side_of(n) in winners) for n, seat in enumerate(seats) if "bot" not in seat]
    if len(named) > 1:
        result["people"] = dict(named)
    if "daily" in meta:
        result["daily"] = meta["daily"]
    if "copy_of" in meta:
        result["copy_of"] = meta["copy_of"]
    return result
