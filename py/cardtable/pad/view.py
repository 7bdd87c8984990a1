"""All that a front end shows of a pad."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Literal, TypedDict

from cardtable.core.presets import nearest_preset
from cardtable.core.tally import CardWorth, TallyLine
from cardtable.core.words import Message, in_a_row, listed, msg, player, plural, side
from cardtable.pad.amounts import read_amount
from cardtable.pad.entries import MOST_CARDS, MOST_STEPS, WHOLE, Control, control_of
from cardtable.pad.sheet import Reading, ScoredRound, Sheet
from cardtable.saves.listing import Listing
from cardtable.sessions.seats import Seat


class PadListing(Listing):
    is_pad: Literal[True]


class PadWorth(TypedDict):
    points: int
    label: Message
    most: int


class PadLine(TypedDict):
    key: str
    label: Message
    control: Control
    most: int
    #: Whether the line above counts these too.
    is_among: bool
    is_whole: bool
    #: The cards by which it can be counted, if it can.
    worths: list[PadWorth]


class PadCell(TypedDict):
    #: As it was stepped, ticked or typed.
    given: int | bool | str
    value: int
    problem: Message | None
    #: For each of its line's worths.
    counts: list[int]


class PadRound(TypedDict):
    number: int
    title: Message
    is_in_play: bool
    lines: list[PadLine]
    #: For each side, by the key of the line.
    cells: list[dict[str, PadCell]]
    points: list[int]
    #: What cannot be read, and so counts for nothing.
    problems: list[Message]
    #: What is unlikely, and counts all the same.
    warnings: list[Message]


class InPlay(TypedDict):
    round: int
    #: With the number of rounds, if the game has a fixed length.
    title: Message
    score_it: Message
    dealer: int
    deals: Message
    #: For each side; empty in a game without openings.
    openings: list[int]
    worths: list[PadWorth]
    aims: list[Message]


class PadView(TypedDict):
    listing: PadListing
    #: How many of the record's taps it follows from.
    taps: int
    seats: list[Seat]
    sides: list[list[int]]
    totals: list[int]
    #: The sides that lead or have won; none while all are level and play goes on.
    ahead: list[int]
    standing: Message | None
    rounds: list[PadRound]
    #: None once the game is over.
    in_play: InPlay | None
    is_stopped: bool
    #: Whether it is over, with a result that could go into a table's standings.
    has_result: bool
    can_rotate: bool
    can_undo: bool
    #: What the last tap undid.
    undone: Message | None


def pad_view(sheet: Sheet, id: str) -> PadView:
    record, config, leaders = sheet.pad.record, sheet.pad.config, sheet.leaders
    return {
        "listing": pad_listing(sheet, id),
        "taps": len(record["taps"]),
        "seats": [{"name": name} for name in record["names"]],
        "sides": config.sides,
        "totals": sheet.totals,
        "ahead": sheet.winners or (leaders if len(leaders) < config.side_count else []),
        "standing": standing(sheet),
        "rounds": [_round(sheet, each) for each in sheet.rounds],
        "in_play": None if sheet.is_finished else _in_play(sheet),
        "is_stopped": sheet.is_stopped,
        "has_result": has_result(sheet),
        "can_rotate": config.side_count < config.players,
        "can_undo": sheet.entries.can_undo,
        "undone": _undone(sheet),
    }


def has_result(sheet: Sheet) -> bool:
    return bool(sheet.winners) and not any(each.problems for each in sheet.rounds)


def pad_listing(sheet: Sheet, id: str) -> PadListing:
    record, spec, _, config = sheet.pad
    names, totals = record["names"], sheet.totals
    return {
        "is_pad": True,
        "id": id,
        "game": spec.name,
        "updated": datetime.fromtimestamp(record["updated"] // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "is_finished": sheet.is_finished,
        "round": max(1, len(sheet.rounds)),
        "sides": [
            {"names": [names[seat] for seat in seats], "score": totals[n], "has_won": n in sheet.winners}
            for n, seats in enumerate(config.sides)
        ],
        "rules_name": record["rules_name"] or None,
        "preset": nearest_preset(spec.presets, spec.options, config.rules, config.players).exact_name,
        "daily": None,
        "link": None,
        "played_deal": None,
        "result": None,
    }


def standing(sheet: Sheet) -> Message | None:
    """Who leads or has won, and by how much."""
    leaders, totals = sheet.leaders, sorted(sheet.totals)
    seats = [seat for number in leaders for seat in sheet.pad.config.sides[number]]
    count, who, gap = len(seats), listed(map(player, seats)), totals[-1] - totals[-2]
    if sheet.winners and gap:
        return plural("{players} won by {gap}.", "{players} won by {gap}.", count, players=who, gap=gap)
    if sheet.winners:
        return msg("{players} share the win.", players=who)
    if sheet.is_finished:
        return msg("The game was stopped before anything was scored.")
    if gap:
        return plural("{players} leads by {gap}.", "{players} lead by {gap}.", count, players=who, gap=gap)
    if len(leaders) < len(totals):
        return msg("{players} share the lead.", players=who)
    return msg("The scores are level.") if sheet.entries.rounds_ended else None


def enough_to_open(sheet: Sheet, counts: Mapping[int, int]) -> list[Message]:
    """From how many cards there are of each worth. Sides that need different openings each get an answer."""
    points, openings = sum(worth * count for worth, count in counts.items()), _in_play(sheet)["openings"]

    def answer(needed: int) -> Message:
        if points >= needed:
            return msg("Yes: you have {points}, and need {needed}.", points=points, needed=needed)
        return msg(
            "Not yet: you have {points}, which is {short} short of {needed}.",
            points=points,
            short=needed - points,
            needed=needed,
        )

    if len(set(openings)) == 1:
        return [answer(openings[0])]
    return [msg("{side}: {answer}", side=side(n), answer=answer(needed)) for n, needed in enumerate(openings)]


def _in_play(sheet: Sheet) -> InPlay:
    scorer, rules, number = sheet.pad.scorer, sheet.pad.config.rules, sheet.entries.rounds_ended + 1
    dealer, opening = sheet.entries.dealer(number), scorer.opening
    counted = (line.worths for line in sheet.entries.lines(number).values() if line.worths)
    return {
        "round": number,
        "title": _title_in_play(sheet, number),
        "score_it": msg("Score this hand") if _has_hands(sheet) else msg("Score this round"),
        "dealer": dealer,
        "deals": msg("{player} deals", player=player(dealer)),
        "openings": [opening(rules, number, total) for total in sheet.carried] if opening else [],
        "worths": [_worth(each) for each in next(counted, ())],
        "aims": list(scorer.aims(rules, number)),
    }


def _has_hands(sheet: Sheet) -> bool:
    return sheet.pad.spec.round_word == "hand"


def _title_in_play(sheet: Sheet, number: int) -> Message:
    rounds = sheet.pad.scorer.rounds(sheet.pad.config.rules)
    if not rounds:
        return sheet.title(number)
    if _has_hands(sheet):
        return msg("Hand {number} of {rounds}", number=number, rounds=rounds)
    return msg("Round {number} of {rounds}", number=number, rounds=rounds)


def _round(sheet: Sheet, scored: ScoredRound) -> PadRound:
    lines = sheet.entries.lines(scored.number)
    return {
        "number": scored.number,
        "title": sheet.title(scored.number),
        "is_in_play": scored.number > sheet.entries.rounds_ended and not sheet.is_finished,
        "lines": [_line(line) for line in lines.values()],
        "cells": [{key: _cell(lines[key], cell) for key, cell in own.items()} for own in scored.cells],
        "points": scored.points,
        "problems": [
            in_a_row([msg("{side}, “{line}”:", side=side(number), line=lines[key].label), why])
            for number, key, why in scored.problems
        ],
        "warnings": scored.doubts,
    }


def _line(line: TallyLine) -> PadLine:
    return {
        "key": line.key,
        "label": line.label,
        "control": control_of(line),
        "most": MOST_STEPS,
        "is_among": line.among is not None,
        "is_whole": line.key == WHOLE.key,
        "worths": [_worth(each) for each in line.worths],
    }


def _worth(worth: CardWorth) -> PadWorth:
    return {"points": worth.points, "label": worth.label, "most": MOST_CARDS}


def _cell(line: TallyLine, cell: Reading) -> PadCell:
    counts = [read_amount(str(cell.given)).count_of(each.points) for each in line.worths]
    return {"given": cell.given, "value": int(cell.value), "problem": cell.problem, "counts": counts}


def _undone(sheet: Sheet) -> Message | None:
    slot = sheet.entries.undone
    if slot is None:
        return None
    if slot.kind == "cell":
        line, title = sheet.entries.lines(slot.round)[slot.key].label, sheet.title(slot.round)
        return msg("Undone: {round}, {side}, “{line}”.", round=title, side=side(slot.side), line=line)
    if slot.kind == "ended":
        return msg("{round} is open again.", round=sheet.title(sheet.entries.rounds_ended + 1))
    if slot.kind == "dealer":
        return msg("The change of dealer is undone.")
    return msg("The game is stopped again.") if sheet.is_stopped else msg("The game goes on.")
