"""Devices at a shared table, which keep only what the page would store."""

import json

from cardtable.games import GAMES
from cardtable.games.opening import read_record
from cardtable.saves import starting
from cardtable.saves.opening import open_session
from cardtable.sharing import saves
from cardtable.sharing.channel import open_channel


def reopened(save):
    return open_session(read_record(json.loads(json.dumps(save))))


def organise(game="zandari", players=2, invite="1", **query):
    query = {"players": str(players), "invite": invite, "seed": "picnic", **query}
    return reopened(starting.from_link(GAMES[game], query, "", [], "Gran"))


def letter(device):
    return device.replica.current.letter


def visit(host):
    channel = open_channel(host.save()["meta"]["table"]["code"])
    return reopened(open_session(saves.found_table(channel, [letter(host)])).save())


def exchange(*devices):
    for _ in range(2):
        for sender in devices:
            for receiver in devices:
                receiver.receive(letter(sender), 1)


def seated(game="zandari", players=2, guests=(1,), **query):
    """The organiser's device, and then each guest's."""
    host = organise(game, players, ",".join(map(str, guests)), **query)
    devices = [host]
    for seat in guests:
        devices.append(visit(host))
        devices[-1].write_note("sit", seat, f"Guest {seat}")
    exchange(*devices)
    return devices


def moves(device):
    return [[made.seat, made.move] for made in device.replica.head.history]


def facts(device):
    return device.snapshot()["extra"]


def step(device, choose=lambda legal: legal[-1]):
    """Does the one next thing that the page would. False if it has to wait."""
    awaits = device.awaits
    if device.bots_due == "now":
        device.advance()
    elif awaits == "move":
        device.play(choose(device.match.legal_moves(device.looking)))
    elif awaits in ("bot", "deal", "handover"):
        {"bot": device.play_bot, "deal": device.deal, "handover": device.hand_over}[awaits]()
    else:
        return False
    return True


def play_until_waiting(device):
    while step(device):
        pass


def finish(*devices):
    while any(device.awaits != "nothing" for device in devices):
        for device in devices:
            play_until_waiting(device)
            exchange(*devices)
