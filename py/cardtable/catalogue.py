"""Everything that the lobby, set-up form and rules pages need, written into the page by the build."""

import json
from dataclasses import asdict
from typing import Any, Literal, TypedDict, cast

from cardtable.games import GAMES
from cardtable.options import Rules
from cardtable.record import FORMAT
from cardtable.saves import preferences
from cardtable.saves.importing import LARGEST_FILE_MB
from cardtable.sessions.seats import BOT_NAMES, LONGEST_NAME
from cardtable.spec import Capabilities, GameSpec


class RefinesInfo(TypedDict):
    option: str
    values: list[bool | int | str | None]


class OptionInfo(TypedDict):
    """A house rule. It has only the keys of its kind: see `cardtable.options`."""

    kind: Literal["flag", "number", "numbers", "choice"]
    name: str
    label: str
    help: str
    phrase: str
    #: By the value as a link spells it.
    phrase_for: dict[str, str]
    group: str
    default: Any
    players: list[int]
    refines: RefinesInfo | None
    key_question: bool
    lowest: int
    highest: int
    step: int
    or_zero: bool
    fewest: int
    most: int
    item: str
    choices: list[tuple[str | int | None, str]]


class PresetInfo(TypedDict):
    name: str
    label: str
    summary: str
    common: bool
    rules: Rules
    #: Changes to `rules`, by the number of players.
    by_players: dict[str, Rules]


class RuleInfo(TypedDict):
    text: str
    when: dict[str, list[Any]]
    unless: dict[str, list[Any]]
    ours: bool
    example: list[tuple[str, str]]


class SectionInfo(TypedDict):
    title: str
    rules: list[RuleInfo]


class GameInfo(TypedDict):
    name: str
    title: str
    summary: str
    players: list[int]
    default_players: int
    round_word: str
    has: Capabilities
    levels: list[tuple[str, str]]
    options: list[OptionInfo]
    presets: list[PresetInfo]
    rulebook: list[SectionInfo]
    extras: dict[str, Any]


class Catalogue(TypedDict):
    games: list[GameInfo]
    format: int
    #: Each setting's values; the first is its default.
    settings: dict[str, list[str | bool]]
    bot_names: list[str]
    longest_name: int
    largest_file_mb: int
    most_played_deals: int
    #: A pattern for the keys that a backup carries as `remembered`.
    remembered: str


def catalogue() -> Catalogue:
    return {
        "games": [_entry(spec) for spec in GAMES.values()],
        "format": FORMAT,
        "settings": {name: list(values) for name, values in preferences.SETTING_VALUES.items()},
        "bot_names": list(BOT_NAMES),
        "longest_name": LONGEST_NAME,
        "largest_file_mb": LARGEST_FILE_MB,
        "most_played_deals": preferences.MOST_PLAYED_DEALS,
        "remembered": preferences.REMEMBERED,
    }


def _entry(spec: GameSpec) -> GameInfo:
    return {
        "name": spec.name,
        "title": spec.title,
        "summary": spec.summary,
        "players": list(spec.players),
        "default_players": spec.default_players,
        "round_word": spec.round_word,
        "has": spec.has,
        "levels": list(spec.levels.items()),
        "options": [cast(OptionInfo, {"kind": type(o).__name__.lower(), **asdict(o)}) for o in spec.options],
        "presets": [cast(PresetInfo, asdict(preset)) for preset in spec.presets],
        "rulebook": [cast(SectionInfo, asdict(section)) for section in spec.rulebook],
        "extras": dict(spec.extras),
    }


if __name__ == "__main__":
    print(json.dumps(catalogue()))
