"""A browser's storage for tests, which uses the engine as the page does."""

import json

from cardtable.games.opening import read_record
from cardtable.saves.device import SAVE, Device
from cardtable.saves.importing import Import
from cardtable.saves.opening import open_session
from cardtable.saves.results import add_results


def backup_of(*games, **parts):
    return {"format": 1, "saves": list(games), "settings": {}, "stats": [], **parts}


def record_of(save):
    return {key: value for key, value in save.items() if key != "meta"}


class Browser:
    def __init__(self, *saves):
        self.texts = {}
        for save in saves:
            self.finish(save)

    def __getitem__(self, key):
        return json.loads(self.texts.get(key, "null"))

    def __setitem__(self, key, value):
        self.texts[key] = json.dumps(value)

    @property
    def saves(self):
        texts = {key[len(SAVE) :]: text for key, text in self.texts.items() if key.startswith(SAVE)}
        return {id: json.loads(text) for id, text in texts.items() if '"format"' in text}

    def device(self):
        return Device({"texts": self.texts, "usable": list(self.saves)})

    def write(self, writes):
        self.texts.update({write["key"]: write["text"] for write in writes})

    def finish(self, save):
        """Stores a game as playing it here would, with its result if it is over."""
        self[SAVE + save["meta"]["id"]] = save
        device, result = self.device(), open_session(read_record(save)).result()
        add_results(device, [result] if result else [])
        self.write(device.writes())

    def backup(self):
        return backup_of(*self.saves.values(), stats=self["results"])

    def take_in(self, content, room=None):
        """Imports bytes, or a value as JSON, making at most `room` writes. Gives the report as text."""
        importing = Import(
            content if isinstance(content, bytes) else json.dumps(content).encode(), self.device()
        )
        while importing.done < importing.total:
            importing.check_next()
        writes = importing.merge(self.device())
        self.write(writes[:room])
        report = importing.report([] if room is None else [write["key"] for write in writes[room:]])
        return " ".join([*report["lines"], *(f"{each['what']} {each['why']}" for each in report["refusals"])])
