"""What Hand and Foot's board is told. The page's types are written from these."""

from typing import TypedDict

from cardtable.core.words import Message


class Rank(TypedDict):
    rank: str
    cards: list[str]
    #: Those that count for something else than the rest, and so are never stacked with them.
    apart: list[str]
    #: The words for choosing two of it, and more. They have no number, which could be read as a rank.
    both: Message
    every: Message


class MeldFacts(TypedDict):
    #: Its index among its side's melds.
    place: int
    rank: str
    size: int
    #: "clean", "dirty" or "wild".
    kind: str
    book: bool
    #: The card that stands for it.
    top: str
    #: How many wilds lie among its naturals.
    wilds: int
    words: Message


class ShelfFacts(TypedDict):
    """A side's books of one kind, as they count toward going out."""

    needed: int
    places: list[int]
    caption: Message
    words: Message


class SideFacts(TypedDict):
    melds: list[MeldFacts]
    shelves: list[ShelfFacts]
    #: What its first melds must be worth, until it has them.
    to_open: int | None
    #: Its score and what it has earned this round: briefly, and as a sentence.
    points: Message
    score: Message
    #: The score, the red threes and all that it still needs.
    standing: Message
    #: The books still needed to go out, as one short line.
    needs: Message | None


class SeatFacts(TypedDict):
    holding: Message
    #: Its latest turn, which may still be going on, and what that discarded.
    last_turn: Message | None
    discarded: str | None


class HandAndFootFacts(TypedDict):
    sides: list[SideFacts]
    seats: list[SeatFacts]
    frozen: bool
    stock_warning: Message | None
    round_note: Message | None
    rounds: int | None
    #: The partner whose yes or no holds for this turn, and the sentence that says which.
    answered_by: int | None
    answer: Message | None
    #: What to do next, while no card is chosen or staged.
    prompt: Message


class Caution(TypedDict):
    title: Message
    text: Message
    #: The words of the button that goes ahead.
    yes: Message


class Target(TypedDict, total=False):
    """What a tap would do: play a `move`, hold a new `stage`, or be refused and say `why`."""

    label: Message
    move: str
    caution: Caution | None
    stage: str
    why: Message
    code: str
    #: Whether it is allowed, and worth pointing out.
    lit: bool
    #: Whether it starts a meld.
    starts: bool
    #: For after the tap, if that leaves cards behind.
    note: Message | None


class StagedGroup(TypedDict):
    place: int
    cards: list[str]


class StagedMelds(TypedDict):
    """Melds that lie on the table but do not count yet."""

    groups: list[StagedGroup]
    taking: bool
    #: The side's melds as they would be.
    melds: list[MeldFacts]
    points: int
    minimum: int


class Answers(TypedDict):
    #: By place: `stock`, `discards`, `new`, `fitting`, `finish` and `meld:PLACE`.
    targets: dict[str, Target]
    stage: StagedMelds | None
    #: Whether a partner's yes is all that the player lacks to go out.
    should_ask: bool
    prompt: Message
