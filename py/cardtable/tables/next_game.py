"""The set-up form for a table's next game. Its people and its kept rules are the table's."""

from collections.abc import Sequence
from copy import deepcopy
from typing import get_args

from cardtable.core.errors import BadRecord
from cardtable.core.match import checked_players, make_config
from cardtable.core.spec import USUAL_LEVEL, GameSpec
from cardtable.core.words import Message, listed, msg, plural, sense, typed
from cardtable.sessions.seats import INVITED, ChosenSeat, checked_level, name_key
from cardtable.setup.changes import Change, Editor
from cardtable.setup.draft import Draft, DraftState
from cardtable.setup.form import Form, form_of
from cardtable.setup.kept import read_kept
from cardtable.setup.setups import Remembered, Setup, check_can_invite, last_setup, solo_setup
from cardtable.tables import hosting, house_rules
from cardtable.tables.hosting import Partners
from cardtable.tables.ledger import Listing
from cardtable.tables.seating import Place, Terms
from cardtable.tables.table import Table

#: Before a name, to tell it from a bot's level.
_PERSON = "@"
_WAYS_TO_PARTNER = [
    ("chosen", sense("partners", "As seated")),
    ("drawn", sense("partners", "Drawn")),
    ("rotated", sense("partners", "Rotated")),
]
_ABOUT_PARTNERS = {
    "drawn": msg("Partners are drawn by lot."),
    "rotated": msg("Those who have been partners least lately are partners now."),
}


class TableForm(Form):
    #: Whom a seat can be given to: the value for a `sitter` change, and its label.
    sitters: list[tuple[str, Message]]
    #: That value for each seat.
    seated: list[str]
    #: None if everyone plays alone.
    partners: Partners | None
    ways_to_partner: list[tuple[str, Message]]
    #: In place of the teams, while those are not known.
    about_partners: Message | None
    #: Who has no seat, if anyone.
    left_out: Message | None


class TableEditor(Editor):
    """It stores nothing of the device's, whose own rules it only offers."""

    def __init__(self, table: Table, spec: GameSpec, device: Remembered, state: DraftState | None) -> None:
        check_can_invite(spec)
        self._table = table
        kept = [{"name": name, "rules": rules} for name, rules in house_rules.kept_at(table, spec).items()]
        last = None if state else _last_setup(table, spec, device)
        # A name that has since been forgotten must not come back.
        super().__init__(spec, Remembered(setup=last and {**last, "rules_name": ""}, kept=kept), state)
        self.draft.on_device = read_kept(spec, device["kept"])
        if last:
            for each in reversed(self.draft.sets()):
                if each.family_name and each.name == last["rules_name"] and self.draft.plays_as(each.rules):
                    self.draft.choose(each.id)
            self._seat_newcomers()
        for seat in self._seats:
            if seat["level"] is None:
                person = table.roster.once_called(seat["name"])
                seat.update(_person(person.name) if person else _bot(INVITED))

    def apply(self, change: Change) -> Message | None:
        match change["kind"], change.get("key"), change.get("value"):
            case "open" | "start", _, _:
                return None
            case "players", _, count:
                _resize(self.draft, checked_players(self._spec, count), self._unseated)
            case "sitter", int(seat), str(sitter):
                self._put(seat, _person(sitter[1:]) if sitter.startswith(_PERSON) else _bot(sitter))
            case "partners", _, str(partners):
                self.draft.setup["extra"] = {"partners": partners}
            case kind, _, _:
                confirmation = super().apply(change)
                if self.store["kept"] is not None:
                    house_rules.keep(self._table, self._spec, self.draft.kept)
                    self._table.tell("rules")
                if kind == "keep" and confirmation:
                    name = typed(self.draft.setup["rules_name"])
                    return msg("Kept as “{name}”, for everyone at this table.", name=name)
                return confirmation
        return None

    def form(self) -> TableForm:
        form, draft, unseated = form_of(self.draft), self.draft, self._unseated
        problem, partners = form["problem"], _partners(draft.setup) if form["teams"] else None
        if problem and not problem["option"] and not _names(self._seats):
            problem["words"] = hosting.NOBODY_SEATED
        for each in form["sets"]:
            if each["kind"] == "kept":
                each["note"] = msg("At this table")
        people = sorted([*_names(self._seats), *unseated], key=name_key)
        left_out = plural(
            "{names} is not playing.",
            "{names} are not playing.",
            len(unseated),
            names=listed(map(typed, unseated)),
        )
        return {
            **form,
            "invites": False,
            "offers_open_hands": False,
            "teams": form["teams"] if partners == "chosen" else None,
            # No bot will have the name of anyone at the table.
            "warnings": [] if problem else list(self._spec.warnings(draft.players, draft.rules)),
            "sitters": [
                *((_PERSON + name, typed(name)) for name in people),
                *self._spec.levels.items(),
                (INVITED, msg("Open seat")),
            ],
            "seated": [seat["level"] or _PERSON + seat["name"] for seat in self._seats],
            "partners": partners,
            "ways_to_partner": _WAYS_TO_PARTNER,
            "about_partners": _ABOUT_PARTNERS.get(partners or ""),
            "left_out": left_out if unseated else None,
        }

    @property
    def _seats(self) -> list[ChosenSeat]:
        return self.draft.setup["seats"]

    @property
    def _unseated(self) -> list[str]:
        """Those who are here come first."""
        table, seated = self._table, _names(self._seats)
        people = [each for each in table.roster.people.values() if not each.is_retired]
        here = _here(table)
        people.sort(key=lambda each: (each.id not in table.own_people, each.id not in here))
        return [each.name for each in people if each.name not in seated]

    def _put(self, number: int, seat: ChosenSeat) -> None:
        """Someone who has another seat swaps it for this one. The seat may have gone since it was changed."""
        seats = self._seats
        if number < len(seats):
            if seat["level"] is None and seat in seats:
                seats[seats.index(seat)] = seats[number]
            seats[number] = seat

    def _seat_newcomers(self) -> None:
        """They take the bots' seats, and then as few more as the game and its rules allow."""
        table, draft, spec = self._table, self.draft, self._spec
        latest, here = _latest(table, spec), _here(table)
        clocks = {key: fact.clock for key, fact in table.roster.facts.items()}
        due = {
            name
            for id, name, _, _ in table.roster.people.values()
            if id in here or not latest or clocks.get(f"joined/{id}", clocks[f"name/{id}"]) > latest.begun
        }
        newcomers = [name for name in self._unseated if name in due]
        needed = len(_names(self._seats)) + len(newcomers)
        larger = [count for count in spec.players if count >= draft.players]
        ample, scant = [n for n in larger if n >= needed], [n for n in larger if n < needed]
        size = next((n for n in [*ample, *reversed(scant)] if self._can_be_for(n)), draft.players)
        _resize(draft, size, [])
        for seat, name in zip([seat for seat in self._seats if seat["level"]], newcomers, strict=False):
            seat.update(_person(name))

    def _can_be_for(self, players: int) -> bool:
        trial = Draft(self._spec, self._remembered, deepcopy(self.draft.state))
        trial.on_device = self.draft.on_device
        trial.resize(players)
        try:
            make_config(self._spec, players, "", trial.rules)
        except BadRecord:
            return False
        return True


