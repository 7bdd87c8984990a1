"""What a table tells each device of its games, and offers to do about them."""

import json
import subprocess
import sys
from pathlib import Path

import cardtable
from cardtable import bridge
from cardtable.bridge import open_tables
from cardtable.core.english import english
from cardtable.games import GAMES
from cardtable.tables import menus, storage
from cardtable.tables.standings import past_games
from tests.engine.tables.family import Family, names, news, notices


def take(device, offer):
    """As the page does."""
    opened = open_tables.tables[device.code] = open_tables.OpenTable(device.code)
    opened.table = device.table
    try:
        return bridge.operation(offer["op"])(code=device.code, **offer["args"])
    finally:
        del open_tables.tables[device.code]


def labels(offers):
    return [offer and english(offer["label"]) for offer in offers]


def test_each_seat_offers_what_can_be_done_with_it():
    family = Family("Gran", "Ana", "Bob")
    gran, ana, bob = family.devices
    id = family.begin(["Gran", "", "", "bot"])
    game = gran.table.games[id]
    assert labels(menus.for_seat(game, 1)) == [
        "Give it to Ana",
        "Give it to Bob",
        "Give it to a bot",
        "Move here",
    ]
    assert labels(menus.for_seat(game, 0))[1:] == ["Move to seat 3", "Swap with Finch", "Leave this seat"]
    assert labels(device.card(id)["next_step"] for device in (gran, ana)) == ["Start with bots", "Sit down"]
    for _ in range(2):
        take(ana, ana.card(id)["next_step"])
    family.settle()
    offers = [seat["offer"] for seat in bob.card(id)["seats"]]
    assert labels(offers) == ["Let a bot play", "Let a bot play", "Take over", "Take over"]
    take(bob, offers[1])
    family.settle()
    assert (news(ana, id), news(gran, id)) == ("A bot is playing for you.", "")
    take(ana, ana.card(id)["news"]["answer"])
    assert [seat["name"] for seat in ana.card(id)["board_seats"]] == ["Gran", "You", "Wren", "Finch"]
    assert not news(ana, id)


def test_someones_coming_is_news_until_a_game_with_them_starts_or_a_move_is_made():
    family = Family("Gran", "Ana", "Bob")
    gran = family.devices[0]
    assert notices(gran) == ["Ana has joined the table.", "Bob has joined the table."]
    family.clock.seconds += 1
    id = family.begin(["Gran", "Ana"])
    family.join("Ana")
    assert notices(gran) == ["Bob has joined the table.", "Ana is now playing on another device too."]
    family.until_turn_of(gran, id)
    gran.step(id)
    assert notices(gran) == ["Ana is now playing on another device too."]


def test_a_closed_game_names_its_bots_who_put_it_aside_and_the_game_that_waits():
    family = Family("Gran", "Robin")
    gran, robin = family.devices
    over = family.begin(["Gran", "bot", "bot", "bot"], rules={"target": 1})
    family.play(over, [gran])
    family.clock.seconds += 1
    other = family.begin(["Gran", "Robin"])
    assert gran.card(over)["next_game"] == other
    take(robin, robin.card(other)["put_aside"])
    family.settle()
    assert not gran.card(over)["next_game"]
    aside, past = past_games(gran.table, 2)
    assert english(gran.card(other)["status"]) == english(aside["note"]) == "Robin put this game aside."
    assert [english(side["names"]) for side in past["sides"]] == ["Gran & Wren", "Martin & Finch"]
    assert names(gran, over) == ["Gran", "Martin", "Wren", "Finch"]


def test_the_history_is_read_without_importing_a_game():
    family = Family("Gran")
    family.play(family.begin(["Gran", "bot"], rules={"target": 1}))
    texts = storage.texts_of(family.devices[0].table)
    request = {"op": "table_history", "texts": texts, "game": "", "year": 0, "most": 5, "skip": 0}
    script = "import sys, cardtable.bridge as b; print(b.handle(input()), *sys.modules, sep='\\n')"
    env = {"PYTHONPATH": str(Path(cardtable.__file__).parents[1])}
    printed = subprocess.check_output(
        [sys.executable, "-c", script], input=json.dumps(request), text=True, env=env
    )
    reply, *modules = printed.splitlines()
    assert json.loads(reply)["ok"]["standings"] == family.devices[0].standings()
    assert not {spec.package for spec in GAMES.values()} & set(modules)
