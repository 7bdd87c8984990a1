"""Everything that the lobby, set-up form and rules pages need, written into the site by the build."""

import json
from dataclasses import asdict
from typing import Any, Literal, TypedDict, cast

from cardtable.core.options import Rules, complete_rules
from cardtable.core.record import FORMAT
from cardtable.core.spec import Capabilities, GameSpec, RoundWord
from cardtable.core.words import Message, Words
from cardtable.games import GAMES
from cardtable.saves import preferences
from cardtable.saves.importing import LARGEST_FILE_MB
from cardtable.sessions.seats import BOT_NAMES, LONGEST_NAME


class RefinesInfo(TypedDict):
    option: str
    values: list[bool | int | str | None]


class OptionInfo(TypedDict):
    """A house rule. It has only the keys of its kind: see `cardtable.core.options`."""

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
    text: Words
    when: dict[str, list[Any]]
    unless: dict[str, list[Any]]
    ours: bool
    example: list[tuple[Words, str]]


class SectionInfo(TypedDict):
    title: Words
    rules: list[RuleInfo]


class GameData(TypedDict):
    name: str
    title: Message
    summary: Message
    players: list[int]
    default_players: int
    round_word: RoundWord
    has: Capabilities
    levels: list[tuple[str, Words]]
    options: list[OptionInfo]
    presets: list[PresetInfo]
    extras: dict[str, Any]


class PageData(TypedDict):
    games: list[GameData]
    format: int
    #: Each setting's values; the first is its default.
    settings: dict[str, list[str | bool]]
    bot_names: list[str]
    longest_name: int
    largest_file_mb: int


def page_data() -> PageData:
    return {
        "games": [_entry(spec) for spec in GAMES.values()],
        "format": FORMAT,
        "settings": {name: list(values) for name, values in preferences.SETTING_VALUES.items()},
        "bot_names": list(BOT_NAMES),
        "longest_name": LONGEST_NAME,
        "largest_file_mb": LARGEST_FILE_MB,
    }


def rulebooks() -> dict[str, list[SectionInfo]]:
    """By game. They are a file of their own, which the lobby does not wait for."""
    return {
        name: [
            cast(SectionInfo, asdict(section))
            for section in spec.rulebook(complete_rules(spec.options, None), spec.default_players)
        ]
        for name, spec in GAMES.items()
    }


def _entry(spec: GameSpec) -> GameData:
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
        "extras": dict(spec.extras),
    }


if __name__ == "__main__":
    print(json.dumps({"pageData": page_data(), "rulebooks": rulebooks()}))
