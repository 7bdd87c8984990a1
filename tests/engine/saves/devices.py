"""A browser's storage for tests, which uses the engine as the page does."""

import json

from cardtable.bridge import keeping, surveying
from cardtable.core.english import english
from cardtable.saves.deals import LISTING
from cardtable.saves.device import SAVE, Device
from cardtable.saves.importing import Import


def backup_of(*games, **parts):
    return {"format": 1, "saves": list(games), "settings": {}, "stats": [], **parts}


def record_of(save):
    return {key: value for key, value in save.items() if key != "meta"}


class Browser:
    def __init__(self, *saves):
        """Has the games as playing them here would, each with its result if it is over."""
        self.texts = {SAVE + save["meta"]["id"]: json.dumps(save) for save in saves}
        self.survey()

    def __getitem__(self, key):
        return json.loads(self.texts.get(key, "null"))

    def __setitem__(self, key, value):
        self.texts[key] = json.dumps(value)

    @property
    def saves(self):
        return self.device().saves

    def device(self):
        return Device({"texts": self.texts})

    def write(self, writes):
        texts = self.texts | {write["key"]: write["text"] for write in writes}
        self.texts = {key: text for key, text in texts.items() if text is not None}

    def survey(self):
        """Gives the listings by id."""
        deleted = [id for id in self.device().ids(LISTING) if SAVE + id not in self.texts]
        surveyed = surveying.survey({"texts": self.texts}, deleted)
        self.write(surveyed["writes"])
        for listing in surveyed["listings"]:
            self[LISTING + listing["id"]] = {"value": listing}
        return {listing["id"]: listing for listing in surveyed["listings"]}

    def backup(self):
        return json.loads(keeping.write_backup({"texts": self.texts}))

    def take_in(self, content, room=None, is_blocked=False):
        """Imports bytes, or a value as JSON, making at most `room` writes. Gives the report as text."""
        importing = Import(
            content if isinstance(content, bytes) else json.dumps(content).encode(), self.device()
        )
        while importing.done < importing.total:
            importing.check_next()
        writes = importing.merge(self.device())
        self.write(writes[:room])
        report = importing.report([] if room is None else [w["key"] for w in writes[room:]], is_blocked)
        refusals = [part for refusal in report["refusals"] for part in refusal.values() if part]
        return " ".join(map(english, [*report["lines"], *refusals]))
