"""Getting seated, playing, standing in and playing again at a shared table."""

import base64
import json
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable import BadRecord, IllegalMove
from cardtable.core.english import english
from cardtable.core.packing import pack, unpack
from cardtable.games import GAMES
from cardtable.saves import starting
from cardtable.saves.figures import game_statistics
from cardtable.saves.opening import open_session
from cardtable.setup.setups import solo_setup
from cardtable.sharing import saves
from cardtable.sharing.channel import open_channel, read_code
from tests.engine.playing import zandari_save
from tests.engine.saves.devices import Browser
from tests.engine.sharing.family import (
    exchange,
    facts,
    finish,
    letter,
    moves,
    organise,
    play_until_waiting,
    reopened,
    seated,
    step,
    visit,
)
from tests.engine.test_bridge import call
from tests.engine.test_fuzz import damaged, seeded


def names(device):
    return [place["name"] for place in facts(device)["places"]]


def from_the_form(*levels):
    seats = [{"name": "Gran" if level is None else "", "level": level} for level in levels]
    return reopened(starting.from_setup({**solo_setup(GAMES["zandari"]), "seats": seats}))


def test_two_guests_who_pick_one_seat_are_both_seated_and_a_third_is_not():
    host = organise(players=4, invite="1,2")
    guests = [visit(host) for _ in range(3)]
    for guest in guests:
        guest.write_note("sit", 1, "Ana")
    exchange(host, *guests[:2])
    assert names(host) == ["Gran", "Ana", "Ana 2", "Finch"]
    exchange(host, *guests)
    assert [device.phase for device in (host, *guests)] == ["playing"] * 3 + ["unseated"]
    assert guests[2].snapshot()["view"]["hand"] == []


def test_the_organiser_arranges_the_seats_and_nobody_sees_a_card_before_the_start():
    host = from_the_form(None, "invited", "invited", "invited")
    guest = visit(host)
    guest.write_note("sit", 1, "You")
    for kind in ("swap", "bot", "start", "stand_in"):
        with pytest.raises(IllegalMove):
            guest.write_note(kind, 2, "1")
    exchange(host, guest)
    host.write_note("swap", 1, "2")
    assert (host.phase, host.awaits, host.snapshot()["view"]["hand"]) == ("waiting", "elsewhere", [])
    host.write_note("start", 0, "")
    exchange(host, guest)
    assert (names(guest), guest.looking) == (["Gran", "Robin", "Player 2", "Finch"], 2)


def test_anyone_can_start_a_full_table_and_two_people_can_share_a_device():
    guest = visit(from_the_form(None, "invited", "invited"))
    guest.write_note("sit", 1, "Ana")
    guest.write_note("sit", 2, "Ben")
    guest.write_note("start", 0, "")
    assert (guest.people, guest.hides_hands, guest.looking) == ([1, 2], True, None)


def test_a_turn_is_sent_whole_with_the_bots_that_follow_and_is_shown_move_by_move():
    devices = seated("hand-and-foot", 4, (2,), seed="a")
    for device in devices:
        while facts(device)["bots_due"] == "now" or device.awaits == "bot":
            step(device)
    exchange(*devices)
    mover, other = sorted(devices, key=lambda device: device.awaits != "move")
    sent, shown = facts(mover)["digest"], len(other.match.history)
    mover.play("draw")
    mover.play(next(move for move in mover.match.legal_moves(mover.looking) if move.startswith("discard")))
    assert facts(mover)["digest"] == sent
    play_until_waiting(mover)
    other.receive(letter(mover), 5)
    assert (moves(other), len(other.match.history), other.awaits) == (moves(mover), shown, "bot")
    assert "drew" in other.play_bot()[0].say
    other.catch_up()
    assert (other.awaits, other.save()["meta"]["table"]["waits_for_us"]) == ("move", True)
    for act in (other.hint, other.undo, lambda: mover.play("draw")):
        with pytest.raises(IllegalMove):
            act()


