"""A game's ready-made sets of rules, and how other rules stand to them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardtable.core.english import joined
from cardtable.core.errors import BadRecord, quoted
from cardtable.core.options import Option, Rules, applying, differences
from cardtable.core.words import Message, msg


@dataclass(frozen=True, kw_only=True)
class Preset:
    #: Its code in command lines, links and saves, which never changes.
    name: str
    #: What a player would know these rules by.
    label: Message
    summary: Message
    rules: Rules = field(default_factory=dict)
    #: Whether this is how most people play. Each game has one, which need not be its defaults.
    common: bool = False
    #: Changes to `rules` for some player counts, such as more decks for a large table.
    by_players: Mapping[int, Rules] = field(default_factory=dict)

    def rules_for(self, players: int) -> Rules:
        return {**self.rules, **self.by_players.get(players, {})}


class Nearest(NamedTuple):
    preset: Preset
    #: The options that apply and in which the rules differ from it.
    changes: list[Option]

    @property
    def exact_name(self) -> str | None:
        return None if self.changes else self.preset.name


def nearest_preset(
    presets: Sequence[Preset], options: Sequence[Option], rules: Rules, players: int
) -> Nearest:
    """The preset that takes the fewest changes to become these complete rules."""
    in_force = applying(options, rules, players)
    each = (Nearest(preset, differences(in_force, rules, preset.rules_for(players))) for preset in presets)
    return min(each, key=lambda nearest: len(nearest.changes))


def find_preset(presets: Sequence[Preset], typed: str) -> Preset:
    """Capitals, spaces and punctuation do not matter."""
    for preset in presets:
        if preset.name.replace("-", "") == re.sub(r"[\W_]", "", typed.lower()):
            return preset
    known = joined([preset.name for preset in presets], "or")
    plain = msg("There is no preset called {name}.", name=quoted(typed))
    raise BadRecord("preset", f"must be {known}, not {quoted(typed)}.", plain)
