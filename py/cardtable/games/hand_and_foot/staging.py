"""A melding move that a player is still putting together at the table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardtable.core.cards import in_order
from cardtable.core.errors import IllegalMove
from cardtable.core.words import msg
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.legality import Outcome, arrange
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    SMALLEST_MELD,
    WILD,
    WILDS,
    Meld,
    by_use,
    find_dirty_book,
    find_meld,
    meld_ranks,
    rank_of,
)
from cardtable.games.hand_and_foot.moves import Group, Move, read_move
from cardtable.games.hand_and_foot.situation import Situation


class StagedMove(NamedTuple):
    """Groups that each make a legal meld, though together they may not yet be a legal move."""

    move: Move
    outcome: Outcome

    @classmethod
    def of(cls, situation: Situation, groups: Sequence[Group]) -> "StagedMove":
        move = Move("meld" if situation.drawn else "take", tuple(groups))
        return cls(move, arrange(situation, move))

    @classmethod
    def read(cls, situation: Situation, text: Any) -> "StagedMove":
        """The stage that the page holds as the text of a move. One that no longer fits is dropped."""
        try:
            move = read_move(text or "draw")
            stage = cls.of(situation, move.groups)
        except IllegalMove:
            return cls.of(situation, ())
        return stage if stage.move == move else cls.of(situation, ())

    @property
    def text(self) -> str:
        return str(self.move) if self.move.groups else ""

    def adding(self, situation: Situation, groups: Sequence[Group]) -> "StagedMove":
        return StagedMove.of(situation, (*self.move.groups, *groups))

    def without(self, situation: Situation, place: int) -> "StagedMove":
        """With the cards staged on one meld back in the hand, and any others that rested on them."""
        stage = StagedMove.of(situation, ())
        if self.move.verb == "take" and place == self.outcome.places[0]:
            return stage
        rank = self.move.groups[self.outcome.places.index(place)].rank
        dropping = False
        for group, on in zip(self.move.groups, self.outcome.places, strict=True):
            dropping = dropping or on == place
            if not (dropping and group.rank == rank):
                stage = stage.adding(situation, [group])
        return stage


def fitted(rank: str, cards: Sequence[str], melds: Sequence[Meld], *, reserved: int = 0) -> Group:
    """As many of the cards as the rank's meld has room for, naturals first."""
    place = find_meld(melds, rank)
    room = BOOK - reserved - (0 if place is None else len(melds[place]))
    ordered = sorted(cards, key=lambda card: card in WILDS)
    # Cards of another rank are never trimmed away, so that the player hears what is wrong.
    belongs = set(map(rank_of, cards)) <= {rank, WILD}
    return Group(rank, tuple(ordered[:room] if belongs else ordered))


def fitting_naturals(hand: Sequence[str], melds: Sequence[Meld], rules: HouseRules) -> list[Group]:
    """Every natural that goes on a side's melds. Enough to start another meld are not spent on a book."""
    held, groups = by_use(hand, rules), []
    for rank in meld_ranks(rules):
        cards = tuple(held.get(rank, ()))
        has_book = find_meld(melds, rank, book=True) is not None
        if cards and find_meld(melds, rank) is not None:
            groups.append(fitted(rank, cards, melds))
            cards, has_book = cards[len(groups[-1].cards) :], True
        if rules.add_to_books and has_book and 0 < len(cards) < SMALLEST_MELD:
            groups.append(Group(rank, cards, on_book=True))
    return groups


def natural_groups(cards: Sequence[str], melds: Sequence[Meld], rules: HouseRules) -> list[Group]:
    """Where some cards go if the player names no meld: each rank on its own, with any wilds."""
    ranks: dict[str, list[str]] = {}
    for card in in_order(cards):
        ranks.setdefault(rank_of(card), []).append(card)
    wilds = ranks.pop(WILD, [])
    if not ranks:
        return [fitted(WILD, wilds, melds)]
    if wilds and len(ranks) > 1:
        raise IllegalMove(
            msg("Meld one rank at a time when you use wilds, so it is clear where they go."), "unclear"
        )
    groups = []
    for rank, naturals in ranks.items():
        only_a_book = find_meld(melds, rank) is None and find_meld(melds, rank, book=True) is not None
        takes_wilds = rules.books_take_wilds and find_dirty_book(melds, rank) is not None
        takes_them = takes_wilds if wilds else rules.add_to_books
        if only_a_book and takes_them and len(naturals + wilds) < SMALLEST_MELD:
            groups.append(Group(rank, (*naturals, *wilds), on_book=True))
        else:
            groups.append(fitted(rank, naturals + wilds, melds))
    return groups
