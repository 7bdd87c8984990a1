"""The rules that a round of Hand and Foot is played by, as typed fields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from cardtable.core.options import Rules

TakeWith = Literal["pair", "wild", "any"]


@dataclass(frozen=True, slots=True, kw_only=True, eq=False, repr=False)
class HouseRules:
    """A field for each option. Each round and each view makes its own, so none outlives a round."""

    openings: tuple[int, ...]
    target: int
    opening_scores: tuple[int, ...]
    team_size: int | None
    decks: int | None
    jokers: int
    hand_size: int
    knee_size: int
    foot_size: int

    draw: int
    first_discard: Literal["any", "bury", "none"]
    pickup: int | Literal["all"]
    take_with: TakeWith
    wild_freezes: bool
    min_pile: int
    open_before_pickup: bool
    reshuffle: bool

    max_wilds: int
    wilds_may_equal: bool
    wild_melds: bool
    add_to_books: bool
    wilds_on_books: bool

    need_clean: int
    need_dirty: int
    need_wild: int
    need_sevens: int
    need_fives: int
    final_discard: Literal["optional", "required", "forbidden"]
    partner_in_foot: bool
    ask_partner: bool

    lay_red_threes: bool
    red_three_bonus: int
    red_three_set_bonus: int
    red_three_cost: int
    black_three_cost: int

    ten_points_from: int
    clean_bonus: int
    dirty_bonus: int
    wild_bonus: int
    sevens_bonus: int
    fives_bonus: int
    unfinished_wild_cost: int
    going_out_bonus: int

    #: For each kind of book, how many a side needs to go out.
    books_needed: Mapping[str, int] = field(init=False)
    #: For each kind of book, what it scores. That of sevens or fives is on top of a clean book's.
    book_bonus: Mapping[str, int] = field(init=False)

    @classmethod
    def of(cls, rules: Rules, round_number: int = 1) -> Self:
        """From the complete rules of a match or a view."""
        given: dict[str, Any] = {name: tuple(v) if isinstance(v, list) else v for name, v in rules.items()}
        return cls(**given)

    def __post_init__(self) -> None:
        kinds = {
            "clean": (self.need_clean, self.clean_bonus),
            "dirty": (self.need_dirty, self.dirty_bonus),
            "wild": (self.need_wild, self.wild_bonus),
            "sevens": (self.need_sevens, self.sevens_bonus),
            "fives": (self.need_fives, self.fives_bonus),
            "threes": (0, 0),
        }
        object.__setattr__(self, "books_needed", {kind: needed for kind, (needed, _) in kinds.items()})
        object.__setattr__(self, "book_bonus", {kind: bonus for kind, (_, bonus) in kinds.items()})

    @property
    def books_take_wilds(self) -> bool:
        return self.add_to_books and self.wilds_on_books
