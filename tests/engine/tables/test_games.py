"""Beginning, seating, playing and closing games at a table."""

import json

import pytest

import cardtable
from cardtable.core.english import english
from cardtable.core.errors import IllegalMove
from cardtable.tables import hosting, membership
from cardtable.tables.game import moves_page, seats_page
from cardtable.tables.pages import Page
from cardtable.tables.rows import Note, Stretch
from tests.engine.tables.family import Device, Family, names, news, notices

LONG = {"target": 101}


def seat(device, id, change, number, text=""):
    hosting.change_seat(device.table.games[id], change, number, text)


def test_a_turn_is_one_page_and_the_result_is_filed_once():
    family = Family("Gran", "Ana")
    id = family.begin(["Gran", "Ana", "bot", "bot"], rules={"target": 11})
    before = len(family.relay.sent)
    family.play(id)
    turns = sum(bool(entry.person) for entry in family.devices[0].table.games[id].line)
    assert 0.9 * turns < len(family.relay.sent) - before < 1.1 * turns
    assert [device.standings()["people"][0]["games"] for device in family.devices] == [1, 1]


def test_someone_who_missed_two_rematches_is_led_to_the_third():
    family = Family("Gran", "Ana", "Bob")
    gran, ana, bob = family.devices
    first = id = family.begin(["Gran", "Ana", "Bob"])
    family.play(id)
    for _ in range(2):
        id = hosting.rematch(gran.table, id)
        seat(gran, id, "stand_in", 2)
        family.play(id, [gran, ana])
    latest = hosting.rematch(ana.table, id)
    family.settle()
    assert bob.view["our_game"] == bob.card(first)["rematch"] == hosting.rematch(bob.table, first) == latest
    assert not bob.card(latest)["seats"][2]["has_stand_in"]
    assert {row["names"][0]: row["games"] for row in bob.standings()["people"]} == {
        "Gran": 3,
        "Ana": 3,
        "Bob": 1,
    }


def test_two_who_ask_for_a_rematch_at_once_get_one_game_with_fresh_cards():
    family = Family("Gran", "Ana")
    id = family.begin(["Gran", "Ana"])
    family.play(id)
    (again,) = {hosting.rematch(device.table, id) for device in family.devices}
    family.play(again)
    games = family.devices[0].table.games
    assert len(family.devices[0].table.ledger) == 2
    assert games[again].head.winners
    assert games[again].terms.config.seed != games[id].terms.config.seed


def test_two_people_at_one_device_have_their_hands_covered():
    family = Family("Gran")
    shared = family.join("Ana", "Bob")
    id = family.begin(["Ana", "Bob", "Gran"], by=shared)
    family.until_turn_of(shared, id)
    session = shared.session(id)
    assert session.hides_hands
    shared.step(id)
    assert session.looking is None
    assert "hand" not in session.snapshot()["view"] or not session.snapshot()["view"]["hand"]


def test_a_person_plays_on_from_a_second_device_and_everyone_is_told():
    family = Family("Gran", "Ana")
    gran, phone = family.devices
    id = family.begin(["Gran", "Ana"], rules=LONG)
    family.play(id, rounds=3)
    tablet = family.join("ana")
    assert tablet.session(id).match.history == gran.table.games[id].head.history, "It starts from the deal."
    assert "Ana is now playing on another device too." in notices(gran)
    assert [person["name"] for person in gran.view["people"]] == ["Ana", "Gran"]
    family.play(id, [gran, tablet], rounds=3)
    family.settle()
    assert phone.table.games[id].moves == tablet.table.games[id].moves != []
    assert not news(phone, id)


def test_whoever_sits_down_as_the_game_is_started_takes_over_from_the_bot():
    family = Family("Gran", "Ana")
    gran, ana = family.devices
    id = family.begin(["Gran", "", "", "bot"])
    seat(gran, id, "start", 0)
    seat(ana, id, "sit", 2, ana.id_of("Ana"))
    family.settle()
    assert names(gran, id) == names(ana, id) == ["Gran", "Robin", "Ana", "Finch"]


