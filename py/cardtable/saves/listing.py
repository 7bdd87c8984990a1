"""What a list shows of a save. The page keeps it beside the save, and paints from it before Python is up."""

import json
from functools import lru_cache
from typing import TypedDict

from cardtable.core.english import YOU
from cardtable.core.options import sound_rules
from cardtable.core.presets import nearest_preset
from cardtable.games import GAMES
from cardtable.sessions.meta import Save
from cardtable.sessions.result import Result


class ListedSide(TypedDict):
    #: With "You" first.
    names: list[str]
    #: None if nothing has been dealt.
    score: int | None
    has_won: bool


class Listing(TypedDict):
    id: str
    game: str
    updated: str
    is_finished: bool
    round: int
    sides: list[ListedSide]
    #: What the family calls its rules, if anything, and the preset that they are, if any.
    rules_name: str | None
    preset: str | None
    #: The date of the daily deal that it is, and the deal link that started it.
    daily: str | None
    link: str | None
    #: Its deal, once it has taught its player something about that.
    played_deal: str | None
    #: The `id` and `finished` of its result among the stored ones, if it has been looked for.
    result: tuple[str, str] | None


def listing_of(save: Save, result: Result | None = None) -> Listing:
    meta = save["meta"]
    summary = meta.get("summary")
    is_finished = bool(summary and summary["winners"])
    return Listing(
        id=meta["id"],
        game=save["game"],
        updated=meta["updated"],
        is_finished=is_finished,
        round=summary["round"] if summary else 1,
        sides=_sides(save),
        rules_name=meta.get("rules_name"),
        preset=_preset(save),
        daily=meta.get("daily"),
        link=meta.get("link"),
        played_deal=f"{save['game']}/{save.get('seed')}" if save["moves"] or meta.get("assisted") else None,
        result=(result["id"], result["finished"]) if result else None,
    )


def _sides(save: Save) -> list[ListedSide]:
    names, summary = [seat["name"] for seat in save["meta"]["seats"]], save["meta"].get("summary")
    if not summary:
        return [{"names": [name], "score": None, "has_won": False} for name in names]
    return [
        {
            "names": sorted((names[seat] for seat in seats), key=lambda name: name != YOU),
            "score": summary["scores"][side],
            "has_won": side in summary["winners"],
        }
        for side, seats in enumerate(summary["sides"])
    ]


def _preset(save: Save) -> str | None:
    rules = sound_rules(GAMES[save["game"]].options, save["rules"])
    return _preset_named(save["game"], save["players"], json.dumps(rules))


@lru_cache
def _preset_named(game: str, players: int, rules_json: str) -> str | None:
    """It is asked at every move."""
    spec = GAMES[game]
    return nearest_preset(spec.presets, spec.options, json.loads(rules_json), players).exact_name
