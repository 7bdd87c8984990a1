"""The set-up form for a draft: all that a front end needs to show it."""

from typing import TypedDict

from cardtable.core.controls import ExtraForm
from cardtable.core.errors import BadRecord
from cardtable.core.options import complete_rules
from cardtable.core.presets import find_preset
from cardtable.core.words import Message, in_a_row, listed, msg, person, typed
from cardtable.sessions.seats import default_name, names_of
from cardtable.setup.draft import Draft, DraftState, RuleSet, SetKind
from cardtable.setup.fields import Fields, fields_of
from cardtable.setup.links import rules_query
from cardtable.setup.setups import SetupCheck, as_named_here, check_setup, invites_anyone
from cardtable.setup.summary import RulesInForce, in_force

_NOTES = {"sent": msg("Sent to you"), "device": msg("On this device")}


class ListedRules(TypedDict):
    id: str
    kind: SetKind
    rules_name: str | None
    preset: str | None
    note: Message | None
    summary: Message


class SeatField(TypedDict):
    #: As it was typed. None if it is not this device's to give.
    name: str | None
    level: str | None
    #: What the seat is called if it is given no name; None if it must be given one.
    default_name: str | None
    #: What it is called as things stand.
    called: str


class Problem(TypedDict):
    words: Message
    #: Where to put it right: an option's name, or else among the seats.
    option: str | None
    is_missing_name: bool


class Form(TypedDict):
    draft: DraftState
    sets: list[ListedRules]
    #: The id of the set that the rules are.
    current: str
    #: That rules came in a link.
    news: Message | None
    seats: list[SeatField]
    #: Who plays with whom, unless everyone plays alone.
    teams: Message | None
    invites: bool
    #: Whether several people would hold cards at this device.
    offers_open_hands: bool
    extra: ExtraForm | None
    fields: Fields
    in_force: RulesInForce
    suggested_name: str
    #: The query of a link to these rules.
    link: dict[str, str]
    problem: Problem | None
    warnings: list[Message]


def form_of(draft: Draft) -> Form:
    spec, state, rules, players = draft.spec, draft.state, draft.rules, draft.players
    seats, name = draft.setup["seats"], draft.setup["rules_name"]
    checked, problem = _checked(draft)
    if problem and problem["option"] and problem["option"] not in state["refused"]:
        state["refused"].append(problem["option"])
    invites, named, levels = invites_anyone(seats), _seat_fields(draft), [seat["level"] for seat in seats]
    is_shared = levels.count(None) > 1
    return {
        "draft": state,
        "sets": [_listed(draft, each) for each in draft.sets()],
        "current": draft.current().id,
        "news": _news(draft),
        "seats": named,
        "teams": _teams(checked["sides"], named) if 0 < len(checked["sides"]) < players else None,
        "invites": invites,
        "offers_open_hands": is_shared and spec.has["hands"] and not invites,
        "extra": spec.extra_form(levels, draft.setup["extra"]) if spec.extra_form else None,
        "fields": fields_of(draft),
        "in_force": in_force(spec, rules, players, name),
        "suggested_name": draft.suggested_name(),
        "link": rules_query(spec, rules, players, name),
        "problem": problem,
        "warnings": checked["warnings"],
    }


def _checked(draft: Draft) -> tuple[SetupCheck, Problem | None]:
    unchecked = SetupCheck(sides=[], warnings=[])
    try:
        return check_setup(draft.spec, draft.setup), None
    except BadRecord as error:
        is_missing_name = error.field == "name"
        # A name that has not been typed yet is no mistake.
        if is_missing_name and not draft.state["has_tried_to_start"]:
            return unchecked, None
        option = error.field.partition("rules.")[2] or None
        return unchecked, {"words": error.for_players, "option": option, "is_missing_name": is_missing_name}


def _listed(draft: Draft, rule_set: RuleSet) -> ListedRules:
    spec, note = draft.spec, _NOTES.get(rule_set.kind)
    preset = find_preset(spec.presets, rule_set.name) if rule_set.kind == "preset" else None
    if preset:
        summary = preset.summary
        if preset is not spec.presets[0]:
            note = msg("Most common") if preset.common else None
        elif not preset.common:
            note = msg("Best to start with")
            summary = in_a_row([msg("It has the fewest rules to learn."), summary])
    else:
        summary = in_force(spec, complete_rules(spec.options, rule_set.rules), draft.players)["summary"]
    return {
        "id": rule_set.id,
        "kind": rule_set.kind,
        "rules_name": rule_set.family_name or None,
        "preset": preset.name if preset else None,
        "note": note,
        "summary": summary,
    }


def _news(draft: Draft) -> Message | None:
    sent = draft.state["sent"]
    if sent and sent["name"]:
        return msg("You were sent the rules “{name}”.", name=typed(sent["name"]))
    return msg("You were sent some house rules.") if sent else None


def _seat_fields(draft: Draft) -> list[SeatField]:
    seats = draft.setup["seats"]
    invites, called = invites_anyone(seats), names_of(as_named_here(seats))
    return [
        {
            "name": None if invites and seat["level"] else seat["name"],
            "level": seat["level"],
            "default_name": None if invites and not seat["level"] else default_name(seats, number),
            "called": called[number],
        }
        for number, seat in enumerate(seats)
    ]


def _teams(sides: list[list[int]], seats: list[SeatField]) -> Message:
    teams = (listed(person(seats[seat]["called"]) for seat in side) for side in sides)
    places = dict(zip(("first", "second", "third", "fourth"), teams, strict=False))
    if "fourth" in places:
        return msg("Teams: {first} against {second} against {third} against {fourth}.", **places)
    if "third" in places:
        return msg("Teams: {first} against {second} against {third}.", **places)
    return msg("Teams: {first} against {second}.", **places)
