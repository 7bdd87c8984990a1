"""A table's people, talk and standings, and what a device keeps of them."""

import pytest

from cardtable.core.english import english
from cardtable.core.errors import BadRecord, IllegalMove
from cardtable.core.shuffle import fresh_seed
from cardtable.tables import hosting, membership, storage, talk
from cardtable.tables.pages import MOST_REMARKS
from cardtable.tables.people import MOST_PEOPLE
from cardtable.tables.reading_codes import read_code
from cardtable.tables.standings import past_games
from tests.engine.tables.family import Device, Family, file_result

CODE = "k7m2-x9qp-4hfa-03c1"


def people(device):
    return [person["name"] for person in device.view["people"]]


def rows(standings):
    return [(*row["names"], row["place"], row["games"], row["wins"], row["average"]) for row in standings]


@pytest.mark.parametrize(
    "typed",
    [
        " K7M2 X9QP 4HFA O3CL ",
        f"https://a.example/cards/#/join/{CODE}?as=Ana",
        f"https://a.example/#/table/{CODE}/standings",
        f"https://l.example/?u=https%3A%2F%2Fa.example%2F%23%2Fjoin%2F{CODE}",
        f"[12:01] Gran: Ana, come and play!\nhttps://a.example/#/join/{CODE}.\nSee you",
        f"Or tap Join a table and type {CODE.upper().replace('-', chr(0x2013))}. Love, Gran",
    ],
)
def test_a_code_is_found_in_whatever_was_pasted(typed):
    assert read_code(typed) == CODE


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("k7m2-x9qp", "This one has 8"),
        ("https://a.example/#/game/t-0123456789ab", "Ask for the table's link"),
    ],
)
def test_what_is_no_code_says_why(typed, words):
    with pytest.raises(BadRecord) as raised:
        read_code(typed)
    assert words in english(raised.value.for_players)


def test_looking_at_a_table_stores_and_sends_nothing():
    family = Family("Gran")
    visitor = family.visitor()
    assert people(visitor) == ["Gran"]
    assert not storage.texts_of(visitor.table)
    assert not visitor.send(family.relay)


def test_a_persons_own_link_outlives_a_new_name():
    family = Family("Gran")
    gran = family.devices[0]
    membership.add(gran.table, "Željka", is_own=False)
    membership.rename(gran.table, gran.id_of("zeljka"), "Teta")
    family.settle()
    assert [(p["name"], p["is_ours"]) for p in family.join("Željka").view["people"]] == [
        ("Gran", False),
        ("Teta", True),
    ]


@pytest.mark.parametrize(
    ("name", "words"), [(" GRAN ", "already"), (" \n", "Type a name"), ("you", "Type a name")]
)
def test_a_name_must_tell_someone_apart(name, words):
    with pytest.raises(IllegalMove, match=words):
        membership.add(Family("Gran").devices[0].table, name, is_own=False)


def test_two_who_take_one_name_at_once_are_told_apart():
    family = Family("Gran", "Ana")
    for device, name in zip(family.devices, ["Gran", "Ana"], strict=True):
        membership.rename(device.table, device.id_of(name), "Mum")
    family.settle()
    assert people(family.devices[0]) == people(family.devices[1]) == ["Mum", "Mum 2"]


def test_a_full_table_says_so_and_its_pages_are_small():
    gran = Family("Gran").devices[0]
    for _ in range(MOST_PEOPLE - 1):
        membership.add(gran.table, fresh_seed(), is_own=False)
    with pytest.raises(IllegalMove, match="at most 40 people"):
        membership.add(gran.table, "One more", is_own=False)
    for number in range(2 * MOST_REMARKS):
        words = "".join(chr(0x4E00 + hash((number, place)) % 20_000) for place in range(talk.LONGEST_REMARK))
        talk.say(gran.table, "", "text", words)
    with pytest.raises(IllegalMove, match="at most 120 letters"):
        talk.say(gran.table, "", "text", "a" * 121)
    assert len(gran.view["talk"]) == MOST_REMARKS
    # The longest text that encrypts to an event of under 16 KB.
    assert max(len(page.text) for page in gran.table.pages.values()) <= 10_240


def test_standings_by_person_partnership_year_and_game():
    family = Family("A", "B", "C", "D")
    one, other = family.devices[:2]
    file_result(one, "ABCD", (21, 10), "2026-01-05")
    file_result(one, "ACBD", (12, 23), "2026-03-01")
    file_result(one, ["A", "B", "", "D"], (25, 5), "2025-12-31")
    file_result(one, "AB", (4000, -300), game="hand-and-foot")
    wrong = file_result(one, "AB", (0, 99))
    family.settle()
    hosting.mark(other.table, wrong, "struck")
    family.settle()

    assert english(one.view["notices"][-1]["words"]) == "B struck out a result of Zandari."
    year = one.standings("zandari", None)
    assert rows(year["people"]) == [
        ("C", 1, 2, 2, 22),
        ("A", 2, 2, 1, 16),
        ("D", 2, 2, 1, 16),
        ("B", 4, 2, 0, 11),
    ]
    assert rows(year["partnerships"])[:2] == [("A", "C", 1, 1, 1, 21), ("C", "D", 1, 1, 1, 23)]
    assert year["chart"][0] == {"name": "C", "wins": [1, 1, 2]}
    assert year["years"] == [2026, 2025]
    assert rows(one.standings()["people"])[0] == ("A", 1, 4, 3, None)
    assert all(device.standings() == one.standings() for device in [*family.devices, family.visitor()])
    assert [game["is_struck"] for game in past_games(one.table, 9)].count(True) == 1


