"""The page of rules: a table's named sets, as `kept/GAME/NAME`, and each `last/GAME` begun there."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from cardtable.core.errors import BadRecord, IllegalMove
from cardtable.core.options import Rules, complete_rules
from cardtable.core.parsing import as_dict, parse
from cardtable.core.spec import GameSpec
from cardtable.core.words import plural
from cardtable.tables.pages import RULES
from cardtable.tables.people import one_line
from cardtable.tables.replica import Replica
from cardtable.tables.seating import Terms

#: For each game.
MOST_SETS = 12


class LastPlayed(NamedTuple):
    rules: Rules
    rules_name: str
    partners: str


def kept_at(table: Replica, spec: GameSpec) -> dict[str, Rules]:
    """By name, from the oldest. A set that this version cannot play is left out."""
    prefix, kept = f"kept/{spec.name}/", {}
    for key, _, value in sorted(table[RULES].rows, key=lambda fact: fact.clock):
        if key.startswith(prefix) and key != prefix and value:
            with suppress(BadRecord):
                kept[key.removeprefix(prefix)] = complete_rules(spec.options, parse(value))
    return kept


def keep(table: Replica, spec: GameSpec, sets: Mapping[str, Rules]) -> None:
    """Makes these the table's sets for that game. Raises BadRecord, and changes nothing, past the limit."""
    before = kept_at(table, spec)
    if len(sets) > max(MOST_SETS, len(before)):
        plain = plural(
            "A table keeps at most {count} set of rules for a game. Forget one first.",
            "A table keeps at most {count} sets of rules for a game. Forget one first.",
            MOST_SETS,
        )
        raise BadRecord("rules", "are too many.", plain)
    texts = dict.fromkeys(before.keys() - sets.keys(), "")
    texts |= {name: _text(_unusual(spec, rules)) for name, rules in sets.items() if rules != before.get(name)}
    try:
        table.state(RULES, {f"kept/{spec.name}/{one_line(name)}": text for name, text in texts.items()})
    except IllegalMove as full:
        raise BadRecord("rules", "are too many.", full.words) from full


def last_played(table: Replica, spec: GameSpec) -> LastPlayed | None:
    for key, _, value in table[RULES].rows:
        if key == f"last/{spec.name}":
            with suppress(BadRecord):
                last = as_dict(parse(value))
                rules = complete_rules(spec.options, last.get("rules"))
                return LastPlayed(rules, str(last.get("name", "")), str(last.get("partners")))
    return None


def note_played(table: Replica, terms: Terms, partners: str) -> None:
    """A game's own pages are soon forgotten. Rules that have a name are kept under it, if there is room."""
    spec, rules, name = terms.spec, terms.config.rules, terms.rules_name
    if last_played(table, spec) != (rules, name, partners):
        last = {"rules": _unusual(spec, rules), "name": name, "partners": partners}
        with suppress(IllegalMove):
            table.state(RULES, {f"last/{spec.name}": _text(last)})
    if name:
        with suppress(BadRecord):
            keep(table, spec, {name: rules} | kept_at(table, spec))


def _unusual(spec: GameSpec, rules: Rules) -> Rules:
    usual = complete_rules(spec.options, None)
    return {name: value for name, value in rules.items() if value != usual[name]}


def _text(value: dict[str, Any]) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))
