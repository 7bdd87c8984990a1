"""What the page needs before Python is up, written into the site by the build."""

import json
from typing import Any, TypedDict

from cardtable.bridge.setting_up import read_last_rules
from cardtable.bridge.settings_form import SETTINGS_FORM
from cardtable.core.controls import Control
from cardtable.core.record import FORMAT
from cardtable.core.spec import Capabilities, GameSpec, RoundWord
from cardtable.core.words import Message
from cardtable.games import GAMES
from cardtable.saves.importing import LARGEST_FILE_MB
from cardtable.sessions.seats import LONGEST_NAME
from cardtable.setup.draft import Draft
from cardtable.setup.form import Form, form_of
from cardtable.setup.kept import LONGEST_RULES_NAME
from cardtable.setup.setups import Remembered
from cardtable.setup.summary import RulesPage


class GameData(TypedDict):
    name: str
    title: Message
    summary: Message
    minutes: int
    players: list[int]
    default_players: int
    round_word: RoundWord
    has: Capabilities
    has_pad: bool
    levels: list[tuple[str, Message]]
    #: Each preset's label, by its name.
    presets: dict[str, Message]
    extras: dict[str, Any]


class PageData(TypedDict):
    games: list[GameData]
    format: int
    settings: list[Control]
    longest_name: int
    longest_rules_name: int
    largest_file_mb: int


class FirstPages(TypedDict):
    """A game's pages for someone who has not set it up before."""

    form: Form
    rules: RulesPage


def page_data() -> PageData:
    return {
        "games": [_entry(spec) for spec in GAMES.values()],
        "format": FORMAT,
        "settings": SETTINGS_FORM,
        "longest_name": LONGEST_NAME,
        "longest_rules_name": LONGEST_RULES_NAME,
        "largest_file_mb": LARGEST_FILE_MB,
    }


def first_pages() -> dict[str, FirstPages]:
    """By game. They are a file of their own, which the lobby does not wait for."""
    nothing = Remembered(setup=None, kept=None)
    return {
        name: {"form": form_of(Draft(spec, nothing)), "rules": read_last_rules(name, nothing)}
        for name, spec in GAMES.items()
    }


def _entry(spec: GameSpec) -> GameData:
    return {
        "name": spec.name,
        "title": spec.title,
        "summary": spec.summary,
        "minutes": spec.minutes,
        "players": list(spec.players),
        "default_players": spec.default_players,
        "round_word": spec.round_word,
        "has": spec.has,
        "has_pad": spec.scorer is not None,
        "levels": list(spec.levels.items()),
        "presets": {preset.name: preset.label for preset in spec.presets},
        "extras": dict(spec.extras),
    }


if __name__ == "__main__":
    print(json.dumps({"pageData": page_data(), "firstPages": first_pages()}))
