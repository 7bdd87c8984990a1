"""Seeded random set-ups and random play, for tests that cover every registered game."""

import cardtable
from cardtable.games import GAMES
from cardtable.match import Match, make_config
from cardtable.options import Choice, Flag, Number
from cardtable.shuffle import Chance


def random_value(option, chance):
    if isinstance(option, Flag):
        return chance.fraction() < 0.5
    if isinstance(option, Choice):
        return chance.pick(option.choices)[0]

    def number():
        # Squared, to favour the small values that keep games short.
        return option.lowest + int(chance.fraction() ** 2 * (option.highest - option.lowest + 1))

    if isinstance(option, Number):
        return number()
    return [number() for _ in range(1 + chance.below(2))]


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


def bot_game(game, level="normal", **setup):
    """A whole game played by bots."""
    played = cardtable.new_game(game, **setup)
    bot = cardtable.bot(game, level, seed="test")
    while played.to_move:
        seat = played.to_move[len(played.view(0)["moves"]) % len(played.to_move)]
        played.play(seat, bot.choose(played.view(seat)))
    return played
