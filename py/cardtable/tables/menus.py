"""What is offered for a table, a person, a game and a seat."""

from cardtable.core.words import Message, listed, msg, plural, typed
from cardtable.sessions.seats import LONGEST_NAME
from cardtable.tables.game import Game
from cardtable.tables.hosting import SeatChange, why_not
from cardtable.tables.offers import Blank, Offer, Question, offer
from cardtable.tables.people import LONGEST_TITLE
from cardtable.tables.table import Table


def for_table(table: Table) -> list[Offer]:
    """Leaving comes last, and is all that a table which has moved, or a device which is nobody's, offers."""

    def change(label: Message, kind: str, question: Question) -> Offer:
        return offer(label, "change_table", question, change=kind, text="")

    roster, save = table.roster, msg("Save")
    stays = msg("It goes from this device only. The others keep the table, with your name and results.")
    leaving = Question(title=msg("Leave this table?"), text=stays, yes=msg("Leave"))
    if not roster["moved"]:
        leaving["code"] = table.member.code
    leave = change(msg("Leave this table"), "leave", leaving)
    if roster["moved"] or not table.own_people:
        return [leave]
    name = Blank(label=msg("The table’s name"), value=roster["name"], longest=LONGEST_TITLE)
    naming = Question(title=msg("Name the table"), blank=name, yes=save)
    calling = Question(
        title=msg("Link to your call"),
        blank=Blank(label=msg("Paste the link"), value=roster.call),
        text=msg(
            "If you talk on a video or voice call as you play, everyone gets a button that joins it. "
            "Leave this empty for none."
        ),
        yes=save,
    )
    moving = Question(
        title=msg("Move to a new link?"),
        text=msg(
            "Do this if the link has reached someone who should not have it. "
            "The people, games and standings all come along."
        ),
        warning=msg("The old link will no longer let anyone play, so you must send everyone the new one."),
        yes=msg("Move the table"),
    )
    return [
        change(naming["title"], "name", naming),
        change(calling["title"], "call", calling),
        change(msg("Move to a new link"), "move", moving),
        leave,
    ]


def for_person(table: Table, id: str) -> list[Offer]:
    roster = table.roster
    person = roster.people[roster.real(id)]
    name = typed(person.name)

    def change(label: Message, kind: str, question: Question | None = None) -> Offer:
        return offer(label, "change_person", question, change=kind, person=person.id, text="")

    new_name = Blank(label=msg("New name"), value=person.name, longest=LONGEST_NAME)
    renaming = Question(title=msg("Rename {name}", name=name), blank=new_name, yes=msg("Save"))
    offers = [change(msg("Rename"), "rename", renaming)]
    if person.id in table.own_people:
        offers.append(change(msg("No longer uses this device"), "release"))
    else:
        claiming = Question(
            title=msg("Does {name} use this device too?", name=name),
            text=msg("This device will show their cards and play their turns, and everyone will be told."),
            yes=msg("Yes, they do"),
        )
        if person.id in table.presence.games_on_show:
            claiming["warning"] = msg("{name} is at the table on another device right now.", name=name)
        offers.append(change(msg("Uses this device too"), "claim", claiming))
    if others := [(each.id, typed(each.name)) for each in roster.by_name if each != person]:
        merging = Question(
            title=msg("Who is {name} really?", name=name),
            blank=Blank(label=msg("The same person as"), choices=[("", msg("Choose someone")), *others]),
            text=msg(
                "Their results and devices go together, under the name that you choose. "
                "Everyone is told, and it can be undone."
            ),
            yes=msg("Make them one"),
        )
        offers.append(change(msg("Is the same person as…"), "merge", merging))
    if merged := [typed(roster.given_names[other]) for other in roster.merged_with(person.id)]:
        offers.append(change(msg("Is not the same person as {names}", names=listed(merged)), "separate"))
    if person.is_retired:
        return [*offers, change(msg("Is playing again"), "restore")]
    return [*offers, change(msg("No longer plays"), "retire")]


def to_put_aside(id: str, title: Message) -> Offer:
    question = Question(
        title=msg("Put this game of {game} aside?", game=title),
        text=msg(
            "It stops for everyone, and counts for nobody. "
            "For at least a week it can be taken up again, under Past games."
        ),
        yes=msg("Put aside"),
    )
    return offer(msg("Put aside"), "change_game", question, game=id, change="put_aside")


def at_seat(game: Game, seat: int, sitter: str) -> Offer | None:
    """The one thing that a seat offers without a menu. `sitter` is whoever here has no seat."""
    seating = game.seating
    place = seating.places[seat]
    if not place.person:
        label = msg("Take over") if seating.has_started else msg("Sit here")
        return None if why_not(game, "sit", seat, sitter) else _seat_change(label, game, "sit", seat, sitter)
    change: SeatChange = "back" if place.has_stand_in else "stand_in"
    if why_not(game, change, seat):
        return None
    if place.has_stand_in:
        return _seat_change(msg("Take my seat back"), game, change, seat)
    question = Question(
        title=msg("Let a bot play for {name}?", name=typed(game.replica.roster.name(place.person))),
        text=msg(
            "It is for this game only, and the seat can be taken back at any time. Everyone will be told."
        ),
        yes=msg("Let a bot play"),
    )
    return {**_seat_change(question["yes"], game, change, seat), "question": question}


def for_seat(game: Game, seat: int) -> list[Offer]:
    """In a game that is waiting."""
    seating, table, own = game.seating, game.replica, game.own_seats
    if not seating.places[seat].is_free:
        swaps = [
            msg("Swap with {name}", name=typed(name))
            if name
            else msg("Move to seat {number}", number=other + 1)
            for other, name in enumerate(game.seat_names)
        ]
        free = msg("Leave this seat") if seat in own else msg("Free this seat")
        return [
            *(_seat_change(label, game, "swap", seat, str(n)) for n, label in enumerate(swaps) if n != seat),
            _seat_change(free, game, "free", seat),
        ]
    offers = [
        _seat_change(msg("Give it to {name}", name=typed(each.name)), game, "sit", seat, each.id)
        for each in table.roster.by_name
        if (each.id in table.own_people or not each.is_retired) and seating.seat_of(each.id) is None
    ]
    offers.append(_seat_change(msg("Give it to a bot"), game, "bot", seat))
    return offers + [_seat_change(msg("Move here"), game, "swap", ours, str(seat)) for ours in own[:1]]


def towards_start(game: Game, sitter: str) -> Offer:
    """The next step in a game that is waiting."""
    free = game.seating.free_seats
    if not free:
        return _seat_change(msg("Start"), game, "start", 0)
    if not game.own_seats:
        return _seat_change(msg("Sit down"), game, "sit", free[0], sitter)
    question = Question(
        title=msg("Start now?"),
        text=plural(
            "A bot will take the {count} free seat. Whoever comes later can take over from it.",
            "Bots will take the {count} free seats. Whoever comes later can take over from one.",
            len(free),
        ),
        yes=msg("Start with bots"),
        no=msg("Keep waiting"),
    )
    return {**_seat_change(question["yes"], game, "start", 0), "question": question}


def _seat_change(label: Message, game: Game, change: SeatChange, seat: int, text: str = "") -> Offer:
    return offer(label, "change_seat", game=game.id, change=change, seat=seat, text=text)
