"""What follows from a finished game: the next level or wait, personal bests, and the match's result."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardtable.core.parsing import as_dict, as_list
from cardtable.core.spec import USUAL_LEVEL
from cardtable.games.california_speed import pacing
from cardtable.games.california_speed.terms import TimedGame, read_games
from cardtable.saves.device import Device
from cardtable.saves.preferences import merge_bests
from cardtable.sessions.result import PEOPLE, Result, one_level
from cardtable.sessions.seats import alone_against

if TYPE_CHECKING:
    from cardtable.games.california_speed.session import SpeedSession

PRACTICE = "practice"
#: A median of fewer covers than this is luck.
_FEWEST_COVERS = 8


def median(times: Sequence[int]) -> float | None:
    ordered = sorted(times)
    return (ordered[(len(times) - 1) // 2] + ordered[len(times) // 2]) / 2 if times else None


def follow_result(race: "SpeedSession") -> None:
    """Notes the game that has just ended, and moves the bot's level or the parent's wait for the next."""
    tally, terms, level = race.tally, race.terms, race.level
    tally["outcome"] = {"level": level, "wait_ms": terms["wait_ms"]}
    race.keep(tally=tally, games=_timed_games(race))
    left = race.match.round.hand_sizes()
    if level and race.bot_seat is not None and terms["follow"] and not tally.get("practised"):
        race.keep(level=pacing.next_level(level, left[1 - race.bot_seat], left[race.bot_seat]))
    if terms["family"]:
        parent = terms["parent"]
        race.keep(wait_ms=pacing.next_wait_ms(terms["wait_ms"], left[parent], left[1 - parent]))


def keep_progress(race: "SpeedSession", device: Device) -> None:
    """Keeps a finished game's personal bests, and its level or wait for the next set-up."""
    tally, game = race.tally, race.match.spec.name
    if "outcome" not in tally:
        return
    beaten = [] if race.meta["assisted"] else merge_bests(device, game, _marks(race))
    tally["outcome"].setdefault("records", beaten)
    # Someone else chose the level of a link or a daily deal.
    if "link" in race.meta or "daily" in race.meta:
        return
    setup = as_dict(device.read(f"setup.{game}"))
    seats = [as_dict(seat) for seat in as_list(setup.get("seats")) or alone_against(USUAL_LEVEL, 2)]
    if race.bot_seat is not None and "level" in race.extra:
        reached = race.level_of(race.bot_seat)
        seats = [seat if seat.get("level") is None else {**seat, "level": reached} for seat in seats]
        device.write(f"setup.{game}", {**setup, "seats": seats})
    elif race.terms["family"]:
        extra = {**as_dict(setup.get("extra")), "wait_ms": race.terms["wait_ms"]}
        device.write(f"setup.{game}", {**setup, "seats": seats, "extra": extra})


def timed_result(result: Result, race: "SpeedSession") -> Result:
    """The result with the levels that were really played, and the same times as the personal bests."""
    games, sheets, first = _timed_games(race), race.match.sheets, race.match.first_round
    is_complete = len(games) == len(sheets)
    if is_complete:
        result["seconds"] = sum(game["ms"] for game in games) / 1000
    if result["level"] == PEOPLE:
        return result
    # Where a game's level is unknown, it is taken to be the one at which the match began.
    result["level"] = one_level(
        {game["level"] for game in games} | (set() if is_complete else {result["level"]})
    )
    won = [first + index for index, (line,) in enumerate(sheets) if line.points[race.people[0]]]
    # A game from a position may be only a few cards long.
    times = [
        g["ms"] for g in games if g["round"] in won and not (race.match.position and g["round"] == first)
    ]
    if times:
        result["quickest_round_ms"] = min(times)
    return result


def _timed_games(race: "SpeedSession") -> list[TimedGame]:
    """The match's finished games that were timed. The latest may still be only in its tally."""
    games, tally = {game["round"]: game for game in read_games(race.extra.get("games"))}, race.tally
    if "outcome" in tally and tally["round"] not in games:
        level = tally["outcome"].get("level")
        is_practice = tally.get("practised") or race.terms["practice"]
        name = PRACTICE if is_practice else pacing.level_name(level) if level else ""
        games[tally["round"]] = {"round": tally["round"], "level": name, "ms": tally["elapsed_ms"]}
    return list(games.values())


def _marks(race: "SpeedSession") -> dict[str, dict[str, float | None]]:
    if len(race.people) != 1:
        return {}
    match, tally, (seat,) = race.match, race.tally, race.people
    has_won = not match.round.hand_sizes()[seat]
    is_whole_game = not (match.position and tally["round"] == match.first_round)
    reactions = tally["reactions"][seat]
    return {
        "lowest": {
            "time": tally["elapsed_ms"] if has_won and is_whole_game else None,
            "reaction": median(reactions) if len(reactions) >= _FEWEST_COVERS else None,
        },
        "highest": {"level": tally["outcome"].get("level") if has_won else None},
    }
