"""What follows from a finished game: the next level or wait, personal bests, and the match's result."""

from collections.abc import Sequence

from cardtable.games.california_speed import pacing
from cardtable.games.california_speed.race import Race
from cardtable.games.california_speed.terms import TimedGame, read_games
from cardtable.sessions.result import PEOPLE, PRACTICE, Result, one_level

#: A median of fewer covers than this is luck.
_FEWEST_COVERS = 8


def median(times: Sequence[int]) -> float | None:
    ordered = sorted(times)
    return (ordered[(len(times) - 1) // 2] + ordered[len(times) // 2]) / 2 if times else None


def follow_result(race: Race) -> None:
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


def timed_result(result: Result, race: Race) -> Result:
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


def _timed_games(race: Race) -> list[TimedGame]:
    """The match's finished games that were timed. The latest may still be only in its tally."""
    games, tally = {game["round"]: game for game in read_games(race.extra.get("games"))}, race.tally
    if "outcome" in tally and tally["round"] not in games:
        level = race.played_level
        is_practice = tally.get("practised") or race.terms["practice"]
        name = PRACTICE if is_practice else pacing.level_name(level) if level else ""
        games[tally["round"]] = {"round": tally["round"], "level": name, "ms": tally["elapsed_ms"]}
    return list(games.values())


def marks(race: Race) -> dict[str, dict[str, float | None]]:
    """What the game that has just ended offers as personal bests, by which way is better."""
    if len(race.people) != 1 or race.meta["assisted"]:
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
        "highest": {"level": race.played_level if has_won else None},
    }
