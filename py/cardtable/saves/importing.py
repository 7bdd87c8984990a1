"""Imports a backup, a save or a bare record. docs/saves.md describes the formats."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from cardtable.core.errors import NOT_OURS, BadRecord
from cardtable.core.parsing import as_dict, parse
from cardtable.core.record import FORMAT, check_version
from cardtable.core.shuffle import fresh_seed
from cardtable.core.words import Message, msg, plural
from cardtable.games import GAMES
from cardtable.saves import preferences
from cardtable.saves.backup import backup_from_dump
from cardtable.saves.device import SAVE, Device, Write, is_at_a_table
from cardtable.saves.house_rules import merge_house_rules
from cardtable.saves.merging import CheckedGame, Fate, Shelf, check_game
from cardtable.saves.report import ImportReport, Refusal, write_report
from cardtable.saves.results import Endings, add_results, mark_assisted, read_results
from cardtable.sessions.meta import Save, is_id
from cardtable.sessions.result import Result, ending_of

LARGEST_FILE_MB = 25
_MOST_GAMES = 5000


class _Entry(NamedTuple):
    given: Any
    #: For a save that the exporting version could not read, its id; `given` is then its text.
    unreadable_id: str | None = None


class Import:
    """First checks the games one by one, which takes time. Then merges them in one step, and reports."""

    def __init__(self, file: bytes, device: Device) -> None:
        """Raises BadRecord if none of the file can be used."""
        content = as_dict(parse(file))
        if "storage" in content and content.get("format") == FORMAT:
            content = backup_from_dump(content["storage"])
        if not content.keys() & {"saves", "game", "moves"}:
            raise BadRecord("record", "is neither a backup nor a record.", NOT_OURS)
        self._backup = content if "saves" in content else {}
        self._entries = _entries_of(content) if self._backup else [_Entry(content)]
        #: What is for the tables to take in: the texts of pages, and the saves of protocol 1.
        self.pages = as_dict(self._backup.get("tables"))
        self.table_saves = [entry.given for entry in self._entries if is_at_a_table(entry.given)]
        self._entries = [entry for entry in self._entries if not _is_going_at_a_table(entry.given)]
        #: The text of each score pad, for the pads to take in.
        self.pads = as_dict(self._backup.get("pads"))
        self.tables: list[str] = []
        self.refused_tables: list[Refusal] = []
        self._shelf_at_start = Shelf(device)
        self._checked: dict[int, CheckedGame | BadRecord] = {}
        self.done, self.total = 0, len(self._entries)
        if self._entries and not self._backup and isinstance(refusal := self._check(0), BadRecord):
            raise refusal
        self._device = device
        self._fates: list[tuple[Fate, Save]] = []
        self._refusals: list[Refusal] = []

    def check_next(self) -> None:
        """Plays one more game through. Those that are here already need no check, and are passed over."""
        while self.done < self.total:
            index, self.done = self.done, self.done + 1
            if not self._shelf_at_start.holder_of(self._entries[index].given):
                self._check(index)
                return

    def merge(self, device: Device) -> list[Write]:
        """What to store, with what matters most first in case not all of it fits. It may be asked again."""
        self._device, self._fates, self._refusals = device, [], [*self.refused_tables]
        shelf, backup = Shelf(device), self._backup
        filed = read_results(backup.get("stats"))
        filed_endings = Endings(filed)
        results: list[Result] = []
        unreadable: list[_Entry] = []
        for index, entry in enumerate(self._entries):
            if known := shelf.holder_of(entry.given):
                self._fates.append(shelf.meet_again(known, entry.given))
            elif isinstance(game := self._check(index), CheckedGame):
                fate, save = shelf.take_in(game)
                self._fates.append((fate, save))
                if game.result and fate not in ("known", "assisted"):
                    results.append(_result_for(save, game, filed_endings))
            elif entry.unreadable_id is None:
                self._refusals.append(
                    {"what": _not_imported(index + 1, entry.given), "why": game.for_players}
                )
            else:
                unreadable.append(entry)

        add_results(device, [*results, *filed])
        mark_assisted(device, [ending_of(save) for fate, save in self._fates if fate == "assisted"])
        preferences.merge_settings(device, backup.get("settings"))
        preferences.merge_remembered(device, backup.get("remembered"))
        for name, spec in GAMES.items():
            merge_house_rules(device, spec, as_dict(backup.get("house_rules")).get(name))
            preferences.merge_bests(device, name, as_dict(backup.get("bests")).get(name))
        for fate, save in sorted(self._fates, key=lambda pair: _importance(pair[1]), reverse=True):
            if fate != "known":
                device.write(SAVE + save["meta"]["id"], shelf.saves[save["meta"]["id"]], **{str(fate): 1})
        _keep_unreadable(device, unreadable)
        return device.writes()

    def report(self, unstored: Collection[str], is_blocked: bool) -> ImportReport:
        """`unstored` has the keys that storage does not hold. If it is blocked, they are in memory."""
        gains = defaultdict(Counter, {key: Counter(counts) for key, counts in self._device.gains.items()})
        for fate, save in self._fates:
            gains[SAVE + save["meta"]["id"]]["known"] += fate == "known"
        ids = dict.fromkeys(save["meta"]["id"] for _, save in self._fates)
        left_out = set(unstored)
        games = [id for id in ids if is_blocked or SAVE + id not in left_out]
        tables = [code for code in self.tables if is_blocked or not any(code in key for key in left_out)]
        return write_report(gains, left_out, is_blocked, self._refusals, games, tables)

    def _check(self, index: int) -> CheckedGame | BadRecord:
        if index not in self._checked:
            given, unreadable_id = self._entries[index]
            try:
                # This version may be able to read what an older one could not.
                self._checked[index] = check_game(given if unreadable_id is None else parse(given))
            except BadRecord as refusal:
                self._checked[index] = refusal
        return self._checked[index]


def _is_going_at_a_table(given: object) -> bool:
    return is_at_a_table(given) and not as_dict(as_dict(as_dict(given)["meta"]).get("summary")).get("winners")


def _entries_of(backup: dict[str, Any]) -> list[_Entry]:
    check_version("format", backup.get("format"), FORMAT)
    if not isinstance(backup["saves"], list):
        raise BadRecord("saves", "must be a list.", msg("Its list of games is damaged."))
    texts = as_dict(backup.get("unreadable")).items()
    entries = [
        *map(_Entry, backup["saves"]),
        *(_Entry(text, id) for id, text in texts if isinstance(text, str)),
    ]
    if len(entries) > _MOST_GAMES:
        plain = plural("It holds more than {count} game.", "It holds more than {count} games.", _MOST_GAMES)
        raise BadRecord("saves", "are too many.", plain)
    return entries


def _result_for(save: Save, game: CheckedGame, filed: Endings) -> Result:
    """Its result, with the id, seats and time that it has here. The file's own, if any, is believed."""
    assert game.result is not None
    is_as_filed = all(save["meta"].get(key) == game.save["meta"].get(key) for key in ("seats", "played_ms"))
    own = game.result if is_as_filed else check_game(save).result or game.result
    result: Result = {
        **(filed.find(own) or own),
        "id": save["meta"]["id"],
        "assisted": save["meta"]["assisted"],
    }
    result.pop("copy_of", None)
    if "copy_of" in save["meta"]:
        result["copy_of"] = save["meta"]["copy_of"]
    return result


def _importance(save: Save) -> tuple[bool, str]:
    """Games in progress come first, and then the latest."""
    return not as_dict(save["meta"].get("summary")).get("winners"), save["meta"]["updated"]


def _not_imported(number: int, given: object) -> Message:
    if spec := GAMES.get(str(as_dict(given).get("game"))):
        return msg("Game {number} ({game}) was not imported.", number=number, game=spec.title)
    return msg("Game {number} was not imported.", number=number)


def _keep_unreadable(device: Device, entries: list[_Entry]) -> None:
    here = {text for key, text in device.texts.items() if key.startswith(SAVE)}
    for text, id in entries:
        if text not in here:
            here.add(text)
            is_free = is_id(id) and SAVE + id not in device.texts
            device.write_text(f"{SAVE}{id if is_free else fresh_seed()}", text, unreadable=1)
