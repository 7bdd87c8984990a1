"""`cardtable arena`: how often one bot beats another."""

import os
import sys
from argparse import ArgumentParser, Namespace
from statistics import fmean, median

from cardtable.arena.contest import Contest, Named, Tally, outcomes
from cardtable.core.english import english
from cardtable.core.errors import BadRecord, whole_number
from cardtable.games import find_game
from cardtable.terminal import setup

_MOST_GAMES = 1_000_000
_MOST_JOBS = 256
_PROGRESS_LINES = 10


def add_arguments(parser: ArgumentParser) -> None:
    setup.add_arguments(parser)
    parser.add_argument("a", metavar="A", help="a level, or file.py:function from a view to a move")
    parser.add_argument("b", metavar="B", help="its opponent, named in the same way")
    parser.add_argument("--games", type=int, default=200, metavar="N", help="an even number (default: 200)")
    parser.add_argument("--jobs", type=int, metavar="N", help="cores to use (default: all)")
    parser.set_defaults(seed="arena")


def run(given: Namespace) -> None:
    spec = find_game(given.game)
    config = setup.read_config(spec, given)
    games = whole_number("games", given.games, 2, _MOST_GAMES)
    if games % 2:
        raise BadRecord("games", f"must be even, because each seed is played twice, not {games}.")
    jobs = (os.cpu_count() or 1) if given.jobs is None else whole_number("jobs", given.jobs, 1, _MOST_JOBS)
    entrants = Named(spec.name, given.a), Named(spec.name, given.b)
    for entrant in entrants:
        entrant("")  # A wrong name is refused before any work starts.

    tally = Tally()
    for outcome in outcomes(
        Contest(spec.name, config.players, config.rules, entrants, config.seed), games, jobs
    ):
        tally.add(outcome)
        _show_progress(tally, games)

    low, high = tally.interval
    print(f"{english(spec.title)}, {config.players} players, {games:,} games, seed {config.seed}")
    print(f"{given.a} won {tally.rate:.1%} against {given.b} (95% interval {low:.1%} to {high:.1%})")
    print(f"Mean lead in points: {tally.lead / games:+,.2f}")
    for name, seconds in zip((given.a, given.b), tally.seconds, strict=True):
        print(f"Time per move for {name}: {_times(seconds)}")


def _show_progress(tally: Tally, games: int) -> None:
    line = f"{tally.games:,} of {games:,} games: {tally.rate:6.1%}"
    if sys.stderr.isatty():
        print(line if tally.games < games else " " * len(line), end="\r", file=sys.stderr, flush=True)
    elif tally.games % max(1, games // _PROGRESS_LINES) == 0:
        print(line, file=sys.stderr, flush=True)


def _times(seconds: list[float]) -> str:
    if not seconds:
        return "it made none"
    ms = sorted(1000 * second for second in seconds)
    slow = ms[len(ms) * 99 // 100]
    return f"mean {fmean(ms):.2f} ms, median {median(ms):.2f} ms, 99th percentile {slow:.2f} ms"
