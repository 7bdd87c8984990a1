"""A game's statistics as they are shown: which figures, in which order and under which words."""

from collections.abc import Sequence
from typing import TypedDict

from cardtable.core.controls import BLANK, FigureTable
from cardtable.core.spec import GameSpec
from cardtable.core.words import Message, Place, clock, msg, percent, person, sense
from cardtable.saves.figures import Breakdown, OpponentFigures, game_statistics
from cardtable.sessions.result import Result

_PLAYED, _WON, _BEST_STREAK = sense("games", "Played"), sense("games", "Won"), msg("Best streak")


class TitledTable(FigureTable):
    title: Message
    note: Message | None


class Count(TypedDict):
    """The unaided games, or the assisted ones."""

    label: Message
    #: Empty if there are no such games.
    headlines: list[tuple[Message, Place]]
    #: The latest that could be won or lost, the oldest first.
    recent: list[Result]
    tables: list[TitledTable]


class StatisticsPage(TypedDict):
    counts: dict[str, Count]
    #: Which to show until the player chooses.
    usual: str


def statistics_page(spec: GameSpec, results: Sequence[Result]) -> StatisticsPage:
    """From the results of all games, the oldest first."""
    figures = game_statistics(spec, results)
    unaided, assisted = figures["unaided"], figures["assisted"]
    counts = {
        "unaided": _count(spec, unaided, msg("Unaided ({number})", number=unaided["overall"]["played"])),
        "assisted": _count(spec, assisted, msg("Assisted ({number})", number=assisted["overall"]["played"])),
    }
    return {"counts": counts, "usual": figures["usual"]}


def _count(spec: GameSpec, breakdown: Breakdown, label: Message) -> Count:
    overall = breakdown["overall"]
    if not overall["played"]:
        return {"label": label, "headlines": [], "recent": [], "tables": []}
    headlines: list[tuple[Message, Place]] = [
        (_PLAYED, overall["played"]),
        (_WON, BLANK if overall["share_won"] is None else percent(overall["share_won"])),
        (msg("Wins in a row"), overall["streak"]),
        (_BEST_STREAK, overall["best_streak"]),
    ]
    tables = [table for table in (_by_opponent(spec, breakdown), _by_person(breakdown)) if table["rows"]]
    return {"label": label, "headlines": headlines, "recent": breakdown["recent"], "tables": tables}


def _by_opponent(spec: GameSpec, breakdown: Breakdown) -> TitledTable:
    has_points, times_rounds = spec.has["points"], spec.has["round_times"]

    def row(figures: OpponentFigures) -> list[Place]:
        score, time = figures["best_score"], figures["quickest_ms"]
        return [
            figures["opponent"],
            figures["played"],
            figures["won"] if figures["contested"] else BLANK,
            figures["best_streak"] if figures["contested"] else BLANK,
            *([BLANK if score is None else score] if has_points else []),
            BLANK if time is None else clock(time),
        ]

    best_score = [msg("Best score")] if has_points else []
    quickest = msg("Quickest game won") if times_rounds else msg("Quickest win")
    note = msg("Played and Won count whole matches. The time is for one game of a match.")
    return {
        "title": msg("By opponent"),
        "head": [msg("Against"), _PLAYED, _WON, _BEST_STREAK, *best_score, quickest],
        "rows": [row(figures) for figures in breakdown["by_opponent"]],
        "note": note if times_rounds else None,
    }


def _by_person(breakdown: Breakdown) -> TitledTable:
    return {
        "title": msg("Games between people"),
        "head": [msg("Player"), _PLAYED, _WON],
        "rows": [[person(each["name"]), each["played"], each["won"]] for each in breakdown["by_person"]],
        "note": None,
    }
