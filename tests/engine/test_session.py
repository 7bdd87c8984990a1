"""Who may play, see, deal, undo or ask for a hint."""

import pytest

import cardtable
from cardtable import IllegalMove
from cardtable.core.shuffle import Chance
from cardtable.games import GAMES
from cardtable.games.opening import read_record
from cardtable.saves.links import pack_game, unpack_game
from cardtable.saves.merging import check_game
from cardtable.saves.opening import open_session
from cardtable.sessions.seats import read_seats
from tests.engine.playing import make_save, zandari_save

POSITION = {"hands": [["6H", "9D"], ["KD", "QD"]], "table": ["6C", "4S"]}


def seated(people=(0,), game="zandari", rules=None, position=POSITION, **meta):
    record = cardtable.new_game(game, len(position["hands"]), "test", rules, position).record()
    return open_session(read_record(make_save(record, people, **meta)))


def refusal(act, *arguments):
    with pytest.raises(IllegalMove) as refused:
        act(*arguments)
    return refused.value.code


def hands(session):
    zones = session.snapshot()["zones"]
    return [all(zones[f"hand:{seat}"]) for seat in range(session.match.config.players)]


def test_nobody_plays_or_sees_a_bots_seat():
    session = seated()
    session.play("9D")
    assert (session.awaits, hands(session)) == ("bot", [True, False])
    for act in (lambda: session.play("KD"), session.hint, session.hand_over):
        assert refusal(act) == "not_your_turn"
    session.play_bot()
    assert refusal(session.play_bot) == "not_your_turn"


def test_a_hand_is_covered_as_soon_as_its_turn_ends_and_whenever_its_owner_likes():
    three = {"hands": [["6H", "9D"], ["KD", "QD"], ["2C", "3C"]]}
    session = seated(people=(0, 2), position=three)
    assert (session.awaits, hands(session)) == ("handover", [False] * 3)
    assert refusal(session.play, "9D") == "not_your_turn"
    session.hand_over()
    assert hands(session) == [True, False, False]
    session.cover()
    assert hands(session) == [False] * 3
    session.hand_over()
    session.play("9D")
    assert (session.awaits, hands(session)) == ("bot", [False] * 3)
    session.play_bot()
    session.hand_over()
    assert hands(session) == [False, False, True]


@pytest.mark.parametrize(("people", "looking"), [((0, 1), 0), ((0, 2), None)])
def test_asking_covers_the_hand_only_if_a_person_must_answer(people, looking):
    position = {"hands": [["5C", "6C"], ["7C"], ["8C"], ["9C"]], "stock": ["KC"], "drawn": True}
    session = seated(people, "hand-and-foot", {"ask_partner": True}, position)
    session.hand_over()
    session.play("ask")
    assert session.looking == looking


def test_open_hands_show_the_peoples_cards_but_not_a_bots():
    session = seated(people=(0, 1), position={"hands": [["6H"], ["KD"], ["2C"]]}, open_hands=True)
    assert (session.awaits, hands(session)) == ("move", [True, True, False])


def test_hints_and_undo_are_only_for_one_person_against_bots():
    session = seated(people=(0, 1), open_hands=True)
    session.play("9D")
    session.hand_over()
    assert refusal(session.hint) == refusal(session.undo) == "no_coach"
    assert not session.meta["assisted"]


def test_undo_is_assisted_only_past_something_learnt():
    session = seated()
    session.play("9D")
    session.undo()
    assert not session.meta["assisted"]
    session.play("9D")
    session.play_bot()
    session.undo()
    assert (session.meta["assisted"], session.save()["moves"]) == (True, [])


def test_a_bot_thinks_again_after_an_undo():
    session = seated(position={"hands": [["KH", "QH"], ["KD", "QD"]]})
    session.play("KH")
    assert session.think() == "KD takes KH"
    session.undo()
    session.play("QH")
    assert session.think() == "QD takes QH"


@pytest.mark.parametrize("game", [name for name, spec in GAMES.items() if spec.has["turns"]])
@pytest.mark.parametrize("people", [(0,), (0, 1)])
def test_what_the_snapshot_offers_is_exactly_what_is_allowed(game, people):
    session = open_session(
        read_record(make_save(cardtable.new_game(game, seed="s").record(), people, "easy"))
    )
    chance = Chance("permissions")
    for _ in range(250):
        offered = session.snapshot()
        moves = offered["view"]["legal_moves"] or ["deal"]
        acts = [
            (lambda moves=moves: session.play(chance.pick(moves)), offered["awaits"] == "move"),
            (session.play_bot, offered["awaits"] == "bot"),
            (session.deal, offered["awaits"] == "deal"),
            (session.hand_over, offered["awaits"] in ("move", "handover")),
            (session.take_back, offered["can_take_back"]),
            (session.undo, offered["can_undo"]),
            (session.hint, offered["coached"] and offered["awaits"] == "move"),
        ]
        for act in [act for act, is_offered in acts if not is_offered]:
            refusal(act)
        assert session.snapshot() == offered
        allowed = [act for act, is_offered in acts if is_offered]
        if allowed:
            (chance.pick(allowed) if chance.fraction() < 0.15 else allowed[0])()


def test_every_reader_of_seats_plays_an_unknown_level_as_normal():
    save = zandari_save(None, rules={"target": 1})
    save["meta"]["seats"][1]["bot"]["level"] = "grandmaster"
    readings = [open_session(read_record(save)).save(), check_game(save).save, unpack_game(pack_game(save))]
    assert [each["meta"]["seats"][1]["bot"]["level"] for each in readings] == ["normal"] * 3


@pytest.mark.parametrize(
    ("given", "names", "bots"),
    [
        (None, ["You", "Robin"], [False, True]),
        ([{}], ["You", "Robin"], [False, True]),
        ([{}, {}], ["Player 1", "Player 2"], [False, False]),
        (["Ana", 7], ["Ana", "Robin"], [False, True]),
        ([{"level": "easy"}, {"name": " " + "x" * 20}], ["Lark", "x" * 16], [True, False]),
    ],
)
def test_seats_are_filled_in_as_far_as_they_are_missing(given, names, bots):
    seats = read_seats(given, GAMES["zandari"], 2)
    assert ([seat["name"] for seat in seats], ["bot" in seat for seat in seats]) == (names, bots)