def test_two_who_are_one_share_their_results_until_they_are_separated():
    family = Family("Gran", "Ann", "Annie")
    gran, ann, annie = family.devices
    file_result(gran, ["Ann", "Gran"], (21, 3))
    file_result(gran, ["Annie", "Gran"], (23, 3))
    ids = gran.id_of("Ann"), gran.id_of("Annie")
    membership.merge(ann.table, *ids)
    membership.merge(annie.table, *reversed(ids))
    family.settle()
    assert ann.table.own_people == annie.table.own_people
    assert rows(gran.standings()["people"])[0][1:] == (1, 2, 2, 22)
    membership.separate(gran.table, min(ids))
    assert people(gran) == ["Ann", "Annie", "Gran"]


def test_a_device_with_no_storage_gets_years_back_from_a_relay_that_had_forgotten():
    family = Family("Gran", "Ana")
    gran, ana = family.devices
    for week in range(120):
        file_result(gran, ["Gran", "Ana"], (21, week % 30))
    id = family.begin(["Gran", "Ana"], rules={"target": 101})
    family.play(id, rounds=3)
    family.relay.forget()
    assert not family.visitor().table.is_found
    family.settle([ana.reloaded()])
    family.devices = [ana]
    new = family.join("Gran")
    assert new.standings() == gran.standings()
    assert new.table.games[id].moves == gran.table.games[id].moves != []
    assert max(len(page.text) for page in new.table.pages.values()) < 2500


def test_only_the_latest_closed_games_keep_their_moves():
    family = Family("Gran")
    ids = []
    for _ in range(5):
        ids.append(family.begin(["Gran", "bot"], rules={"target": 1}))
        family.play(ids[-1])
        family.clock.seconds += 8 * 86_400
    device = family.devices[0].reloaded()
    assert [game["can_open"] for game in past_games(device.table, 9)] == [True] * 3 + [False] * 2
    assert not any(ids[0] in key for key in storage.texts_of(device.table))


def test_an_old_game_that_is_put_aside_can_be_taken_up_for_a_week_from_then():
    family = Family("Gran")
    stalled = family.begin(["Gran", "bot"])
    family.clock.seconds += 30 * 86_400
    hosting.mark(family.devices[0].table, stalled, "aside")
    for _ in range(3):
        family.clock.seconds += 86_400
        file_result(family.devices[0], ["Gran", ""], (21, 3))
    (past,) = past_games(family.devices[0].reloaded().table, 9, skip=3)
    assert (past["id"], past["can_open"]) == (stalled, True)


def test_a_result_on_a_day_that_no_calendar_has_is_dropped():
    gran, ana = Family("Gran", "Ana").devices
    file_result(gran, ["Gran", "Ana"], (21, 3), "2026-02-31")
    assert ana.table.receive(gran.table["ledger/0"].text) is None


def test_a_game_is_not_taken_up_past_the_limit():
    family = Family("Gran")
    table, aside = family.devices[0].table, family.begin(["Gran", ""])
    hosting.mark(table, aside, "aside")
    for _ in range(hosting.MOST_OPEN_GAMES):
        family.begin(["Gran", ""])
    with pytest.raises(IllegalMove, match="10 games are going on"):
        hosting.mark(table, aside, "")


def test_a_table_is_new_to_its_founder_until_everyone_has_joined():
    family = Family("Gran")
    gran = family.devices[0]
    assert gran.view["is_new"]
    membership.add(gran.table, "Bob", is_own=False)
    ana = family.join("Ana")
    assert (gran.view["is_new"], ana.view["is_new"]) == (True, False)
    family.join("Bob")
    assert not gran.view["is_new"]


def test_a_rematch_is_offered_of_the_last_game_until_another_begins_or_its_player_retires():
    family = Family("Gran", "Ana")
    gran = family.devices[0]
    id = family.begin(["Gran", "Ana"], rules={"target": 1})
    assert gran.view["last_game"] == ""
    family.play(id)
    assert gran.view["last_game"] == id
    again = hosting.rematch(gran.table, id)
    assert gran.view["last_game"] == ""
    family.clock.seconds += 60
    family.play(again)
    assert gran.view["last_game"] == again
    membership.retire(gran.table, gran.id_of("Ana"), is_retired=True)
    assert gran.view["last_game"] == ""


