"""Nothing that reaches a seat names a card which that seat has not seen, or depends on one."""

import json
import re
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import islice

import pytest

from cardtable import IllegalMove
from cardtable.core import words
from cardtable.core.cards import DECK, JOKER, label
from cardtable.core.round import NOBODY, Step
from cardtable.core.shuffle import Chance
from cardtable.games import GAMES
from cardtable.games.hand_and_foot.round import HandAndFootRound
from cardtable.games.zandari import coach
from cardtable.games.zandari.round import ZandariRound
from cardtable.sessions.sight import Viewer, seen_steps, sight
from tests.engine.playing import random_match, random_moves, sampled_states

every_game = pytest.mark.parametrize("game", GAMES)

#: Cards that a game's rules single out, which anyone may speak of wherever they lie.
NAMED_BY_THE_RULES = {"zandari": {"2C", "TD"}}
_SPELLINGS = {spelling: card for card in (*DECK, JOKER) for spelling in (card, label(card))}
_CARD = re.compile(r"\b(?:[2-9ATJQK][CDHS]|JK)\b|\b(?:10|[2-9AJQK])[♣♦♥♠]")


def cards_in(value):
    return {_SPELLINGS[found] for found in _CARD.findall(json.dumps(value, ensure_ascii=False))}


def can_see(seat, zone):
    return zone.seen_by is None or seat in zone.seen_by


def on_show(match, seat, steps):
    """Judged by where cards lie or pass, and not by what a step says of itself."""
    zones = match.round.zones()
    lying = [zone.cards if can_see(seat, zone) else zone.shown for zone in zones.values()]
    passing = [
        step.cards
        for step in steps
        if step.target
        and (can_see(seat, zones[step.target]) if step.target in zones else step.seen_by is None)
    ]
    return {card for cards in lying + passing for card in cards}


def copy_of(match):
    """The past never changes, and would take most of the time to copy."""
    return deepcopy(match, {id(each): each for each in (*match.history, *match.round.steps, *match.sheets)})


def refusal(match, seat, move):
    """What is said against a move that is not legal; it is tried on a copy, in case it is."""
    try:
        copy_of(match).play(seat, move)
    except IllegalMove as error:
        return error.words
    return None


def answers(match, seat, attempts):
    """All that the seat can get by asking, besides the table itself."""
    spec, view = match.spec, match.view(seat)
    told = {"description": spec.describe(view)}
    if seat in match.to_move and match.round.score is None:
        told["hint"] = spec.coach and spec.coach.hint(view)
        told["queries"] = [query(view, {}) for query in spec.queries.values()]
        told["refusals"] = [refusal(match, seat, move) for move in attempts]
    return told


def attempts_by(match, seat, chance):
    """Legal moves with one card changed, and the card that was put in."""
    moves = [] if seat is None else match.legal_moves(seat)
    card = chance.pick(DECK)
    return [_CARD.sub(card, move, count=1) for move in chance.shuffled(moves)[:2]], card


def leaks(match, seed, move_limit=60):
    """Plays at random, and yields each part of what a seat was told that names a card it has not seen.

    With several decks a seat soon has seen one of every card, so the start of a game tells most.
    """
    chance = Chance("leaks", seed)
    seats = [None, *range(match.config.players)]
    moves, steps, playing = islice(random_moves(match, seed), move_limit), match.round.steps, None
    while True:
        if match.round is not playing:
            playing, seen = match.round, {seat: set() for seat in seats}
        for seat in seats:
            seen[seat] |= on_show(match, seat, steps)
            table = {**sight(match, Viewer(seat)), "steps": seen_steps(steps, Viewer(seat))}
            unseen = {part: cards_in(told) - seen[seat] for part, told in table.items()}
            if chance.fraction() < 0.1 or not match.history:
                attempts, typed = attempts_by(match, seat, chance)
                for part, told in answers(match, seat, attempts).items():
                    unseen[part] = cards_in(told) - seen[seat] - {typed}
            for part in ("facts", "hint"):
                unseen[part] = unseen.get(part, set()) - NAMED_BY_THE_RULES.get(match.spec.name, set())
            if not any(zone.cards for zone in match.round.zones().values() if zone.seen_by == NOBODY):
                # Once every card is dealt, the coach may name those that counting leaves.
                del unseen["hint"]
            yield from ((part, seat, cards) for part, cards in unseen.items() if cards)
        if (next_move := next(moves, None)) is None:
            return
        steps = match.play(*next_move)


