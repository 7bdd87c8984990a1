"""The public API's errors and limits, and the forms that a record may take."""

import json
import pickle

import pytest

import cardtable
from cardtable import BadRecord, IllegalMove
from cardtable.games import GAMES
from tests.engine.playing import fewest_players

every_game = pytest.mark.parametrize("game", GAMES)


def begun(game="zandari", moves=3):
    played = cardtable.new_game(game, fewest_players(game), "picnic")
    for _ in range(moves):
        played.play(played.to_move[0], played.legal_moves(played.to_move[0])[0])
    return played.record()


def refusal(call, *arguments, **named):
    with pytest.raises(BadRecord) as raised:
        call(*arguments, **named)
    assert str(raised.value).startswith(raised.value.field)
    return raised.value


def nested(levels):
    value = {}
    for _ in range(levels - 1):
        value = {"in": value}
    return value


@pytest.mark.parametrize("error", [BadRecord("seed", "is missing."), IllegalMove("No.", "bad_move")])
def test_errors_are_value_errors_that_can_cross_between_processes(error):
    copy = pickle.loads(pickle.dumps(error))
    assert isinstance(copy, ValueError)
    assert (str(copy), vars(copy)) == (str(error), vars(error))


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        ({"game": "snap"}, "game"),
        ({"game": ["zandari"]}, "game"),
        ({"players": 1}, "players"),
        ({"players": 5}, "players"),
        ({"players": True}, "players"),
        ({"players": 2.0}, "players"),
        ({"players": "2"}, "players"),
        ({"seed": 7}, "seed"),
        ({"seed": "x" * 1001}, "seed"),
        ({"rules": []}, "rules"),
        ({"rules": {"targte": 21}}, "rules"),
        ({"rules": {"target": 0}}, "rules.target"),
        ({"rules": {"multiple_captures": 1}}, "rules.multiple_captures"),
        ({"position": []}, "position"),
        ({"position": {"hands": [["7H"], ["7H"]]}}, "position"),
        ({"position": {"hands": [[], []]}}, "position"),
        ({"position": {"hands": [["7H"], ["1X"]]}}, "position.hands"),
        ({"position": {"hands": [["7H"], ["8H"]], "turn": 2}}, "position.turn"),
    ],
)
def test_a_bad_argument_is_named(arguments, field):
    assert refusal(cardtable.new_game, **{"game": "zandari", "players": 2, **arguments}).field.startswith(
        field
    )


@every_game
def test_a_bad_seat_is_named(game):
    players = fewest_players(game)
    played = cardtable.new_game(game, players)
    for seat in (-1, players, True, "0", None):
        assert refusal(played.view, seat).field == "seat"
        assert refusal(played.legal_moves, seat).field == "seat"
        assert refusal(played.play, seat, "deal").field == "seat"


@every_game
def test_a_bad_bot_is_named(game):
    assert refusal(cardtable.bot, game, "grandmaster").field == "level"
    assert refusal(cardtable.bot, game, ["easy"]).field == "level"
    assert refusal(cardtable.bot, game, "easy", 7).field == "seed"


@every_game
def test_a_game_without_a_seed_gets_a_fresh_one(game):
    assert len({cardtable.new_game(game, None, None, None, None).record()["seed"] for _ in range(3)}) == 3


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"format": 2}, "format", "newer version"),
        ({"format": None}, "format", "not a Card Table record"),
        ({"format": "1"}, "format", "must be 1"),
        ({"revision": 99}, "revision", "newer version"),
        ({"revision": 0}, "revision", "must be"),
        ({"rules": {"from_the_future": True}}, "rules", "from_the_future"),
        ({"seed": None}, "seed", "missing"),
        ({"players": None}, "players", "must be"),
        ({"moves": None}, "moves", "must be a list"),
        ({"moves": [[0]]}, "moves", "move 1 "),
        ({"moves": [[0, "KS"]] * 350_001}, "moves", "more than 350,000"),
        ({"meta": "mine"}, "meta", "must be an object"),
        ({"meta": {"note": "x" * 10_000_000}}, "record", "10 MB"),
        ({"meta": {"note": "\u2660" * 4_000_000}}, "record", "10 MB"),
        ({"meta": nested(32)}, "record", "32 levels"),
        ({"meta": {"score": float("nan")}}, "record", "JSON"),
        ({"move": []}, "record", "unknown key"),
    ],
)
@pytest.mark.parametrize("form", [dict, json.dumps])
def test_a_bad_record_is_refused_with_its_cause(changes, field, words, form):
    error = refusal(cardtable.load, form({**begun(), **changes}))
    assert error.field == field
    assert words in str(error)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("", "not valid JSON"),
        ('{"format": 1, "ga', "not valid JSON"),
        (b"\x89PNG\r\n", "not valid JSON"),
        ("[" * 200_000, "levels deep"),
        ("[]", "JSON object"),
        (None, "JSON object"),
        ({"meta": {"when": object()}}, "JSON cannot"),
        ({"format": 1, "saves": [], "settings": {}, "stats": []}, "backup"),
    ],
    ids=range(8),
)
def test_what_is_not_a_record_is_refused(given, words):
    assert words in str(refusal(cardtable.load, given))


def test_a_record_that_holds_itself_is_refused():
    record = begun()
    record["meta"] = {"a": record, "b": record}
    assert "levels deep" in str(refusal(cardtable.load, record))


@every_game
@pytest.mark.parametrize("spoilt", [[0, "nonsense"], [9, "deal"], ["0", "deal"], [0, None]])
def test_a_move_that_cannot_be_played_is_numbered(game, spoilt):
    record = begun(game)
    record["moves"][2] = spoilt
    assert "move 3," in str(refusal(cardtable.load, record))


@every_game
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_loads_as_editors_leave_it(game, encoding):
    record = {**begun(game), "meta": {"name": "Zo\u00eb"}}
    text = json.dumps(record, indent=4, ensure_ascii=False).replace("\n", "\r\n")
    assert cardtable.load(text.encode(encoding)).record() == record
    assert cardtable.load("\ufeff" + text).record() == record


@every_game
def test_what_is_left_out_gets_its_default_and_moves_their_spelling(game):
    record = begun(game)
    moves = [[seat, f" {move.lower()}  "] for seat, move in record["moves"]]
    brief = {"format": 1, "game": game, "players": record["players"], "seed": "picnic", "moves": moves}
    assert cardtable.load(brief).record() == record


def test_meta_is_kept_unread_and_unshared():
    record = {**begun(), "meta": {"seats": "anything", "deep": nested(30)}}
    played = cardtable.load(record)
    record["meta"]["seats"] = "changed"
    played.record()["meta"].clear()
    assert played.record()["meta"] == {"seats": "anything", "deep": nested(30)}


def test_a_game_of_thirty_slow_rounds_opens_again():
    game = cardtable.new_game("hand-and-foot", 7, "long", {"target": 100_000, "draw": 1, "decks": 10})
    match = game._match
    while match.to_move:
        (seat,) = match.to_move
        if match.round.score is not None:
            match.play(seat, "deal")
            continue
        match.play(seat, "draw")
        if match.round.score is None:
            match.play(seat, f"discard {match.round.zones()[f'hand:{seat}'].cards[0]}")
    assert len(match.history) > 20_000
    assert cardtable.load(json.dumps(game.record(), indent=2)).record() == game.record()


def test_no_move_is_made_that_a_record_could_not_hold(monkeypatch):
    game = cardtable.load(begun(moves=3))
    monkeypatch.setattr("cardtable.core.match.MAX_MOVES", 3)
    with pytest.raises(IllegalMove, match="as many moves as can be saved"):
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
