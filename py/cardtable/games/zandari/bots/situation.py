"""A seat's view in the compact form that the bots work with."""

from typing import NamedTuple

from cardtable.core.round import View
from cardtable.games.zandari.bots.bits import CODES, EVERY_CARD, mask_of
from cardtable.games.zandari.round import HAND_SIZE


class Play(NamedTuple):
    text: str
    card: int
    taken: int

    @property
    def won(self) -> int:
        """The cards that go to the pile."""
        return self.taken and self.taken | 1 << self.card

    def across(self, table: int) -> int:
        """The table after this play, given the one before; or the one before, given the one after."""
        return table ^ (self.taken or 1 << self.card)


def read_play(text: str) -> Play:
    """Reads a move in its canonical spelling."""
    words = text.split()
    return Play(text, CODES[words[0]], mask_of(words[2:]))


class Situation:
    def __init__(self, view: View) -> None:
        rules = view["rules"]
        self.target: int = rules["target"]
        self.multiple: bool = rules["multiple_captures"]
        self.strict: bool = rules["must_capture"] == "hand"
        self.sweep_bonus: int = rules["sweep_bonus"]

        self.seat: int = view["seat"]
        self.sizes: list[int] = view["hand_sizes"]
        self.players = len(self.sizes)
        self.sides: int = len(view["sides"])
        self.side: int = self.seat % self.sides
        self.next_seat = (self.seat + 1) % self.players
        self.stock_size: int = view["stock_size"]
        self.history: list[tuple[int, str]] = view["moves"]
        self.plays = [read_play(text) for text in view["legal_moves"]]

        self.hand = mask_of(view["hand"])
        self.table = mask_of(view["table"])
        self.piles = tuple(map(mask_of, view["captured"]))
        #: The cutter's jacks, for each of the other seats.
        self.shown = [mask_of(jacks) & ~self.hand for jacks in view["shown"]]
        self.unseen = EVERY_CARD ^ (self.hand + self.table + sum(self.piles) + sum(self.shown))
        self.cards_left = self.table.bit_count() + sum(self.sizes) + self.stock_size

        #: The side that would get the table if the hand ended now.
        self.last_taker: int = view["last_capture"]
        if view["last_capture"] is None:
            self.last_taker = view["dealer"] % self.sides
        #: The match score, with this hand's sweeps so far.
        self.scores = [s + n * self.sweep_bonus for s, n in zip(view["scores"], view["sweeps"], strict=True)]

    def hidden_count(self, seat: int) -> int:
        return 0 if seat == self.seat else self.sizes[seat] - self.shown[seat].bit_count()

    def turns_after_this(self) -> list[int]:
        """The seat of each turn that is left in this deal."""
        return [(self.seat + turn) % self.players for turn in range(1, sum(self.sizes))]

    def even_odds(self) -> list[float]:
        """The chance of each card being in the next player's hand, by counting alone."""
        seat = self.next_seat
        held = self.hidden_count(seat) if self.sizes[seat] else min(HAND_SIZE, self.stock_size)
        each = held / max(1, self.unseen.bit_count())
        return [each * (self.unseen >> card & 1) + (self.shown[seat] >> card & 1) for card in CODES.values()]
