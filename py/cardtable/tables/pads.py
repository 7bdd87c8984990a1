"""A finished score pad in a table's standings. Every copy of a pad has the one line in the ledger."""

import time
from collections.abc import Sequence
from typing import TypedDict

from cardtable.core.tally import LARGEST_ENTRY
from cardtable.core.words import Message, msg, plural, typed
from cardtable.pad.sheet import Sheet
from cardtable.pad.view import has_result
from cardtable.sessions.seats import name_key
from cardtable.tables import hosting, membership
from cardtable.tables.ledger import Listing, Outcome
from cardtable.tables.membership import refusal
from cardtable.tables.people import MOST_PEOPLE
from cardtable.tables.rows import Fact
from cardtable.tables.table import Table

#: In place of a person's id: someone to add under the pad's name, and a guest who is left out.
NEW, GUEST = "+", ""


class NameMatch(TypedDict):
    #: Whom a name on the pad may stand for, each with its label.
    choices: list[tuple[str, Message]]
    chosen: str


def match_names(table: Table, sheet: Sheet) -> list[NameMatch]:
    """For each seat: whoever it was filed under, or else the person of that name, or else someone new."""
    roster, listing = table.roster, _listing(table, sheet)
    people = sorted(roster.people.values(), key=lambda person: (person.is_retired, name_key(person.name)))
    matches: list[NameMatch] = []
    for seat, name in enumerate(sheet.pad.record["names"]):
        person, is_unnamed = roster.once_called(name), name in (f"Player {seat + 1}", "You")
        choices = [(each.id, typed(each.name)) for each in people]
        if not (is_unnamed or roster.called(name)):
            choices.append((NEW, msg("Add {name} to the table", name=typed(name))))
        choices.append((GUEST, msg("A guest, left out")))
        chosen = person.id if person else GUEST if is_unnamed else NEW
        if listing and listing.outcome and seat < len(listing.outcome.people):
            chosen = roster.real(listing.outcome.people[seat])
        matches.append({"choices": choices, "chosen": chosen})
    return matches


def file_pad(table: Table, sheet: Sheet, chosen: Sequence[str]) -> None:
    """Doing so again changes nothing, unless it names other people."""
    names, people = sheet.pad.record["names"], [table.roster.real(each) for each in chosen]
    if not _can_be_filed(sheet):
        raise refusal(msg("This game is not over yet."))
    # Another device, or an earlier tap, may have added them since they were offered.
    for seat, name in enumerate(names):
        if people[seat] == NEW and (person := table.roster.called(name)):
            people[seat] = person.id
    _check_people(table, people)
    people = [
        membership.add(table, name, is_own=False) if each == NEW else each
        for name, each in zip(names, people, strict=True)
    ]
    listing = _listing(table, sheet)
    if not (listing and listing.outcome):
        id, ended = _id_of(sheet), min(sheet.pad.record["updated"], table.now)
        page = listing.page if listing else hosting.list_game(table, id, sheet.pad.spec.name)
        day = time.strftime("%Y-%m-%d", time.localtime(ended / 1000))
        _write(table, Listing(id, page, ended=ended, day=day), sheet, _outcome(sheet, people), "scored")
        return
    follow_pad(table, sheet)
    listing = table.ledger[listing.id]
    if listing.outcome and people != [*map(table.roster.real, listing.outcome.people)]:
        _write(table, listing, sheet, listing.outcome._replace(people=tuple(people)), "corrected")


def follow_pad(table: Table, sheet: Sheet) -> bool:
    """Files a correction, unless one from a later copy is there. Gives whether the table counts the pad."""
    listing = _listing(table, sheet)
    if not (listing and listing.outcome):
        return False
    outcome = _outcome(sheet, listing.outcome.people)
    is_later = sheet.pad.record["updated"] > listing.known
    fits = len(outcome.people) == sheet.pad.config.players and _can_be_filed(sheet)
    if table.own_people and is_later and fits and outcome != listing.outcome:
        _write(table, listing, sheet, outcome, "corrected")
    return listing.counts


def _can_be_filed(sheet: Sheet) -> bool:
    return has_result(sheet) and all(abs(total) <= LARGEST_ENTRY for total in sheet.totals)


def _check_people(table: Table, people: Sequence[str]) -> None:
    known = [each for each in people if each not in (NEW, GUEST)]
    if not any(people):
        raise refusal(msg("Choose at least one of the table’s people."))
    if len(set(known)) < len(known):
        raise refusal(msg("Nobody can have two seats in one game."))
    if not set(known) <= table.roster.people.keys():
        raise refusal(msg("That person is not at this table."))
    if len(table.roster.people) + people.count(NEW) > MOST_PEOPLE:
        raise refusal(
            plural("A table has at most {count} person.", "A table has at most {count} people.", MOST_PEOPLE)
        )


def _id_of(sheet: Sheet) -> str:
    return hosting.game_id(f"pad/{sheet.pad.record['id']}")


def _listing(table: Table, sheet: Sheet) -> Listing | None:
    return table.ledger.get(_id_of(sheet))


def _outcome(sheet: Sheet, people: Sequence[str]) -> Outcome:
    return Outcome(tuple(people), tuple(sheet.totals), tuple(sheet.winners))


def _write(table: Table, listing: Listing, sheet: Sheet, outcome: Outcome, notice: str) -> None:
    """Its clock is the time of the pad's last tap, so the latest correction stands whoever sends it last."""
    clock = max(sheet.pad.record["updated"], listing.known + 1)
    text = outcome.spelled(listing.ended, listing.day, is_from_pad=True)
    table.write(listing.page, [Fact(f"{listing.id}/outcome", clock, text)])
    table.tell(notice, listing.id)
    table.mark_used()
