"""Two to six devices under loss, delay, repetition, partitions, reloads and seat changes."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.core.shuffle import Chance
from cardtable.sharing.letters import read_letter
from cardtable.sharing.state import merge, starts_with
from tests.engine.sharing.family import exchange, facts, letter, moves, organise, reopened, step, visit
from tests.engine.test_fuzz import seeded

TABLES = [
    ("zandari", 2, 2),
    ("zandari", 4, 2),
    ("zandari", 4, 4),
    ("hand-and-foot", 4, 3),
    ("hand-and-foot", 6, 6),
]
RULES = {
    "zandari": {"target": "7"},
    "hand-and-foot": {"openings": "50", "pickup": "7", "ask_partner": "true", "need_clean": "0"},
}


class Family:
    def __init__(self, game, players, count, seed):
        self.chance = Chance("family", game, players, count, seed)
        host = organise(game, players, ",".join(map(str, range(1, count))), seed=str(seed), **RULES[game])
        self.devices = [host, *(visit(host) for _ in range(1, count))]
        for guest in self.devices[1:]:
            guest.write_note("sit", 1, "Ana")
        self.in_the_post = []
        self.cut_off = set()
        self.happened = Counter()

    def tick(self, *, troubled):
        chance = self.chance
        index = chance.below(len(self.devices))
        device, roll = self.devices[index], chance.fraction()
        before = device.replica.state
        if roll < 0.5:
            self.act(device)
        elif roll < 0.8 and self.in_the_post:
            # The latest letters are the likeliest, but any may come, and come again.
            sender, text = self.in_the_post[-1 - int(chance.fraction() ** 4 * len(self.in_the_post))]
            if (sender in self.cut_off) == (index in self.cut_off):
                self.deliver(device, text)
        elif roll < 0.88:
            self.in_the_post.append((index, letter(device)))
        elif troubled:
            self.trouble(index)
        device = self.devices[index]
        assert merge(before, device.replica.state) == device.replica.state, "A state only grows."
        if device.replica.state != before and chance.fraction() < 0.7:
            self.in_the_post.append((index, letter(device)))
        self.check_sight(device)

    def act(self, device):
        count, own = len(moves(device)), list(device.people)
        is_persons = device.awaits == "move"
        if device.bots_due == "soon":
            device.advance()
        elif self.chance.fraction() < 0.2 and device.snapshot()["can_take_back"]:
            device.take_back()
        else:
            step(device, self.chance.pick)
        places = device.replica.seating.places
        for seat, move in moves(device)[count:]:
            is_bots = places[seat].level or places[seat].has_stand_in
            assert move == "deal" or is_bots or (is_persons and seat in own), "Only its device plays a seat."
        shared = device.replica.state.games[1].moves
        assert starts_with(tuple(map(tuple, moves(device))), shared), "What was sent is never taken back."

    def deliver(self, device, text):
        before, own = moves(device), list(device.people)
        device.dismiss_news()
        assert device.receive(text, 1)
        after = moves(device)
        kept = next((n for n, move in enumerate(before) if after[n : n + 1] != [move]), len(before))
        has_lost = any(seat in own and move != "deal" for seat, move in before[kept:])
        assert has_lost == any("without your last move" in line for line in device.news)
        self.happened["lost a move"] += has_lost

    def trouble(self, index):
        device, chance = self.devices[index], self.chance
        kind = chance.pick(["reload", "partition", "stand_in", "take", "new device"])
        seat = chance.below(device.match.config.players)
        if kind == "reload":
            self.devices[index] = reopened(device.save())
        elif kind == "partition":
            self.cut_off = {other for other in range(len(self.devices)) if chance.fraction() < 0.3}
        elif kind == "new device" and len(self.devices) < 6:
            self.devices.append(visit(device))
        elif kind in ("stand_in", "take") and not device.replica.why_not(kind, seat):
            device.write_note(kind, seat, "")

    def check_sight(self, device):
        assert device.looking in [None, *device.replica.own_seats] or device.replica.head.winners


def family_under_trouble(game, players, count, seed, ticks):
    family = Family(game, players, count, seed)
    for _ in range(ticks):
        family.tick(troubled=True)
    return family


@pytest.mark.parametrize(("game", "players", "count"), TABLES)
@pytest.mark.parametrize("seed", range(2))
def test_every_device_comes_to_the_same_finished_game(game, players, count, seed):
    family = family_under_trouble(game, players, count, seed, 600)
    devices = family.devices
    while not all(device.replica.head.winners for device in devices):
        exchange(*devices)
        for device in devices:
            if device.bots_due == "soon":
                device.advance()
            while step(device, family.chance.pick):
                pass
    exchange(*devices)
    assert len({facts(device)["digest"] for device in devices}) == 1
    assert all(moves(device) == moves(devices[0]) for device in devices)
    people = [place for place in devices[0].replica.seating.places if place.device]
    assert len({place.name for place in people}) == count


def test_the_simulation_does_make_records_part():
    assert sum(family_under_trouble("zandari", 4, 4, seed, 600).happened["lost a move"] for seed in range(3))


_STATES = [read_letter(text).state for _, text in family_under_trouble("zandari", 4, 4, 0, 500).in_the_post]
_STATES += [state._replace(games={number: state.games[1]}) for state in _STATES[::7] for number in (2, 3)]
_STATE = st.sampled_from(_STATES)


@seeded
@given(_STATE, _STATE, _STATE)
def test_merging_is_commutative_associative_and_idempotent(one, two, three):
    assert merge(one, two) == merge(two, one)
    assert merge(merge(one, two), three) == merge(one, merge(two, three))
    assert merge(one, one) == one
