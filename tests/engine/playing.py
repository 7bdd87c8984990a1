"""Seeded random set-ups and random play, for tests that cover every registered game."""

from functools import cache

import cardtable
from cardtable.core.match import Match, make_config
from cardtable.core.options import Choice, Flag, Number
from cardtable.core.shuffle import Chance
from cardtable.games import GAMES

# Random play seldom reaches a target, and thirty rounds of it show no more than a few.
_MOVES_SAMPLED = 1500


def fewest_players(game):
    return GAMES[game].players[0]


def random_value(option, chance):
    if option.by_round and chance.fraction() < 0.3:
        return [_single_value(option, chance) for _ in range(2 + chance.below(2))]
    return _single_value(option, chance)


def _single_value(option, chance):
    if isinstance(option, Flag):
        return chance.fraction() < 0.5
    if isinstance(option, Choice):
        return chance.pick(option.choices)[0]

    def number():
        # Squared, to favour the small values that keep games short.
        return option.lowest + int(chance.fraction() ** 2 * (option.highest - option.lowest + 1))

    if isinstance(option, Number):
        return 0 if option.or_zero and chance.fraction() < 0.75 else number()
    return [number() for _ in range(option.fewest + chance.below(2))]


def random_match(game, seed):
    """A match with a random player count and an allowed mix of options."""
    spec = GAMES[game]
    chance = Chance("set-up", game, seed)
    while True:
        rules = {o.name: random_value(o, chance) for o in spec.options if chance.fraction() < 0.5}
        try:
            return Match(spec, make_config(spec, chance.pick(spec.players), str(seed), rules))
        except cardtable.BadRecord:
            continue


def random_moves(match, seed):
    """Yields random legal (seat, move) pairs until the game ends. The caller plays them."""
    chance = Chance("play", seed)
    while match.to_move:
        seat = chance.pick(match.to_move)
        yield seat, chance.pick(match.legal_moves(seat))


@cache
def random_history(game, seed):
    """A whole game's (seat, move) pairs for `random_match`. Finding them costs more than playing them."""
    match = random_match(game, seed)
    for seat, move in random_moves(match, seed):
        match.play(seat, move)
    return [(played.seat, played.move) for played in match.history]


def sampled_states(game, seed, chance_of_stop):
    match = random_match(game, seed)
    chance = Chance("stops", seed)
    yield match
    for seat, move in random_history(game, seed):
        match.play(seat, move)
        if chance.fraction() < chance_of_stop and len(match.history) < _MOVES_SAMPLED:
            yield match
    yield match


def bot_game(game, level="normal", **setup):
    """A whole game played by bots."""
    played = cardtable.new_game(game, **setup)
    bot = cardtable.bot(game, level, seed="test")
    while played.to_move:
        seat = played.to_move[len(played.view(0)["moves"]) % len(played.to_move)]
        played.play(seat, bot.choose(played.view(seat)))
    return played


def make_save(record, people=(0,), level="normal", **meta):
    """A save of a record, with people in the given seats and bots in the rest."""
    seats = [
        {"name": "You" if len(people) == 1 else f"Player {seat + 1}"}
        if seat in people
        else {"name": f"Bot {seat}", "bot": {"level": level, "seed": "test"}}
        for seat in range(record["players"])
    ]
    when = "2026-01-02T03:04:05.000Z"
    basics = {"id": "test", "version": 1, "seats": seats, "created": when, "updated": when, "assisted": False}
    return {**record, "meta": {**basics, **meta}}


def zandari_save(moves, id="test", pick=0, rules=None, people=(0,), **meta):
    """A two-player game after so many moves, each the legal move of index `pick`. None plays it out."""
    game = cardtable.new_game("zandari", 2, "picnic", rules)
    while game.to_move and len(game.record()["moves"]) != moves:
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[pick])
    view = game.view(0)
    summary = {key: view[key] for key in ("round", "sides", "scores", "winners", "to_move")}
    return make_save(game.record(), people, id=id, **{"summary": summary, **meta})