def test_whoever_loses_a_seat_is_told():
    family = Family("Gran", "Ana", "Bob")
    gran, ana, bob = family.devices
    id = family.begin(["Gran", ""])
    seat(ana, id, "sit", 1, ana.id_of("Ana"))
    family.clock.seconds += 1
    seat(bob, id, "sit", 1, bob.id_of("Bob"))
    family.settle()
    assert "Bob has no seat in this game" in news(bob, id)
    seat(bob, id, "free", 1)
    family.settle()
    assert "Ana has no seat in this game" in news(ana, id)
    assert "Bob freed Ana's seat." in notices(gran)


def test_a_deal_link_starts_when_its_seats_are_filled_even_at_the_same_moment():
    family = Family("Gran", "Ana", "Bob")
    gran, ana, bob = family.devices
    id = family.begin(["Gran", "", ""], starts_itself=True)
    seat(ana, id, "sit", 1, ana.id_of("Ana"))
    seat(bob, id, "sit", 2, bob.id_of("Bob"))
    family.settle()
    assert gran.card(id)["phase"] == "playing"


def test_a_latecomer_watches_without_seeing_a_hand_and_then_takes_over_from_a_bot():
    family = Family("Gran", "Ana")
    id = family.begin(["Gran", "Ana", "bot"], rules=LONG)
    family.play(id, rounds=2)
    late = family.join("Bob")
    late.play_on(id)
    zones = late.session(id).snapshot()["zones"]
    assert not any(
        card for name, cards in zones.items() if name.startswith(("hand", "stock")) for card in cards
    )
    seat(late, id, "sit", 2, late.id_of("Bob"))
    family.until_turn_of(late, id)
    assert all(late.session(id).snapshot()["zones"]["hand:2"])
    assert "Bob has taken over from a bot." in notices(family.devices[0])


def test_no_seat_goes_to_a_bot_offline_and_no_stand_in_plays_there():
    family = Family("Gran", "Ana")
    gran, _ = family.devices
    id = family.begin(["Gran", "Ana"], rules=LONG)
    family.until_turn_of(gran, id)
    gran.table.set_online(False)
    with pytest.raises(IllegalMove, match="only while you are connected"):
        seat(gran, id, "stand_in", 1)
    gran.table.set_online(True)
    seat(gran, id, "stand_in", 1)
    gran.table.set_online(False)
    assert gran.play_on(id) == 1
    assert "as soon as there is a connection" in english(gran.card(id)["status"])


def test_a_long_game_alone_does_not_undo_what_the_others_played_together():
    """Bob reaches only a relay that the others do not, and plays to the very end."""
    family = Family("Gran", "Ana", "Bob")
    gran, ana, bob = family.devices
    id = family.begin(["Gran", "Ana", "Bob"], rules={"target": 11})
    for number in (0, 1):
        seat(bob, id, "stand_in", number)
    alone = bob.play_on(id)
    assert bob.table.ledger[id].outcome
    seat(gran, id, "stand_in", 2)
    family.play(id, [gran, ana], rounds=2)
    together = list(gran.table.games[id].moves)
    assert len(together) < alone / 4
    own = sum(bool(entry.person) for entry in bob.table.games[id].line[len(together) :])

    family.settle()
    assert bob.table.games[id].moves[: len(together)] == together
    assert bob.table.games[id].lost >= own
    assert f"without {bob.table.games[id].lost} moves made here" in news(bob, id)
    assert [device.standings()["people"] for device in family.devices] == [[]] * 3

    for number, device in enumerate(family.devices):
        if device.card(id)["seats"][number]["has_stand_in"]:
            seat(device, id, "back", number)
    family.play(id)
    assert gran.standings() == ana.standings() == bob.standings()
    assert gran.table.ledger[id].outcome.scores == tuple(bob.table.games[id].head.scores)


