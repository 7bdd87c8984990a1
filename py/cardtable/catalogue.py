"""Everything that the lobby, set-up form and rules pages need, written into the page by the build."""

import json
from dataclasses import asdict
from typing import Any

from cardtable.games import GAMES
from cardtable.spec import GameSpec


def catalogue() -> list[dict[str, Any]]:
    return [_entry(spec) for spec in GAMES.values()]


def _entry(spec: GameSpec) -> dict[str, Any]:
    return {
        "name": spec.name,
        "title": spec.title,
        "summary": spec.summary,
        "players": list(spec.players),
        "default_players": spec.default_players,
        "round_word": spec.round_word,
        "real_time": spec.real_time,
        "coached": spec.coach is not None,
        "has_lesson": spec.lesson is not None,
        "options": [{"kind": type(option).__name__.lower(), **asdict(option)} for option in spec.options],
        "presets": [asdict(preset) for preset in spec.presets],
        "rulebook": [asdict(section) for section in spec.rulebook],
        "extras": dict(spec.extras),
    }


if __name__ == "__main__":
    print(json.dumps(catalogue()))
