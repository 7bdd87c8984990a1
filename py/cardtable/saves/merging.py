"""Takes a game from a file in among those on a device. No move that either has is lost."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, cast

from cardtable.core.parsing import as_dict
from cardtable.core.record import FORMAT
from cardtable.core.shuffle import fresh_seed
from cardtable.games import GAMES
from cardtable.saves.device import SAVE, Device
from cardtable.saves.opening import open_save
from cardtable.sessions.meta import Meta, Save, is_id, origin
from cardtable.sessions.result import Result, checksum
from cardtable.sessions.session import Session

#: It was new here; it replaced a shorter copy; it was kept beside one that went another way; it was here
#: but unaided; or it was here.
Fate = Literal["added", "continued", "copied", "assisted", "known"]


class CheckedGame(NamedTuple):
    """A game from a file that the engine has played through, with a meta that the page can use."""

    save: Save
    #: Whether the file gave it an id. If not, it is a copy of any game with the same deal.
    is_named: bool
    result: Result | None


def check_game(given: object) -> CheckedGame:
    """Raises BadRecord if it is no record."""
    session = open_save(given)
    record = as_dict(given)
    meta = as_dict(record.get("meta"))
    is_named = is_id(meta.get("id"))
    if meta.get("summary", session.meta["summary"]) != session.meta["summary"]:
        # It was played on through the API, which keeps a meta unread and so measures no time.
        session.meta.pop("played_ms", None)
    if record.get("seed") is not None:
        return CheckedGame(session.save(), is_named, session.result())
    # The engine drew a seed, and would draw another if the same file were imported again.
    if is_named and not session.match.history:
        return CheckedGame(_undealt(session), is_named, None)
    return check_game({**record, "seed": checksum({**session.save(), "seed": None, "meta": None})})


def _undealt(session: Session) -> Save:
    save = session.save()
    del save["meta"]["summary"]
    return {**save, "seed": None}


class Shelf:
    """A device's saves, indexed so that finding a game's copies does not depend on how many there are."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self.saves: dict[str, Save] = {}
        #: The ids of the saves with each origin, and with each seed.
        self._by_origin: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._by_seed: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for save in device.saves.values():
            self._shelve(save)

    def holder_of(self, given: object) -> Save | None:
        """The save here that has every move of an unchecked one, which then need not be played through."""
        record = as_dict(given)
        meta = as_dict(record.get("meta"))
        if (
            record.get("format") != FORMAT
            or not is_id(meta.get("id"))
            or type(record.get("moves")) is not list
        ):
            return None
        return next((here for here in self._copies(origin(meta)) if _continues(here, record)), None)

    def meet_again(self, here: Save, given: object) -> tuple[Fate, Save]:
        """For a game whose moves are all here. It is assisted if either copy is."""
        meta = here["meta"]
        if meta.get("assisted") or as_dict(as_dict(given).get("meta")).get("assisted") is not True:
            return "known", here
        marked: Meta = {**meta, "assisted": True, "version": meta["version"] + 1}
        return "assisted", self._shelve({**here, "meta": marked})

    def take_in(self, game: CheckedGame) -> tuple[Fate, Save]:
        """Shelves the game, but does not write it. Gives the save that now has its moves."""
        save = game.save
        if game.is_named:
            copies = self._copies(origin(save["meta"]))
        else:
            same_seed = [self.saves[id] for id in self._by_seed[repr(save["seed"])]]
            copies = [here for here in same_seed if _deal(here) == _deal(save)]
        if known := next((here for here in copies if _continues(here, save)), None):
            return self.meet_again(known, save)
        if shorter := [here for here in copies if _continues(save, here)]:
            longest = max(shorter, key=lambda here: len(here["moves"]))
            return "continued", self._shelve({**save, "meta": _continued(longest["meta"], game)})
        id = save["meta"]["id"]
        if id in self.saves or SAVE + id in self._device.texts:
            save = {**save, "meta": {**save["meta"], "id": fresh_seed(), "copy_of": origin(save["meta"])}}
        return "copied" if copies else "added", self._shelve(save)

    def _copies(self, of: str) -> list[Save]:
        return [self.saves[id] for id in self._by_origin[of]]

    def _shelve(self, save: Save) -> Save:
        id = save["meta"]["id"]
        self.saves[id] = save
        self._by_origin[origin(save["meta"])][id] = self._by_seed[repr(save.get("seed"))][id] = None
        return save


def _continued(here: Meta, longer: CheckedGame) -> Meta:
    theirs = longer.save["meta"]
    # A bare record says nothing of who played it.
    meta: dict[str, Any] = {**(theirs if longer.is_named else here)}
    stale = ("copy_of",) if longer.is_named else ("queued", "staged", "played_ms")
    for key in stale:
        meta.pop(key, None)
    meta |= {key: value for key, value in here.items() if key in ("id", "copy_of")}
    meta |= {key: value for key, value in theirs.items() if key in ("updated", "summary", "played_ms")}
    if meta.get("played_ms") == here.get("played_ms"):
        # No time was measured for the new moves.
        meta.pop("played_ms", None)
    meta["version"] = max(here["version"], theirs["version"]) + 1
    meta["assisted"] = here.get("assisted") is True or theirs["assisted"]
    return cast(Meta, meta)


def _deal(record: Mapping[str, Any]) -> tuple[object, ...]:
    """All that decides a game before its first move, with its seed last."""
    spec = GAMES.get(str(record.get("game")))
    defaults = {option.name: option.checked(option.default) for option in spec.options} if spec else {}
    rules = defaults | as_dict(record.get("rules"))
    keys = ("game", "players", "position", "seed")
    return rules, record.get("revision", 1), *(record.get(key) for key in keys)


def _continues(longer: Mapping[str, Any], start: Mapping[str, Any]) -> bool:
    """Whether one copy of a game has every move of another, which may not have been dealt yet."""
    if start.get("seed") is None and not start["moves"]:
        return _deal(longer)[:-1] == _deal(start)[:-1]
    return _deal(longer) == _deal(start) and bool(longer["moves"][: len(start["moves"])] == start["moves"])
