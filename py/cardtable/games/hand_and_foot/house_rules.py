"""The rules that a round of Hand and Foot is played by, as typed fields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from cardtable.core.options import Rules, in_round
from cardtable.core.round import View
from cardtable.games.hand_and_foot.options import OPTIONS
from cardtable.games.hand_and_foot.wild_limits import WildLimits

TakeWith = Literal["pair", "wild", "any"]

_BY_ROUND = [option.name for option in OPTIONS if option.by_round]


@dataclass(frozen=True, slots=True, kw_only=True, eq=False, repr=False)
class HouseRules:
    """A field for each option, with its value in one round. Each round and each view makes its own."""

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
    first_discard: Literal["any", "bury", "ordinary", "none"]
    pickup: int | Literal["all"]
    take_with: TakeWith
    wild_freezes: bool
    min_pile: int
    open_before_pickup: bool
    take_wilds: bool
    reshuffle: bool

    max_wilds: int
    naturals_per_wild: int
    min_naturals: int
    wilds_may_equal: bool
    wild_melds: bool
    add_to_books: bool
    take_onto_books: bool
    wilds_on_books: bool
    max_wilds_on_books: bool
    wilds_spoil_books: bool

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
    meld_threes: Literal["none", "black", "all"]
    unfinished_threes_cost: bool
    threes_bonus: int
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

    #: Whether discards can be taken in any round.
    ever_takes: bool
    wild_limits: WildLimits = field(init=False)
    #: For each kind of book, how many a side needs to go out.
    books_needed: Mapping[str, int] = field(init=False)
    #: For each kind of book, what it scores. That of a rank's own is on top of a clean book's.
    book_bonus: Mapping[str, int] = field(init=False)

    @classmethod
    def of(cls, rules: Rules, round_number: int = 1) -> Self:
        """From the complete rules of a match or a view."""
        given: dict[str, Any] = {name: tuple(v) if isinstance(v, list) else v for name, v in rules.items()}
        given |= {name: in_round(rules[name], round_number) for name in _BY_ROUND}
        pickup = rules["pickup"]
        return cls(**given, ever_takes=any(pickup) if isinstance(pickup, list) else bool(pickup))

    @classmethod
    def in_view(cls, view: View) -> Self:
        return cls.of(view["rules"], view["round"])

    @classmethod
    def of_each_round(cls, rules: Rules) -> list[Self]:
        """From the first round, as far as any rule's list goes. Later rounds are as the last of these."""
        longest = max((len(rules[name]) for name in _BY_ROUND if isinstance(rules[name], list)), default=1)
        count = longest if rules["target"] else min(longest, len(rules["openings"]))
        return [cls.of(rules, number) for number in range(1, count + 1)]

    def __post_init__(self) -> None:
        kinds = {
            "clean": (self.need_clean, self.clean_bonus),
            "dirty": (self.need_dirty, self.dirty_bonus),
            "wild": (self.need_wild, self.wild_bonus),
            "sevens": (self.need_sevens, self.sevens_bonus),
            "fives": (self.need_fives, self.fives_bonus),
            "threes": (0, self.threes_bonus),
        }
        object.__setattr__(self, "books_needed", {kind: needed for kind, (needed, _) in kinds.items()})
        object.__setattr__(self, "book_bonus", {kind: bonus for kind, (_, bonus) in kinds.items()})
        limits = WildLimits(
            self.max_wilds,
            self.naturals_per_wild,
            self.min_naturals,
            self.wilds_may_equal,
            self.max_wilds_on_books,
        )
        object.__setattr__(self, "wild_limits", limits)

    @property
    def books_take_wilds(self) -> bool:
        return self.add_to_books and self.wilds_on_books

    @property
    def books_can_spoil(self) -> bool:
        return self.books_take_wilds and self.wilds_spoil_books

    @property
    def books_take_top_card(self) -> bool:
        return self.add_to_books and self.take_onto_books
