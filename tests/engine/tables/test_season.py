"""A season at one table, under every kind of trouble, with each of docs/sharing.md's promises checked."""

import json
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.core.errors import IllegalMove
from cardtable.core.match import make_config
from cardtable.core.shuffle import Chance
from cardtable.games import GAMES
from cardtable.tables import hosting, membership, talk
from cardtable.tables.game import outcome_of
from cardtable.tables.lines import common_length
from cardtable.tables.pages import NOTICES
from cardtable.tables.seating import Place, Terms
from cardtable.tables.standings import past_games
from tests.engine.tables.family import SHORT, Device, Family, Relay
from tests.engine.test_fuzz import seeded

NAMES = ["Gran", "Ana", "Bob", "Dedo", "Ema", "Finch"]
TROUBLES = ["reload", "new device", "forget", "say", "rename", "rematch", "sit", "start", "mark"]
TROUBLES += ["away", "begin", "stand_in", "back"] * 2
WEEK = 7 * 86_400


class Season(Family):
    def __init__(self, seed):
        self.chance = Chance("season", seed)
        super().__init__(*NAMES[:3])
        self.relays = [self.relay, Relay()]
        #: For some devices, the tick at which they are back.
        self.away = {}
        self.ticks = 0
        self.happened = Counter()

    def tick(self):
        chance = self.chance
        self.ticks += 1
        self.clock.seconds += WEEK if chance.fraction() < 0.004 else 5
        index = chance.below(len(self.devices))
        device, roll = self.devices[index], chance.fraction()
        is_online = self.away.get(index, 0) <= self.ticks
        if is_online != device.table.is_online:
            device.table.set_online(is_online)
        before = {id: game.line + game.draft for id, game in device.table.games.items()}
        if roll < 0.5:
            self.play_a_little(device)
        elif roll < 0.85 and is_online:
            self.call(device)
            self.check_losses(device, before)
        elif roll < 0.88:
            device.table.do_chores(are_overdue=True)
        elif roll > 0.93:
            with suppress(IllegalMove):
                self.trouble(index)
        self.check_sight(self.devices[index])

    def play_a_little(self, device):
        going = [id for id, game in device.table.games.items() if game.is_on and game.own_seats]
        if not going:
            return
        id = self.chance.pick(going)
        session, game = device.session(id), device.table.games[id]
        for _ in range(12):
            count, places = len(game.moves), game.seating.places
            if self.chance.fraction() < 0.1 and session.snapshot()["can_take_back"]:
                session.take_back()
            else:
                device.step(id, self.chance.pick)
            for entry in (game.line + game.draft)[count:]:
                is_ours = (
                    entry.person == places[entry.seat].person and entry.person in device.table.own_people
                )
                assert is_ours or entry.move == "deal" or places[entry.seat].is_played_by_bot

    def call(self, device):
        """Pages come late, twice or out of order, and a relay may be missed."""
        relay = self.chance.pick(self.relays)
        for page in relay.sent and [self.chance.pick(relay.sent[-30:])]:
            assert device.table.receive(page.text)
        device.fetch(relay)
        for relay in self.relays:
            if self.chance.fraction() < 0.8:
                device.sync(relay)

    def check_losses(self, device, before):
        for id, game in device.table.games.items():
            was, now = before.get(id, ()), game.line + game.draft
            kept = common_length([entry[:2] for entry in was], game.moves)
            undone = sum(entry.device == device.table.member.device for entry in was[kept:])
            if undone:
                assert game.lost, "A device that lost moves says so."
                self.happened["lost moves"] += 1
                game.lost = None
            if len({entry.device for entry in was[kept:] if entry.person}) > 1:
                assert len({entry.device for entry in now[kept:] if entry.person}) > 1, (
                    "Play together stands."
                )

    def check_sight(self, device):
        for session in device.sessions.values():
            assert session.looking in [None, *session.game.own_seats]
        view = json.dumps(device.view) if self.ticks % 10 == 0 else ""
        assert not any(game.terms.config.seed in view for game in device.table.games.values())

    def trouble(self, index):
        device, chance = self.devices[index], self.chance
        table = device.table
        games = [game for game in table.games.values() if game.listing.is_open]
        people = list(table.roster.people)
        kind = chance.pick(TROUBLES)
        self.happened[kind] += 1
        if kind == "reload":
            self.devices[index] = device.reloaded()
        elif kind == "away":
            self.away[index] = self.ticks + chance.below(400)
        elif kind == "new device":
            self.new_device(index)
        elif kind == "forget":
            chance.pick(self.relays).forget()
        elif kind == "say":
            talk.say(table, "", "text", f"Tick {self.ticks}")
        elif kind == "rename":
            membership.rename(table, chance.pick(people), f"Name {self.ticks}")
        elif kind == "rematch" and (over := [id for id, game in table.games.items() if game.listing.outcome]):
            hosting.rematch(table, chance.pick(over))
        elif kind == "mark" and table.ledger and chance.fraction() < 0.4:
            hosting.mark(table, chance.pick(list(table.ledger)), chance.pick(["", "aside", "struck"]))
        elif kind == "begin" and len(games) < 2:
            self.begin_any(table, people)
        elif games and kind in ("stand_in", "back", "sit", "start"):
            game = chance.pick(games)
            hosting.change_seat(
                game, kind, chance.below(game.terms.config.players), chance.pick(table.own_people)
            )

    def new_device(self, index):
        """Someone joins, adds a device, or has lost the storage of this one."""
        device = Device(self.code, self.clock)
        device.fetch(self.chance.pick(self.relays))
        if not device.table.is_found:
            return
        is_lost = len(self.devices) >= 5
        names = [device.table.roster.name(id) for id in self.devices[index].table.own_people if is_lost]
        if "?" in names:
            return
        for name in names or [self.chance.pick(NAMES) for _ in range(1 + self.chance.below(2))]:
            id = membership.claim_name(device.table, name)
            assert any(id == remark.text for remark in device.table[NOTICES].rows), "Everyone is told."
        if is_lost:
            self.devices[index] = device
        else:
            self.devices.append(device)

    def begin_any(self, table, people):
        chance = self.chance
        spec = GAMES["hand-and-foot" if chance.fraction() < 0.2 else "zandari"]
        players = chance.pick([2, 3, 4])
        places = [*map(Place, chance.shuffled(people)), Place(level="easy")][:players]
        places[-1] = chance.pick([places[-1], Place(level="easy"), Place()])
        terms = Terms(spec, make_config(spec, players, f"deal-{self.ticks}", SHORT[spec.name]))
        hosting.begin(table, terms, places, chance.pick(["chosen", "drawn", "rotated"]))

    def come_together(self):
        """Everyone is back at one relay, and plays every game out with only what the page offers."""
        self.relay = self.relays[0]
        for device in self.devices:
            device.table.set_online(True)
        self.settle()
        while going := [id for id, listing in self.devices[0].table.ledger.items() if listing.is_open]:
            for id in going:
                self.finish(id)

    def finish(self, id):
        first = self.devices[0]
        if id not in first.table.games:
            # Its only copy went with a lost device.
            hosting.mark(first.table, id, "aside")
            return self.settle()
        game = first.table.games[id]
        if not game.seating.has_started:
            hosting.change_seat(game, "start", 0)
        self.settle()
        self.play(id)
        if game.listing.is_open:
            absent = first.card(id)["waits_for"]
            assert absent, "No game is left that nobody can move in."
            assert not any(absent in device.table.own_people for device in self.devices)
            hosting.change_seat(game, "stand_in", game.seat_to_move)
        return self.settle()


