"""Seeking through a finished game, and reviewing its moves."""

import pytest

import cardtable
from cardtable import BadRecord, IllegalMove
from cardtable.core.english import english
from cardtable.core.shuffle import Chance
from cardtable.games import GAMES
from cardtable.games.opening import read_record
from cardtable.sessions.replay import Replay
from tests.engine.playing import bot_game, fewest_players, make_save

#: Rules under which each game is soon over, but has more than one round.
SHORT = {"zandari": {"target": 7}, "hand-and-foot": {"openings": [50, 50]}, "california-speed": {"wins": 2}}


def laid_beside_the_prize():
    """Seat 0 lays a five when its ten could take the two of clubs, which seat 1 then takes."""
    position = {"hands": [["TC", "5H"], ["TS", "KD"]], "table": ["2C", "8C"]}
    game = cardtable.new_game("zandari", 2, "review", {"target": 1}, position)
    for seat, move in [(0, "5H"), (1, "TS takes 2C 8C"), (0, "TC"), (1, "KD")]:
        game.play(seat, move)
    return game.record()


@pytest.mark.parametrize("game", GAMES)
def test_seeking_in_any_order_shows_the_game_as_it_stood_with_every_card_face_up(game):
    record = bot_game(game, "easy", players=fewest_players(game), seed="seek", rules=SHORT.get(game)).record()
    moves, replay = record["moves"], Replay(read_record(record))
    starts = [start for start, _ in replay.snapshot()["extra"]["rounds"]]
    assert all(moves[start - 1][1] == "deal" for start in starts[1:])
    places = [
        *starts,
        starts[-1] and starts[-1] - 1,
        len(moves),
        *Chance("seek").shuffled(range(len(moves)))[:6],
    ]
    for place in [*places, *reversed(places)]:
        replay.seek(place, 0)
        then, snapshot = read_record({**record, "moves": moves[:place]}), replay.snapshot()
        assert snapshot["view"] == then.view(0)
        for name, zone in then.round.zones().items():
            assert sorted(snapshot["zones"][name]) == sorted(zone.cards)
    assert replay.save()["moves"] == moves


def test_a_step_forward_brings_its_steps_and_a_step_back_brings_none():
    replay = Replay(read_record(laid_beside_the_prize()))
    assert replay.seek(0, 0) == []
    assert [(step.source, step.cards) for step in replay.seek(1, 0)] == [("hand:0", ["5H"])]


def test_an_unfinished_game_keeps_its_secrets_and_a_replay_cannot_be_played():
    record = laid_beside_the_prize()
    with pytest.raises(BadRecord, match="not finished"):
        Replay(read_record({**record, "moves": record["moves"][:-1]}))
    replay = Replay(read_record(record))
    replay.seek(2, 0)
    for act in (lambda: replay.play("TC"), replay.undo, replay.hint, replay.play_bot, replay.deal):
        with pytest.raises(IllegalMove):
            act()


@pytest.mark.parametrize("game", ["zandari", "hand-and-foot"])
@pytest.mark.parametrize("moves_since", [0, 1, 4])
def test_a_game_that_goes_on_is_replayed_to_its_last_finished_round_which_alone_is_reviewed(
    game, moves_since
):
    rules = {"target": 40} if game == "zandari" else {"openings": [50] * 3}
    record = bot_game(game, "easy", players=2, seed="rounds", rules=rules).record()
    first, second = [count for count, (_, move) in enumerate(record["moves"]) if move == "deal"][:2]

    def replay(count):
        return Replay(read_record(make_save({**record, "moves": record["moves"][:count]})), may_go_on=True)

    with pytest.raises(BadRecord, match="not finished"):
        replay(first - 1)
    so_far = replay(second + moves_since)
    assert so_far.save()["moves"] == record["moves"][:second]
    assert so_far.snapshot()["extra"]["goes_on"]
    with pytest.raises(BadRecord):
        so_far.seek(second + 1, 0)
    assert so_far.review.advance()["total"] == [
        seat for seat, _ in record["moves"][first + 1 : second]
    ].count(0)


def test_a_review_names_the_better_move_and_leaves_the_replay_where_it_is():
    replay = Replay(read_record(make_save(laid_beside_the_prize())))
    assert replay.review.advance()["done"] == 1
    review = replay.review.advance()
    (moment,) = review["moments"]
    assert (review["done"], review["total"]) == (2, 2)
    assert (moment["move_count"], english(moment["played"]), moment["better"]["move"]) == (
        0,
        "Lay 5♥",
        "TC takes 2C 8C",
    )
    assert len(replay.match.history) == 4


@pytest.mark.parametrize(
    ("cost", "name", "price", "verdict"),
    [
        (0.9, "You", "under a point", "Your move cost under a point."),
        (1.2, "Ana", "about 1 point", "Ana’s move cost about 1 point."),
        (2.5, "You", "about 3 points", "Your move cost about 3 points."),
    ],
)
def test_a_review_says_what_a_move_cost(monkeypatch, cost, name, price, verdict):
    replay = Replay(read_record(make_save(laid_beside_the_prize(), id=f"cost{cost * 10:.0f}")))
    coach = type(replay.match.spec.coach)
    review = coach.review
    monkeypatch.setattr(coach, "review", lambda *args: review(*args)._replace(cost=cost))
    (moment,) = replay.review.advance()["moments"]
    assert [english(moment[key], [name]) for key in ("heading", "verdict")] == [f"Hand 1: {price}", verdict]


def test_each_place_has_its_narration():
    replay = Replay(read_record(laid_beside_the_prize()))

    def narration(place, *names):
        replay.seek(place, 0)
        return english(replay.snapshot()["extra"]["narration"], names, [[0], [1]])

    assert narration(0, "You", "Ana") == "The cards are dealt."
    assert narration(1, "You", "Ana") == "You laid 5♥."
    assert narration(4, "You", "Ana") == "The game is over. It went to Ana."
    assert narration(4, "Ana", "You") == "The game is over. It went to you."


@pytest.mark.parametrize("place", [-1, 5, "1"])
def test_a_place_outside_the_record_is_refused(place):
    with pytest.raises(BadRecord, match="move_count"):
        Replay(read_record(laid_beside_the_prize())).seek(place, 0)
