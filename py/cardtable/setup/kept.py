"""The house rules that a family has named and kept. A set is known by its name, never by its values."""

import re
from collections.abc import Mapping
from itertools import count
from typing import Any, TypedDict

from cardtable.core.options import Rules, sound_rules
from cardtable.core.parsing import as_dict, as_list
from cardtable.core.signs import cut_short
from cardtable.core.spec import GameSpec

LONGEST_RULES_NAME = 40


class NamedRules(TypedDict):
    name: str
    rules: Rules


def tidy_rules_name(typed: str) -> str:
    return cut_short(re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", typed).strip(), LONGEST_RULES_NAME).strip()


def read_kept(spec: GameSpec, stored: object) -> dict[str, Rules]:
    """By name, from the oldest."""
    return {
        entry["name"]: sound_rules(spec.options, entry["rules"])
        for entry in map(as_dict, as_list(stored))
        if isinstance(entry.get("name"), str) and entry["name"] and isinstance(entry.get("rules"), dict)
    }


def free_name(kept: Mapping[str, Rules], name: str, rules: Rules) -> str:
    """The name, with a number after it if other rules are kept under it."""
    spellings = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(spelling for spelling in spellings if kept.get(spelling, rules) == rules)


def without(stored: object, name: str) -> list[Any]:
    """The other sets exactly as they are stored, with whatever only a newer version understands."""
    return [entry for entry in as_list(stored) if as_dict(entry).get("name") != name]


def renamed(stored: object, old: str, new: str) -> list[Any]:
    return [{**e, "name": new} if as_dict(e).get("name") == old else e for e in as_list(stored)]