def redeal_unseen(match, seat, chance):
    """Shuffles all the cards that the seat cannot see among the places where they lie."""
    places = []
    for zone in match.round.zones().values():
        if not can_see(seat, zone):
            known = Counter(zone.shown)
            for index, card in enumerate(zone.cards):
                known[card] -= 1
                if known[card] < 0:
                    places.append((zone.cards, index))
    for (cards, index), card in zip(places, chance.shuffled(c[i] for c, i in places), strict=True):
        cards[index] = card


@every_game
@pytest.mark.parametrize("seed", range(8))
def test_a_seat_is_told_of_no_card_that_it_has_not_seen(game, seed):
    assert list(leaks(random_match(game, seed), seed)) == []


@every_game
@pytest.mark.parametrize("seed", range(12))
def test_changing_hidden_cards_changes_nothing_that_a_seat_is_told(game, seed):
    chance = Chance("redeal", seed)
    changed = 0
    for match in sampled_states(game, seed, 0.005):
        for seat in [None, *match.to_move[:1], chance.below(match.config.players)]:
            twin = copy_of(match)
            redeal_unseen(twin, seat, chance)
            changed += twin.round.zones() != match.round.zones()
            attempts, _ = attempts_by(match, seat, chance)
            assert sight(twin, Viewer(seat)) == sight(match, Viewer(seat))
            assert answers(twin, seat, attempts) == answers(match, seat, attempts)
            assert "seed" not in match.view(seat)
    assert changed


def naming(cards):
    """The cards lie deep in a sentence that only "You" would be told."""
    told = words.msg("You got {cards}.", cards=words.cards(cards))
    return words.msg("{player} got some.", player=words.player(0)).for_you(player=told)


def leaking_parts(match):
    return {part for part, _, _ in leaks(match, 0, move_limit=6)}


def altering_steps(monkeypatch, round_class, method, alter):
    """Has each step into a hand that the method adds go through `alter`."""
    original = getattr(round_class, method)

    def leaky(self, *arguments):
        count = len(self.steps)
        original(self, *arguments)
        self.steps[count:] = [alter(s) if str(s.target).startswith("hand") else s for s in self.steps[count:]]

    monkeypatch.setattr(round_class, method, leaky)


DEALERS = [("zandari", ZandariRound, "fill_hands"), ("hand-and-foot", HandAndFootRound, "_from_stock")]


@pytest.mark.parametrize(("game", "round_class", "method"), DEALERS)
def test_a_log_that_names_dealt_cards_is_caught(monkeypatch, game, round_class, method):
    altering_steps(monkeypatch, round_class, method, lambda step: step._replace(say=naming(step.cards)))
    assert leaking_parts(random_match(game, 0)) == {"log", "steps"}


@pytest.mark.parametrize(("game", "round_class", "method"), DEALERS)
def test_cards_dealt_face_up_are_caught(monkeypatch, game, round_class, method):
    altering_steps(monkeypatch, round_class, method, lambda step: Step(step.source, step.target, step.cards))
    assert leaking_parts(random_match(game, 0)) == {"steps"}


def test_facts_hints_and_refusals_that_name_the_stock_are_caught(monkeypatch):
    match = random_match("zandari", 0)
    secret = match.round.stock[-3:]
    hint, play = coach.COACH.hint, ZandariRound.play

    def leaky_play(self, seat, move):
        try:
            return play(self, seat, move)
        except IllegalMove:
            raise IllegalMove(words.msg("Wait for {cards}.", cards=words.cards(secret))) from None

    match.spec = replace(match.spec, facts=lambda view: {"last": secret})
    monkeypatch.setattr(coach.COACH, "hint", lambda view: hint(view)._replace(reason=naming(secret)))
    monkeypatch.setattr(ZandariRound, "play", leaky_play)
    assert leaking_parts(match) == {"facts", "hint", "refusals"}