def begin(table: Table, spec: GameSpec, setup: Setup) -> str:
    """Gives the game's id. If a seat is open, play starts when it is filled."""
    check_can_invite(spec)
    config = make_config(spec, len(setup["seats"]), None, setup["rules"])
    terms = Terms(spec, config, setup.get("rules_name", ""), starts_itself=True)
    places = [_place(table, spec, seat) for seat in setup["seats"]]
    has_teams = len(config.sides) < config.players
    return hosting.begin(table, terms, places, _partners(setup) if has_teams else "chosen").id


def _place(table: Table, spec: GameSpec, seat: ChosenSeat) -> Place:
    if level := seat["level"]:
        return Place() if level == INVITED else Place(level=checked_level(spec, level))
    person = table.roster.once_called(seat["name"])
    return Place(person.id if person else "?")


def _last_setup(table: Table, spec: GameSpec, device: Remembered) -> Setup:
    """As the table last played this game. Until it has, the rules are this device's last."""
    setup, latest = last_setup(spec, device) or solo_setup(spec), _latest(table, spec)
    setup["extra"] = {}
    if last := house_rules.last_played(table, spec):
        setup["rules"], setup["rules_name"] = last.rules, last.rules_name
        setup["extra"] = {"partners": last.partners}
    places = [Place()] * len(setup["seats"])
    if latest and (game := table.games.get(latest.id)):
        setup["rules"], setup["rules_name"] = game.terms.config.rules, game.terms.rules_name
        places = game.seating.places
    elif latest and latest.outcome and len(latest.outcome.people) in spec.players:
        places = [Place(table.roster.real(id)) for id in latest.outcome.people]
    playing = {id: each.name for id, each in table.roster.people.items() if not each.is_retired}
    # Two who played may have been merged since, and get one seat.
    setup["seats"] = [
        _person(playing.pop(place.person)) if place.person in playing else _bot(place.level or USUAL_LEVEL)
        for place in places
    ]
    return setup


def _resize(draft: Draft, players: int, unseated: Sequence[str]) -> None:
    """Bots are the first to lose their seats, and people the first to get new ones."""
    seats = list(draft.setup["seats"])
    while len(seats) > players:
        del seats[max(range(len(seats)), key=lambda seat: (bool(seats[seat]["level"]), seat))]
    seats += [*map(_person, unseated), *(_bot(USUAL_LEVEL) for _ in range(players))]
    draft.resize(players)
    draft.setup["seats"], draft.state["spare_seats"] = seats[:players], []


def _latest(table: Table, spec: GameSpec) -> Listing | None:
    return next((each for each in reversed(table.ledger.values()) if each.game == spec.name), None)


def _here(table: Table) -> set[str]:
    return {*table.own_people, *table.presence.games_on_show}


def _partners(setup: Setup) -> Partners:
    given: Partners = setup["extra"].get("partners", "chosen")
    return given if given in get_args(Partners) else "chosen"


def _names(seats: Sequence[ChosenSeat]) -> list[str]:
    return [seat["name"] for seat in seats if seat["level"] is None]


def _person(name: str) -> ChosenSeat:
    return {"name": name, "level": None}


def _bot(level: str) -> ChosenSeat:
    """Or an open seat, at the level INVITED."""
    return {"name": "", "level": level}
