"""What must hold for every registered game, over seeded random play, player counts and options."""

import json
from collections import Counter, defaultdict
from copy import deepcopy

import pytest

from cardtable import IllegalMove
from cardtable.core.match import MAX_MOVES, Match, make_config
from cardtable.core.record import write_record
from cardtable.games import GAMES
from cardtable.games.opening import read_record
from tests.engine.playing import random_history, random_match, random_moves, sampled_states

every_game = pytest.mark.parametrize("game", GAMES)
many_seeds = pytest.mark.parametrize("seed", range(12))


def all_cards(match):
    return Counter(card for zone in match.round.zones().values() for card in zone.cards)


def views(match):
    return [match.view(seat) for seat in range(match.config.players)]


@every_game
@many_seeds
def test_the_game_ends_and_no_card_appears_or_vanishes(game, seed):
    match = random_match(game, seed)
    deck = all_cards(match)
    for seat, move in random_moves(match, seed):
        match.play(seat, move)
        assert match.history[-1].move == move
        assert all_cards(match) == deck
        assert len(match.history) < MAX_MOVES
    final = match.view(0)
    assert final["winners"]
    assert final["scores"] == [
        sum(s[side]["total"] for s in final["sheet"]) for side in range(len(final["sides"]))
    ]
    assert all(final["scores"][side] == max(final["scores"]) for side in final["winners"])


@every_game
@many_seeds
def test_steps_account_for_every_change(game, seed):
    match = random_match(game, seed)
    lying = defaultdict(Counter)

    def follow(steps):
        for step in steps:
            if step.target and not step.source:
                lying.clear()
            elif step.source:
                assert Counter(step.cards) <= lying[step.source], step
                lying[step.source] -= Counter(step.cards)
            if step.target:
                lying[step.target] += Counter(step.cards)
        actual = {name: Counter(zone.cards) for name, zone in match.round.zones().items() if zone.cards}
        assert {name: cards for name, cards in lying.items() if cards} == actual

    follow(match.round.steps)
    for seat, move in random_history(game, seed):
        follow(match.play(seat, move))
        if len(match.history) > 400:
            break


@every_game
@many_seeds
def test_a_refused_move_changes_nothing(game, seed):
    refused = 0
    for match in sampled_states(game, seed, 0.02):
        before = views(match), write_record(match), list(match.round.steps)
        legal = [match.legal_moves(seat) for seat in range(match.config.players)]
        for seat, own in enumerate(legal):
            others = [move for moves in legal for move in moves[:3]] if not own else []
            garbled = [f"{move} ZZ" for move in own[:3]]
            for move in ["", "deal deal", "nonsense", None, *others, *garbled]:
                with pytest.raises(IllegalMove) as refusal:
                    match.play(seat, move)
                assert refusal.value.code.isidentifier()
                refused += 1
        assert (views(match), write_record(match), match.round.steps) == before
    assert refused


@every_game
@many_seeds
def test_a_record_round_trips(game, seed):
    for match in sampled_states(game, seed, 0.003):
        loaded = read_record(json.dumps(write_record(match)))
        assert write_record(loaded) == write_record(match)
        assert views(loaded) == views(match) == json.loads(json.dumps(views(match)))


@every_game
@many_seeds
def test_rewinding_gives_the_earlier_game(game, seed):
    *_, match = sampled_states(game, seed, 0)
    record = write_record(match)
    first_deal = next((n for n, (_, move) in enumerate(record["moves"]) if move == "deal"), 0)
    for count in sorted({len(record["moves"]) // 2, first_deal + 1, first_deal, 0}, reverse=True):
        match.rewind(count)
        assert views(match) == views(read_record({**record, "moves": record["moves"][:count]}))


@every_game
def test_a_view_is_the_callers_own_copy(game):
    def empty(value):
        for inner in list(value.values() if isinstance(value, dict) else value):
            if isinstance(inner, dict | list):
                empty(inner)
        value.clear()

    for match in sampled_states(game, 0, 0.02):
        before = deepcopy(match.view(0))
        empty(match.view(0))
        empty(write_record(match))
        assert match.view(0) == before


@every_game
def test_every_preset_deals_for_every_player_count(game):
    spec = GAMES[game]
    for preset in spec.presets:
        for players in spec.players:
            match = Match(spec, make_config(spec, players, "presets", preset.rules_for(players)))
            assert match.legal_moves(match.to_move[0])
            assert spec.describe(match.view(0))