@pytest.mark.parametrize("seed", range(6))
def test_two_endings_become_one(seed):
    family = Family("Gran", "Ana")
    gran, ana = family.devices
    id = family.begin(["Gran", "Ana"], seed=str(seed), rules={"target": 1})
    family.play(id, rounds=20)
    for device, other in ((gran, 1), (ana, 0)):
        seat(device, id, "stand_in", other)
        device.play_on(id, min if other else max)
        assert device.table.ledger[id].outcome
    family.settle()
    assert gran.table.games[id].line == ana.table.games[id].line
    assert gran.table.ledger[id] == ana.table.ledger[id]
    assert gran.table.ledger[id].outcome.scores == tuple(ana.table.games[id].head.scores)


def test_moves_that_never_reached_a_game_long_over_are_counted():
    family = Family("Gran", "Ana")
    gran, ana = family.devices
    id = family.begin(["Gran", "Ana"])
    family.until_turn_of(ana, id)
    ana.step(id)
    seat(gran, id, "stand_in", 1)
    family.play(id, [gran])
    assert ana.table.receive(gran.table["ledger/0"].text)
    ana.table.do_chores(are_overdue=True)
    assert "without 1 move made here" in news(ana, id)


def test_a_seat_taken_back_in_the_middle_of_its_stand_ins_turn_can_be_played():
    family = Family("Gran", "Ana")
    gran, ana = family.devices
    id = family.begin(["Gran", "Ana"], "hand-and-foot")
    family.until_turn_of(ana, id)
    seat(gran, id, "stand_in", 1)
    gran.table.do_chores(are_overdue=False)
    assert [entry.move for entry in gran.table.games[id].draft] == ["draw"]
    gran.send(family.relay)
    ana.fetch(family.relay)
    seat(ana, id, "back", 1)
    ana.send(family.relay)
    gran.fetch(family.relay)
    family.until_turn_of(ana, id)
    assert ana.table.games[id].moves[-1] == (1, "draw")


def test_half_a_turn_is_not_sent_and_outlives_a_reload():
    family = Family("Gran", "Ana")
    gran, ana = family.devices
    id = family.begin(["Gran", "Ana"], "hand-and-foot")
    family.until_turn_of(ana, id)
    ana.session(id).play("draw")
    family.settle()
    assert len(gran.table.games[id].moves) == len(ana.table.games[id].moves) - 1
    assert ana.reloaded().session(id).snapshot() == ana.session(id).snapshot()


def test_someone_who_returns_is_told_what_was_played():
    family = Family("Gran", "Ana", "Bob")
    gran, ana, bob = family.devices
    id = family.begin(["Gran", "Ana", "Bob"], rules=LONG)
    family.until_turn_of(bob, id)
    bob.step(id)
    family.settle()
    family.play(id, [gran, ana])
    back = bob.reloaded()
    back.fetch(family.relay)
    back.session(id).catch_up()
    missed = [english(said, ["Gran", "Ana", "Bob"]) for said in back.card(id)["missed"]]
    assert [line.split()[0] for line in missed if line.startswith(("Gran", "Ana"))][:2] == ["Gran", "Ana"]
    assert back.session(id).awaits == "move"


def test_no_bot_has_the_name_of_a_guest():
    family = Family("Finch", "Martin")
    id = family.begin(["Martin", "Finch", "bot", "bot"])
    assert names(family.devices[1], id) == ["Martin", "Finch", "Wren", "Linnet"]


def test_a_finished_game_holds_nothing_of_its_table():
    family = Family("Gran", "Ana")
    gran = family.devices[0]
    id = family.begin(["Gran", "Ana"])
    assert not gran.session(id).is_worth_keeping
    family.play(id)
    again = gran.table.games[hosting.rematch(gran.table, id)]
    text = json.dumps(gran.session(id).save())
    assert gran.session(id).is_worth_keeping
    assert not cardtable.load(text).to_move
    assert not any(secret in text for secret in (family.code, gran.table.member.key, again.terms.config.seed))