@pytest.mark.parametrize(("seconds", "played", "still_due"), [(0, 1, "now"), (3600, 2, "no")])
def test_one_request_plays_as_many_bots_as_there_is_time_for(monkeypatch, seconds, played, still_due):
    monkeypatch.setattr("cardtable.bridge.sharing._BOTS_SECONDS", seconds)
    host, _ = seated("zandari", 4, (3,))
    host.play(host.match.legal_moves(0)[0])
    call("open", id="a", sequence=0, save=host.save(), uncovered=False)
    update = call("advance", id="a")["ok"]
    assert len(update["save"]["moves"]) == 1 + played
    assert update["snapshot"]["extra"]["bots_due"] == still_due


def test_a_rounds_sheet_waits_for_each_reader_even_through_a_reload():
    host, guest = seated()
    while host.awaits != "deal":
        step(host) or step(guest)
        exchange(host, guest)
    play_until_waiting(host)
    exchange(host, guest)
    guest = reopened(guest.save())
    guest.catch_up()
    assert (guest.awaits, guest.match.round.number, host.match.round.number) == ("deal", 1, 2)
    count = len(moves(guest))
    guest.deal()
    assert (guest.match.round.number, len(moves(guest))) == (2, count)


def test_a_bot_stands_in_and_the_seat_is_taken_back_from_a_new_device():
    host, ana, ben = seated(players=3, guests=(1, 2))
    play_until_waiting(host)
    exchange(host, ana, ben)
    play_until_waiting(ana)
    host.write_note("stand_in", 1, "")
    play_until_waiting(host)
    exchange(host, ben)
    assert facts(ben)["news"] == ["A bot is playing for Guest 1."]
    play_until_waiting(ben)
    tablet = visit(ben)
    tablet.write_note("take", 1, "")
    exchange(host, ana, ben, tablet)
    assert facts(host)["news"] == facts(ben)["news"] == ["Guest 1 is now playing on another device."]
    assert (ana.phase, tablet.looking, len(moves(ana))) == ("unseated", 1, 3)


def test_the_next_deal_does_not_wait_for_someone_whose_seat_a_bot_has():
    host, ana = seated(target="51")
    host.write_note("stand_in", 1, "")
    while host.awaits != "deal":
        assert step(host)
    exchange(host, ana)
    assert [device.save()["meta"]["table"]["waits_for_us"] for device in (host, ana)] == [True, False]


def test_each_device_has_its_own_result_and_the_rematch_keeps_the_seats():
    devices = seated(target="1")
    finish(*devices)
    results = [device.result() for device in devices]
    assert sorted(result["outcome"] for result in results) == ["lost", "won"]
    people = game_statistics(GAMES["zandari"], results[:1])["unaided"]["by_person"]
    assert [(each["played"], each["won"]) for each in people] == [(1, 1), (1, 0)]
    assert {each["name"] for each in people} == {"Gran", "Guest 1"}

    again = [reopened(starting.rematch(d.save())) for d in devices]
    play_until_waiting(again[0])
    devices[1].receive(letter(again[0]), 1)
    assert facts(devices[1])["has_rematch"]
    exchange(*again)
    assert again[0].save()["seed"] == again[1].save()["seed"] != "picnic"
    assert ([device.looking for device in again], len(moves(again[1]))) == ([0, 1], 1)

    alone = starting.same_cards(devices[1].save(), 0, 0, None)["meta"]
    assert ("table" in alone, ["bot" in seat for seat in alone["seats"]]) == (False, [True, False])


def test_wins_are_counted_by_name_at_one_device_too():
    result = reopened(zandari_save(None, rules={"target": 1}, people=(0, 1))).result()
    assert (result["outcome"], sorted(result["people"].values())) == ("played", [False, True])