def test_a_table_moves_with_its_people_and_history_and_the_old_link_learns_nothing():
    family = Family("Gran", "Ana")
    gran, ana = family.devices
    file_result(gran, ["Gran", "Ana"], (21, 3))
    id = family.begin(["Gran", "Ana"], rules={"target": 101})
    family.until_turn_of(ana, id)
    ana.step(id)
    new = Device(fresh_seed(), family.clock)
    membership.move(gran.table, new.table)
    new.sync(family.relay)
    gran.sync(family.relay)
    assert not storage.texts_of(gran.table)
    ana.fetch(family.relay)
    assert "Ask Gran" in english(ana.view["moved"])
    assert not any(new.code in str(page.rows) for page in family.visitor().table.pages.values())

    arrived = Device(new.code, family.clock)
    arrived.fetch(family.relay)
    assert membership.was_once(ana.table, arrived.table)
    membership.carry_over(ana.table, arrived.table)
    family.devices = [new, arrived]
    family.settle()
    assert (arrived.view["moved"], arrived.table.own_people) == (None, ana.table.own_people)
    assert new.table.games[id].moves == ana.table.games[id].moves
    assert arrived.standings() == gran.standings()


def test_a_slow_player_is_seen_to_be_in_the_middle_of_a_turn_until_they_have_gone():
    family = Family("Gran", "Ana")
    gran, ana = family.devices
    id = family.begin(["Gran", "Ana"])
    family.until_turn_of(ana, id)
    gran.table.receive(ana.table.presence.call(id, is_arriving=True))
    assert (english(gran.card(id)["status"]), gran.view["greetings"]) == (
        "Ana is in the middle of a turn.",
        1,
    )
    family.clock.seconds += 90
    assert "not here" in english(gran.card(id)["status"])


def test_talk_stays_text_and_a_nudge_calls_only_its_person():
    family = Family("Gran", "Ana", "Bob")
    gran, ana, bob = family.devices
    talk.say(gran.table, "", "text", "{name}\t<b>hi</b>\n")
    for _ in range(2):
        talk.say(gran.table, "", "phrase", "well_played")
    talk.say(gran.table, "", "nudge", gran.id_of("Ana"))
    family.settle()
    said = ["{name} <b>hi</b>", "Well played!", "Gran says that it is your turn, Ana."]
    assert [english(each["words"]) for each in ana.view["talk"]] == said
    assert [device.view["talk"][-1]["calls_us"] for device in (ana, bob)] == [True, False]


def test_a_nudge_shows_for_a_moment_and_is_news_to_its_person_until_they_move():
    family = Family("Gran", "Ana", "Bob")
    gran, ana, bob = family.devices
    id = family.begin(["Gran", "Ana"])
    family.until_turn_of(ana, id)
    talk.say(bob.table, "", "nudge", gran.id_of("Gran"))
    assert not bob.card(id)["is_nudged"]
    talk.say(bob.table, "", "nudge", gran.id_of("Ana"))
    family.settle()
    assert (gran.card(id)["is_nudged"], gran.view["talk"][-1]["is_fresh"]) == (True, True)
    family.clock.seconds += 21
    assert (gran.card(id)["is_nudged"], gran.view["talk"][-1]["is_fresh"]) == (False, False)
    assert [device.view["talk"][-1]["is_new"] for device in (gran, ana)] == [False, True]
    ana.step(id)
    assert not ana.view["talk"][-1]["is_new"]
    gran.table.set_online(False)
    assert english(gran.card(id)["status"]) == "Waiting for Ana…"
    membership.move(gran.table, Device("moved", family.clock).table)
    assert english(gran.card(id)["status"]) == "This game goes on at the table's new link."


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("meet.example/abc", "https://meet.example/abc"),
        ("Join my call: HTTPS://meet.example/abc?pwd=X. See you", "https://meet.example/abc?pwd=X"),
        ("javascript:alert(1)//a.b", None),
        ("http://meet.example", None),
        ("https://meet.example@other.example/", None),
    ],
)
def test_the_call_is_an_https_link(typed, link):
    gran = Family("Gran").devices[0]
    if link:
        membership.set_call(gran.table, typed)
    else:
        with pytest.raises(IllegalMove, match="https://"):
            membership.set_call(gran.table, typed)
        gran.table.state("people", {"call": typed})
    assert gran.view["call"] == (link or "")


def test_damaged_storage_costs_only_what_relays_give_back():
    family = Family("Gran", "Ana")
    id = family.begin(["Gran", "Ana"], rules={"target": 101})
    family.play(id, rounds=2)
    stored = storage.texts_of(family.devices[0].table)
    for key in stored:
        device = Device(family.code, family.clock, {**stored, key: stored[key][:-8]})
        assert device.view
        device.fetch(family.relay)
        assert device.table.games[id].moves == family.devices[0].table.games[id].moves
