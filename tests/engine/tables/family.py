"""Devices at a table and the relays between them, without a browser. They do what the page does."""

from cardtable.core.english import english
from cardtable.core.match import make_config
from cardtable.core.shuffle import fresh_seed
from cardtable.games import GAMES
from cardtable.tables import hosting, membership, storage
from cardtable.tables.ledger import Outcome
from cardtable.tables.replica import Membership
from cardtable.tables.rows import Fact
from cardtable.tables.seating import Place, Terms
from cardtable.tables.session import TableSession
from cardtable.tables.standings import standings
from cardtable.tables.table import Table
from cardtable.tables.view import table_view

SHORT = {
    "zandari": {"target": 5},
    "hand-and-foot": {"openings": [50], "pickup": 7, "ask_partner": True, "need_clean": 0, "decks": 4},
}


def file_result(device, seats, scores, day="2026-02-01", game="zandari"):
    table, id = device.table, hosting.game_id(fresh_seed())
    outcome = Outcome(
        tuple(name and device.id_of(name) for name in seats), scores, (scores.index(max(scores)),)
    )
    table.write(
        hosting.list_game(table, id, game), [Fact(f"{id}/outcome", 1, outcome.spelled(table.now, day))]
    )
    return id


class Clock:
    def __init__(self):
        #: Noon on 3 March 2026.
        self.seconds = 1_772_539_200

    def __call__(self):
        return self.seconds


class Relay:
    """Keeps each device's latest version of each page."""

    def __init__(self):
        self.held = {}
        self.sent = []

    def forget(self):
        self.held.clear()


class Device:
    def __init__(self, code, clock, stored=None):
        self.code, self.clock = code, clock
        self.table = Table(Membership(code), clock)
        self.sessions = {}
        self._read = {}
        if stored:
            storage.load(self.table, stored)
            self.table.forget_old_games()
        self.table.set_online(True)

    @property
    def view(self):
        return table_view(self.table)

    def reloaded(self):
        return Device(self.code, self.clock, storage.texts_of(self.table))

    def id_of(self, name):
        return self.table.roster.called(name).id

    def card(self, id):
        return next(card for card in self.view["games"] if card["id"] == id)

    def session(self, id):
        if id not in self.sessions:
            self.sessions[id] = TableSession(self.table.games[id])
        return self.sessions[id]

    def standings(self, game="", year=0):
        return standings(self.table, game, year)

    def fetch(self, relay):
        asked = set()
        while names := [name for name in self.table.wanted if name not in asked]:
            asked.update(names)
            for name in names:
                for text in relay.held.get((self.code, name), {}).values():
                    if text not in self._read:
                        self._read[text] = self.table.receive(text)

    def send(self, relay):
        """Gives whether the relay lacked anything."""
        table, count = self.table, len(relay.sent)
        for name, page in list(table.pages.items()) if table.is_kept else ():
            versions = relay.held.setdefault((self.code, name), {})
            if (name, page.digest) not in map(self._read.get, versions.values()):
                versions[table.member.device] = page.text
                self._read[page.text] = (name, page.digest)
                relay.sent.append(page)
            table.delivered(name, page.digest)
        return len(relay.sent) > count

    def sync(self, relay):
        self.fetch(relay)
        while self.table.do_chores(are_overdue=False):
            pass
        return self.send(relay)

    def step(self, id, pick=None):
        """Does whatever the game waits for here, and gives whether there was anything."""
        session = self.session(id)
        match session.awaits:
            case "move":
                moves = session.match.legal_moves(session.looking)
                session.play(pick(moves) if pick else max(moves, key=len))
            case "bot":
                session.play_bot()
            case "deal":
                session.deal()
            case "handover":
                session.hand_over()
            case _:
                return False
        return True

    def play_on(self, id, pick=None):
        return sum(1 for _ in iter(lambda: self.step(id, pick), False))


class Family:
    """The first name founds a table, and each of the others joins it on a device of their own."""

    def __init__(self, *names):
        self.code, self.clock, self.relay = fresh_seed(), Clock(), Relay()
        self.devices = [Device(self.code, self.clock)]
        membership.found(self.devices[0].table, names[0])
        self.settle()
        for name in names[1:]:
            self.join(name)

    def visitor(self):
        device = Device(self.code, self.clock)
        device.fetch(self.relay)
        return device

    def join(self, *names):
        device = self.visitor()
        for name in names:
            membership.claim_name(device.table, name)
        self.devices.append(device)
        self.settle()
        return device

    def settle(self, devices=None):
        devices = devices or self.devices
        while sum(device.sync(self.relay) for device in devices) or any(
            device.table.do_chores(are_overdue=True) for device in devices
        ):
            pass

    def begin(self, seats, game="zandari", partners="chosen", by=None, rules=None, **terms):
        """`seats` has a name, "bot" or "" for each."""
        device, spec = by or self.devices[0], GAMES[game]
        config = make_config(spec, len(seats), terms.pop("seed", "picnic"), rules or SHORT[game])
        places = [Place(level="easy") if s == "bot" else Place(s and device.id_of(s)) for s in seats]
        id = hosting.begin(device.table, Terms(spec, config, **terms), places, partners).id
        self.settle()
        return id

    def play(self, id, devices=None, rounds=100_000):
        """Lets each device play in turn, until the game is over or stands still."""
        devices = devices or self.devices
        for _ in range(rounds):
            made = 0
            for device in devices:
                self.settle(devices)
                made += device.play_on(id)
            self.settle(devices)
            if not made:
                return

    def until_turn_of(self, device, id):
        for _ in range(50):
            self.settle()
            while device.session(id).awaits in ("bot", "handover", "deal"):
                device.step(id)
            if device.session(id).awaits == "move":
                return
            for other in self.devices:
                if other is not device:
                    other.play_on(id)
                    self.settle()
                    if device.card(id)["waits_for_us"]:
                        break
        raise AssertionError("Its turn never came.")


def names(device, id):
    return [seat["name"] for seat in device.card(id)["seats"]]


def news(device, id):
    told = device.card(id)["news"]
    return english(told["words"]) if told else ""


def notices(device):
    return [english(said["words"]) for said in device.view["notices"] if said["is_new"]]
