"""What can be done to a table and its people. Each is refused whole, or told to everyone."""

from cardtable.core.errors import IllegalMove
from cardtable.core.signs import cut_short
from cardtable.core.words import Message, msg, plural, typed
from cardtable.tables.codes import short_name
from cardtable.tables.pages import PEOPLE
from cardtable.tables.people import LONGEST_TITLE, MOST_PEOPLE, Person, is_call_link, one_line, tidy_name
from cardtable.tables.table import Table


def refusal(words: Message) -> IllegalMove:
    return IllegalMove(words, "not_allowed")


def found(table: Table, founder: str, name: str = "") -> None:
    """Makes a new table of an empty one."""
    id = add(table, founder, is_own=True)
    table.state(PEOPLE, {"founder": id, "name": cut_short(one_line(name), LONGEST_TITLE)})


def add(table: Table, name: str, *, is_own: bool) -> str:
    """Someone new, at this device or still to be invited. Gives their id."""
    name, roster = _free_name(table, name), table.roster
    if len(roster.people) >= MOST_PEOPLE:
        raise refusal(
            plural("A table has at most {count} person.", "A table has at most {count} people.", MOST_PEOPLE)
        )
    id = roster.free_id(name)
    table.state(PEOPLE, {f"name/{id}": name})
    if is_own:
        claim(table, id)
    else:
        table.tell("added", id)
    return id


def claim(table: Table, id: str) -> None:
    """Makes this device that person's too."""
    person = _person(table, id)
    if person.id in table.own_people:
        return
    facts = {f"joined/{person.id}": "yes"} if not person.has_joined else {}
    table.state(PEOPLE, facts | ({f"retired/{person.id}": ""} if person.is_retired else {}))
    if not table.is_kept:
        table.see_all()
    table.is_kept, table.member.is_leaving = True, False
    table.member.people.append(person.id)
    table.mark_used()
    table.tell("device" if person.has_joined else "joined", person.id)
    table.follow()


def claim_name(table: Table, name: str) -> str:
    """For a person's own link. They are added if they are new."""
    if person := table.roster.once_called(name):
        claim(table, person.id)
        return person.id
    return add(table, name, is_own=True)


def release(table: Table, id: str) -> None:
    """This device is no longer that person's."""
    table.member.people = [each for each in table.member.people if table.roster.real(each) != id]
    table.follow()


def rename(table: Table, id: str, name: str) -> None:
    person = _person(table, id)
    name = _free_name(table, name, person)
    if name != person.name:
        table.state(PEOPLE, {f"name/{person.id}": name})
        table.tell("renamed", person.id, person.name)
        table.follow()


def retire(table: Table, id: str, *, is_retired: bool) -> None:
    """They keep their results, and are no longer offered a seat."""
    person = _person(table, id)
    if person.is_retired != is_retired:
        table.state(PEOPLE, {f"retired/{person.id}": "yes" if is_retired else ""})
        table.tell("retired" if is_retired else "unretired", person.id)


def merge(table: Table, id: str, into: str) -> None:
    person, other = _person(table, id), _person(table, into)
    if person == other:
        return
    for game in table.games.values():
        seated = {place.person for place in game.seating.places}
        if game.listing.is_open and {person.id, other.id} <= seated:
            raise refusal(msg("Both have seats in one game. Finish it or put it aside first."))
    table.state(PEOPLE, {f"same/{person.id}": other.id})
    table.tell("merged", other.id, person.name)
    table.follow()


def separate(table: Table, id: str) -> None:
    """Undoes every merging into that person."""
    person = _person(table, id)
    if others := table.roster.merged_with(person.id):
        table.state(PEOPLE, {f"same/{each}": "" for each in [person.id, *others]})
        for other in others:
            table.tell("separated", other, person.name)
        table.follow()


def name_table(table: Table, name: str) -> None:
    name = cut_short(one_line(name), LONGEST_TITLE)
    if name != table.roster["name"]:
        table.state(PEOPLE, {"name": name})
        table.tell("named")


def set_call(table: Table, text: str) -> None:
    """Takes a link with or without its https://, or a whole pasted invitation. Empty removes the link."""
    words = one_line(text).split()
    link = next((word for word in words if "://" in word), " ".join(words)).strip("<>").rstrip(".,")
    scheme, found, rest = link.partition("://")
    link = f"{scheme.lower()}://{rest}" if found else link and f"https://{link}"
    if link and not is_call_link(link):
        raise refusal(msg("That is not a link to a call. Paste one that begins with https://."))
    if link != table.roster["call"]:
        table.state(PEOPLE, {"call": link})
        table.tell("call")


def move(old: Table, new: Table) -> None:
    """Carries the table over to an empty one. Those who have only the old link learn nothing of the new."""
    for name, page in old.pages.items():
        new.write(name, [row for row in page.rows if name != PEOPLE or row.key != "moved"])
    new.state(PEOPLE, {_former(old): "yes"})
    new.follow()
    carry_over(old, new)
    new.tell("moved")
    old.state(PEOPLE, {"moved": old.speaker})


def leave(table: Table) -> None:
    """Its people stay at the table. Whatever was done here is sent before it is forgotten."""
    table.member.people, table.member.is_leaving = [], True
    table.follow()


def was_once(old: Table, new: Table) -> bool:
    return bool(new.roster[_former(old)]) and old.is_kept and not old.member.is_leaving


def carry_over(old: Table, new: Table) -> None:
    """This device's part in a table goes with it to its new link."""
    new.member.people += [id for id in old.member.people if id not in new.member.people]
    new.member.former_ids |= old.member.former_ids
    new.seen |= old.seen
    new.is_kept, old.member.is_leaving = True, True
    new.mark_used()
    for name in sorted(old.unsent - {PEOPLE}):
        new.receive(old[name].text)
        new.unsent.add(name)
    for id in old.games.keys() & new.games.keys():
        was, game = old.games[id], new.games[id]
        game.shown = was.shown and min(was.shown, len(game.moves))
        if was.line == game.line:
            game.keep_draft(was.draft)
    new.unsent &= new.pages.keys()
    new.follow()


def _former(old: Table) -> str:
    return f"former/{short_name('former', old.member.code)}"


def _person(table: Table, id: str) -> Person:
    person = table.roster.people.get(table.roster.real(id))
    if person is None:
        raise refusal(msg("That person is not at this table."))
    return person


def _free_name(table: Table, given: str, owner: Person | None = None) -> str:
    name = tidy_name(given)
    if not name or name.casefold() == "you":
        raise refusal(msg("Type a name, so that the others know who is who."))
    if table.roster.called(name) not in (None, owner):
        words = msg("{name} is at this table already. Add an initial to tell you apart.", name=typed(name))
        raise IllegalMove(words, "name_taken")
    return name
