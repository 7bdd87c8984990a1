"""Taps a pad as the page does, and reads what it would show."""

import json

from cardtable.bridge import scoring
from cardtable.core.english import english
from cardtable.games import GAMES
from cardtable.pad.record import new_pad, read_pad
from cardtable.pad.sheet import Sheet

FOUR = ("Ana", "Bo", "Cy", "Di")


class Scorekeeper:
    def __init__(self, game="hand-and-foot", names=FOUR, **rules):
        self.record = new_pad(GAMES[game], names, rules)

    @property
    def text(self):
        return json.dumps(self.record)

    @property
    def sheet(self):
        return Sheet(read_pad(self.text))

    @property
    def view(self):
        return scoring.view_pad(self.record["id"], self.text)

    @property
    def totals(self):
        return self.view["totals"]

    def copy(self):
        other = Scorekeeper()
        other.record = json.loads(self.text)
        return other

    def tap(self, *tap):
        self.record["taps"].append(list(tap))
        self.record["updated"] += 1000
        return self

    def enter(self, number, *sides):
        for side, cells in enumerate(sides):
            for key, value in cells.items():
                self.tap("set", number, side, key, value)
        return self

    def score(self, *sides):
        """Enters the round in play and ends it. A number stands for a side's whole round."""
        number = self.view["in_play"]["round"]
        self.enter(number, *({"whole": str(each)} if isinstance(each, int) else each for each in sides))
        return self.tap("end", number)

    def said(self, words):
        if isinstance(words, list):
            return [self.said(each) for each in words]
        return words if isinstance(words, int) else english(words, self.record["names"], self.view["sides"])
