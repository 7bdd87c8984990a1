"""A device at the set-up form, which reaches the engine as the page does."""

from cardtable.core.english import english
from cardtable.games import GAMES
from tests.engine.test_bridge import call


class RefusedError(Exception):
    pass


class AtTheForm:
    def __init__(self, game, setup=None, kept=None, inviter=None, **query):
        self.game = game
        self.remembered = {"setup": setup, "kept": kept}
        self.open(inviter, **query)

    def open(self, inviter=None, **query):
        self.form = {"draft": None}
        self.send("open", {"query": {name: str(value) for name, value in query.items()}, "inviter": inviter})

    def send(self, kind, value=None, key=None):
        change = {"kind": kind, "key": key, "value": value}
        request = {"remembered": self.remembered, "draft": self.form["draft"], "change": change}
        reply = call("change_setup", game=self.game, **request)
        if "error" in reply:
            raise RefusedError(english(reply["error"]["message"]))
        answer = reply["ok"]
        self.form = answer["form"]
        self.remembered |= {name: held for name, held in answer["store"].items() if held is not None}
        return answer

    def set(self, **rules):
        for name, value in rules.items():
            self.send("rule", value, name)

    def named(self, name):
        return {"name": name, "labels": [english(preset.label) for preset in GAMES[self.game].presets]}

    def keep(self, name, if_taken="ask"):
        return self.send("keep", {**self.named(name), "if_taken": if_taken})

    def play(self):
        """What the lobby's Play and the lesson's "Play a real game" deal."""
        return call("start_as_last", game=self.game, remembered=self.remembered)["ok"]

    @property
    def rules(self):
        return self.form["draft"]["setup"]["rules"]

    @property
    def summary(self):
        return english(self.form["in_force"]["summary"])

    @property
    def sets(self):
        return [each["id"] for each in self.form["sets"]]

    @property
    def names(self):
        return [seat["name"] for seat in self.form["seats"]]

    @property
    def shown(self):
        return {name for name, field in self.fields.items() if field["is_shown"]}

    @property
    def fields(self):
        return self.form["fields"]["by_name"]

    @property
    def problem(self):
        return self.form["problem"] and english(self.form["problem"]["words"])