def test_nothing_gives_the_deal_away_before_the_end_not_even_an_export_imported_again():
    host, guest = seated()
    play_until_waiting(host)
    save = guest.save()
    for op, more in [
        ("share", {}),
        ("open_replay", {"id": "r"}),
        ("same_cards", {"move_count": 0, "seats_moved": 1, "visitor": None}),
    ]:
        assert call(op, save=save, **more)["error"]["kind"] == "bad"
    fresh, own = Browser(), Browser(save)
    fresh.take_in(save)
    assert "up to date" in own.take_in(host.save())
    for browser in (fresh, own):
        (kept,) = browser.saves.values()
        snapshot = reopened(kept).snapshot()
        assert (snapshot["view"]["seat"], snapshot["coached"], any(snapshot["zones"]["hand:0"])) == (
            1,
            False,
            False,
        )
    with pytest.raises(BadRecord):
        reopened({**save, "meta": {**save["meta"], "table": {}}})


def opened_letter(device):
    return json.loads(unpack(letter(device), 10**6))


@pytest.mark.parametrize(
    ("change", "is_newer"),
    [
        (lambda sent: sent["games"][0].__setitem__(2, sent["games"][0][2] + "1 JK\n"), False),
        (lambda sent: sent["games"][0].__setitem__(2, sent["games"][0][2].lower()), False),
        (lambda sent: sent["games"][0].__setitem__(1, True), False),
        (lambda sent: sent["games"].append([2, False, "0 nonsense\n"]), False),
        (lambda sent: sent["notes"].append([9, "x", "start", 0, "[]"]), False),
        (lambda sent: sent["notes"].append([9, "x", "take", 7, ""]), False),
        (lambda sent: sent["setup"].update(seed="other"), False),
        (lambda sent: sent.update(padding="x" * 2_000_000), False),
        (lambda sent: sent.update(protocol=2), True),
        (lambda sent: sent["setup"].update(revision=99), True),
        (lambda sent: sent["setup"]["rules"].update(jokers=True), True),
    ],
)
def test_an_unsound_letter_changes_nothing_and_a_newer_one_asks_for_an_update(change, is_newer):
    host, guest = seated()
    play_until_waiting(host)
    sent, before = opened_letter(host), guest.save()
    change(sent)
    assert guest.receive(pack(sent), 1) is None
    assert (guest.save(), facts(guest)["needs_update"]) == (before, is_newer)
    assert guest.receive(letter(host), 1)


@seeded
@given(st.data())
def test_a_damaged_letter_is_dropped_or_leaves_a_table_that_opens(data):
    host, guest = seated()
    play_until_waiting(host)
    text = json.dumps(damaged(data, opened_letter(host)), default=str)
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()
    before = guest.save()
    assert guest.receive(packed, 1) or guest.save() == before
    play_until_waiting(reopened(guest.save()))
    with suppress(BadRecord):
        reopened(open_session(saves.found_table(open_channel("0" * 16), [packed])).save()).snapshot()


@pytest.mark.parametrize("typed", ["", "k7m2-x9qp-4hfa-03c", "k7m2-x9qp-4hfa-03cdd", "k7m2-x9qp-4hfa-03cé"])
def test_a_mistyped_code_is_refused(typed):
    with pytest.raises(BadRecord) as refusal:
        read_code(typed)
    assert "16 letters and digits" in english(refusal.value.for_players)


@pytest.mark.parametrize(("game", "invite"), [("zandari", "0"), ("zandari", "2"), ("california-speed", "1")])
def test_a_link_cannot_invite_to_ones_own_seat_a_missing_one_or_a_race(game, invite):
    with pytest.raises(BadRecord, match="invite"):
        organise(game, 2, invite)


def test_a_guest_is_told_what_the_organiser_calls_the_rules():
    seats = [{"name": "Gran", "level": None}, {"name": "", "level": "invited"}]
    setup = {**solo_setup(GAMES["zandari"]), "seats": seats, "rules_name": "Ours"}
    assert visit(reopened(starting.from_setup(setup))).save()["meta"]["rules_name"] == "Ours"
    assert "rules_name" not in visit(organise()).save()["meta"]
