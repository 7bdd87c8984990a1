"""What the players are told of a game that has ended."""

from collections.abc import Sequence
from typing import TypedDict

from cardtable.core.controls import BLANK, Control
from cardtable.core.words import Message, Place, clock, msg, player, plural
from cardtable.games.california_speed.controls import next_wait, seconds
from cardtable.games.california_speed.moves import REDEAL
from cardtable.games.california_speed.outcome import median
from cardtable.games.california_speed.race import Race
from cardtable.games.california_speed.round import SEATS


class Report(TypedDict):
    #: Who went out, as it is called over the piles, and as a sentence with the time.
    call: Message
    verdict: Message
    level_news: Message | None
    #: Each label, with a figure for each seat.
    rows: list[tuple[Message, list[Place]]]
    #: What may be changed for the next game.
    controls: list[Control]


def report_of(race: Race) -> Report:
    seat, terms = race.match.round.hand_sizes().index(0), race.terms
    outcome = race.tally.get("outcome")
    last_wait = outcome["wait_ms"] if outcome else terms["wait_ms"]
    return Report(
        call=msg("{player} went out!", player=player(seat)).for_you(player=msg("You went out!")),
        verdict=_verdict(player(seat), race.tally["elapsed_ms"]),
        level_news=_level_news(race),
        rows=[(label, list(figures)) for label, figures in _rows(race)],
        controls=[next_wait(terms, last_wait)] if terms["family"] else [],
    )


def _verdict(winner: Message, elapsed_ms: int) -> Message:
    if not elapsed_ms:
        return msg("{player} went out.", player=winner).for_you(player=msg("You went out."))
    timed = msg("{player} went out in {time}.", player=winner, time=clock(elapsed_ms))
    return timed.for_you(player=msg("You went out in {time}."))


def _rows(race: Race) -> list[tuple[Message, Sequence[Place]]]:
    match, tally = race.match, race.tally
    covered_by = [made.seat for made in match.round_history if made.move != REDEAL]
    usual = map(median, tally["reactions"])
    rows: list[tuple[Message, Sequence[Place]]] = [
        (msg("Cards left"), match.round.hand_sizes()),
        (msg("Covers made"), [covered_by.count(seat) for seat in SEATS]),
        (msg("Median reaction"), [BLANK if time is None else seconds(time, 2) for time in usual]),
        (msg("Wrong taps"), tally["wrong"]),
    ]
    games = plural("Games ({count} to win)", "Games ({count} to win)", match.config.rules["wins"])
    return rows if match.winners else [*rows, (games, match.scores)]


def _level_news(race: Race) -> Message | None:
    old, new = race.played_level, race.level
    if race.bot_seat is None or not old or not new or race.terms["practice"]:
        return None
    bot = player(race.bot_seat)
    if new > old:
        return msg("{bot} speeds up to match you: level {old} to level {new}.", bot=bot, old=old, new=new)
    if new < old:
        return msg("{bot} slows down to match you: level {old} to level {new}.", bot=bot, old=old, new=new)
    return msg("{bot} stays at level {number}.", bot=bot, number=new)
