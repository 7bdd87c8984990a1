"""`legal_moves` against brute force: it must hold a meld or a take whenever any is legal."""

from functools import cache
from itertools import chain, combinations

import pytest

from cardtable import IllegalMove
from cardtable.core.options import complete_rules
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.legality import lay, refusal
from cardtable.games.hand_and_foot.listing import legal_moves
from cardtable.games.hand_and_foot.melds import meld_rank, rank_of
from cardtable.games.hand_and_foot.moves import Group, Move, read_move
from cardtable.games.hand_and_foot.options import OPTIONS
from cardtable.games.hand_and_foot.search import find_melding
from cardtable.games.hand_and_foot.situation import Situation

CARDS = ["KH"] * 4 + ["5D"] * 3 + ["AS", "AS", "2C", "2C", "JK", "3S"]
#: Fewer ranks and more wilds, so that wilds are taken and books are spoiled.
CLUB_CARDS = ["KH"] * 3 + ["5D", "3S", "3S", "3H"] + ["2C", "2C", "2C", "JK", "JK"]


CLUB_CHOICES = {
    "take_with": ["pair", "wild", "any", "any"],
    "min_pile": [1],
    "add_to_books": [True, True, True, False],
    "wilds_on_books": [True, True, False],
    "naturals_per_wild": [1, 1, 2, 3],
    "min_naturals": [2, 2, 2, 3, 4, 6],
    "take_wilds": [True, True, False],
    "take_onto_books": [True, True, False],
    "max_wilds_on_books": [True, False],
    "wilds_spoil_books": [True, True, False],
    "meld_threes": ["none", "black", "all"],
    "need_dirty": [0, 1, 1, 2],
}


def random_situation(chance, as_a_club=False):
    choices = {
        "openings": [[0], [30], [60], [90], [130]],
        "pickup": [1, 1, 2, "all"],
        "max_wilds": [1, 2, 3],
        "wild_melds": [True, False],
        "add_to_books": [True, False],
        "need_clean": [0, 0, 1, 2],
        "need_dirty": [0, 0, 1],
        "final_discard": ["optional", "required", "forbidden"],
        "wilds_may_equal": [True, False],
        "wilds_on_books": [True, False],
        "take_with": ["pair", "wild", "any"],
        "min_pile": [1, 1, 1, 2],
        "need_fives": [0, 0, 1],
    }
    choices |= CLUB_CHOICES if as_a_club else {}
    pack = CLUB_CARDS if as_a_club else CARDS
    given = complete_rules(OPTIONS, {name: chance.pick(values) for name, values in choices.items()})
    rules = HouseRules.of({**given, "need_wild": int(given["wild_melds"] and chance.fraction() < 0.15)})
    melds = []
    starts = ["KH", "KH", "5D", "2C"][: chance.pick([0, 0, 2, 4, 4])]
    for card in starts + ["3S", "5D"] * (as_a_club and bool(starts)):
        wilds = chance.pick([0, 0, 1, 1, 2, 3] + [0, 0] * as_a_club)
        cards = (card,) * (chance.pick([3, 4, 5, 6, 6, 7] + [7] * 4 * as_a_club) - wilds) + ("JK",) * wilds
        try:
            lay(melds, Group(rank_of(card), cards), rules)
        except IllegalMove:
            continue
    hand = [chance.pick(pack) for _ in range(1 + chance.below(6 if as_a_club else 8))]
    discards = [chance.pick(pack + hand * 4) for _ in range(1 + chance.below(2))]
    drawn, in_foot, frozen = (chance.fraction() < share for share in (0.4 if as_a_club else 0.6, 0.75, 0.2))
    return Situation(rules, 1, hand, melds, discards, drawn, in_foot, [], None, frozen=frozen)


@cache
def groups_of(cards):
    """On a meld and on a book, of each rank that none of its naturals rules out."""
    naturals = {rank_of(card) for card in cards} - {"W"}
    return [Group(rank, cards, plus) for rank in "K5A3W" if naturals <= {rank} for plus in (False, True)]


def every_melding(situation):
    """Every legal meld or take, by trying each sequence of groups that can be laid. Gives the cards kept."""
    verb = "meld" if situation.drawn else "take"
    seen = set()

    def extend(groups, hand, melds):
        top = () if groups or situation.drawn else (situation.discards[-1],)
        parts = {part for size in range(not top, len(hand) + 1) for part in combinations(hand, size)}
        for group in chain.from_iterable(map(groups_of, parts)):
            after = list(melds)
            try:
                lay(after, group._replace(cards=top + group.cards), situation.rules)
            except IllegalMove:
                continue
            rest = list(hand)
            for card in group.cards:
                rest.remove(card)
            move = Move(verb, (*groups, group))
            key = (move.groups[0] if verb == "take" else None, str(sorted(map(sorted, after))))
            if key not in seen:
                seen.add(key)
                if not refusal(situation, move):
                    yield len(rest) + (0 if situation.drawn else len(situation.buried))
                yield from extend(move.groups, rest, after)

    return extend((), sorted(situation.hand), situation.melds)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("as_a_club", [False, True])
def test_a_meld_or_take_is_listed_exactly_when_one_is_legal(seed, as_a_club):
    chance = Chance("situations", seed)
    outcomes = set()
    for _ in range(400):
        situation = random_situation(chance, as_a_club)
        listed = legal_moves(situation)
        assert len(set(listed)) == len(listed)
        assert not any(refusal(situation, read_move(move)) for move in listed), situation
        possible = any(True for _ in every_melding(situation))
        assert any(move.startswith(("meld", "take")) for move in listed) == possible, situation
        way_out = situation.in_foot and any(kept < 2 for kept in every_melding(situation))
        assert (find_melding(situation, going_out=True) is not None) == way_out, situation
        outcomes.add((situation.drawn, possible, way_out))
    assert len(outcomes) == 6


def test_an_opening_may_need_two_melds_of_one_rank():
    rules = HouseRules.of(complete_rules(OPTIONS, {"openings": [100]}))
    situation = Situation(rules, 1, ["KH"] * 10 + ["4D"], [], [], True, False, [], None)
    groups = read_move(legal_moves(situation)[0]).groups
    assert sorted(len(group.cards) for group in groups) == [3, 7]
    assert {meld_rank(group.cards) for group in groups} == {"K"}