def season(seed, ticks):
    lived = Season(seed)
    for _ in range(ticks):
        lived.tick()
    return lived


@pytest.fixture(autouse=True)
def _repeatable_ids(monkeypatch):
    chance = Chance("ids")
    monkeypatch.setattr("os.urandom", lambda count: bytes(chance.below(256) for _ in range(count)))


@pytest.mark.parametrize("seed", range(4))
def test_every_device_comes_to_the_same_people_games_and_standings(seed):
    lived = season(seed, 2500)
    lived.come_together()
    assert lived.happened["begin"] > 3

    def shown(device):
        past = [{**game, "can_open": None, "offer": None} for game in past_games(device.table, 1000)]
        return (
            device.table.roster.people,
            past,
            device.standings(),
            [said["words"] for said in device.view["talk"]],
        )

    for device in [*lived.devices, lived.visitor()]:
        assert shown(device) == shown(lived.devices[0])
        assert not device.table.unsent
    assert sum(standing["games"] for standing in lived.devices[0].standings()["people"]) > 3
    for id, game in lived.devices[0].table.games.items():
        assert all(other.table.games.get(id, game).line == game.line for other in lived.devices)
        if game.known >= game.listing.known:
            assert outcome_of(game.head, game.line) == game.listing.outcome
    assert max(len(page.text) for page in lived.relay.sent) < 9000


def test_the_season_does_make_records_part():
    assert any(season(seed, 2500).happened["lost moves"] for seed in range(3))


def test_merging_is_commutative_associative_and_idempotent():
    versions = {}
    for page in season(0, 1500).relay.sent:
        versions.setdefault(page.name, []).append(page)
    triples = st.sampled_from(sorted(versions)).flatmap(
        lambda n: st.tuples(*[st.sampled_from(versions[n])] * 3)
    )

    def merged(one, other):
        return one.merged(other.rows)

    @seeded
    @given(triples)
    def check(pages):
        one, two, three = pages
        assert merged(one, two).digest == merged(two, one).digest
        assert merged(merged(one, two), three).digest == merged(one, merged(two, three)).digest
        assert merged(one, one) is one

    check()