def test_a_game_put_aside_waits_until_it_is_taken_up():
    family = Family("Gran", "Ana")
    gran, ana = family.devices
    id = family.begin(["Gran", "Ana"])
    hosting.mark(gran.table, id, "aside")
    family.settle()
    assert notices(ana)[-1] == "Gran put a game of Zandari aside."
    assert (ana.view["our_game"], ana.play_on(id), gran.play_on(id)) == ("", 0, 0)
    hosting.mark(ana.table, id, "")
    family.play(id)
    assert gran.table.ledger[id].outcome


def test_rotated_partners_take_each_of_the_others_in_turn():
    family = Family("A", "B", "C", "D")
    partners = []
    for _ in range(4):
        id = family.begin(["A", "B", "C", "D"], partners="rotated", rules={"target": 1})
        seats = names(family.devices[0], id)
        partners.append(seats[(seats.index("A") + 2) % 4])
        family.clock.seconds += 60
        family.play(id)
    assert sorted(partners[:3]) == ["B", "C", "D"]
    assert partners[3] == partners[0]


def test_a_game_with_a_newer_rule_shuts_an_older_build_out_of_that_game_alone():
    family = Family("Gran", "Ana")
    gran, ana = family.devices
    playable = family.begin(["Gran", "Ana"])
    (terms, start) = gran.table[seats_page(playable)].rows
    assert json.loads(terms.text)["rules"] == {"target": 5}
    newer = hosting.game_id("newer")
    hosting.list_game(gran.table, newer, "zandari")
    gran.table.write(seats_page(newer), [terms._replace(text=terms.text.replace("target", "jokers")), start])
    gran.send(family.relay)
    ana.fetch(family.relay)
    assert "newer version" in english(ana.card(newer)["status"])
    family.play(playable)
    assert ana.table.ledger[playable].outcome


@pytest.mark.parametrize(
    "rows",
    [
        [Stretch("", "0 - XX|")],
        [Stretch("", "no moves")],
        [Stretch("", "9 - KS|")],
        [Note(0, "terms", 0, '{"game":"zandari"}')],
        [Note(5, "start", 0, "one")],
        [Note(5, "sit", 7, "abc")],
    ],
)
def test_an_unsound_page_is_dropped_and_changes_nothing(rows):
    family = Family("Gran", "Ana")
    ana = family.devices[1]
    id = family.begin(["Gran", "Ana"])
    family.play(id, rounds=2)
    before = dict(ana.table.pages), ana.session(id).snapshot()
    page = Page(moves_page(id, 0) if isinstance(rows[0], Stretch) else seats_page(id), rows)
    for text in (page.text, page.text[:-9], "", "rubbish", "A" * 50_000):
        assert ana.table.receive(text) is None
    assert (ana.table.pages, ana.session(id).snapshot()) == before
    family.play(id)
    assert ana.table.ledger[id].outcome


def test_the_longest_game_has_only_small_pages_and_they_may_come_in_any_order():
    family = Family("Gran")
    gran = family.devices[0]
    id = family.begin(["Gran"] + ["bot"] * 6, "hand-and-foot", rules={"target": 100_000, "draw": 1})
    game = gran.table.games[id]
    while len(game.moves) < 2500:
        head = game.head
        mover = head.to_move[0]
        game.play(mover, "deal" if head.round.score else head.legal_moves(mover)[-1], "a" * 6)
    assert max(len(page.text) for page in gran.table.pages.values()) < 2500
    newcomer = Device(family.code, family.clock)
    for name in sorted(gran.table.pages, reverse=True):
        assert newcomer.table.receive(gran.table[name].text)
    assert newcomer.table.games[id].line == game.line != ()


def test_a_table_refuses_more_games_at_once_than_it_lists():
    family = Family("Gran")
    for _ in range(hosting.MOST_OPEN_GAMES):
        family.begin(["Gran", ""])
    with pytest.raises(IllegalMove, match="10 games are going on already"):
        family.begin(["Gran", ""])


def test_two_who_have_seats_in_one_game_cannot_be_merged():
    family = Family("Gran", "Ana")
    gran = family.devices[0]
    family.begin(["Gran", "Ana"])
    with pytest.raises(IllegalMove, match="seats in one game"):
        membership.merge(gran.table, gran.id_of("Ana"), gran.id_of("Gran"))
