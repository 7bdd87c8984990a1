"""A pad's whole sheet: to show and print, to send as text, and for a spreadsheet."""

from typing import TypedDict

from cardtable.core.words import Message, in_a_row, msg, side
from cardtable.pad.sheet import ScoredRound, Sheet
from cardtable.pad.view import standing


class PadRow(TypedDict):
    label: Message
    points: list[int]
    is_total: bool


class PadSection(TypedDict):
    title: Message
    rows: list[PadRow]


class WholeSheet(TypedDict):
    sections: list[PadSection]
    #: A line each.
    text: list[Message]
    cells: list[list[Message | int]]


def whole_sheet(sheet: Sheet) -> WholeSheet:
    spec, sides = sheet.pad.spec, range(sheet.pad.config.side_count)
    rounds = [each for each in sheet.rounds if any(each.cells) or each.number <= sheet.entries.rounds_ended]
    sections = [_section(sheet, each, rounds[: each.number]) for each in rounds]

    def scores(label: Message, points: list[int]) -> Message:
        each = (msg("{side}: {score}.", side=side(number), score=points[number]) for number in sides)
        return msg("{label} — {scores}", label=label, scores=in_a_row(each))

    text = [spec.title, *(scores(sheet.title(each.number), each.points) for each in rounds)]
    text.append(scores(msg("Total"), sheet.totals))
    cells: list[list[Message | int]] = [[spec.title, msg("Scored for"), *map(side, sides)]]
    for section in sections:
        cells += ([section["title"], row["label"], *row["points"]] for row in section["rows"])
    ending = standing(sheet)
    return {"sections": sections, "text": [*text, ending] if ending else text, "cells": cells}


def _section(sheet: Sheet, scored: ScoredRound, so_far: list[ScoredRound]) -> PadSection:
    this_round = msg("This hand") if sheet.pad.spec.round_word == "hand" else msg("This round")
    running = [sum(points) for points in zip(*(each.points for each in so_far), strict=True)]
    rows = [
        PadRow(label=r.label, points=list(r.points), is_total=False) for r in scored.rows if any(r.points)
    ]
    rows.append(PadRow(label=this_round, points=scored.points, is_total=True))
    rows.append(PadRow(label=msg("Total"), points=running, is_total=True))
    return {"title": sheet.title(scored.number), "rows": rows}
