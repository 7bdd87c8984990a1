"""One game of California Speed. It has no clock: moves count in the order in which they arrive."""

from cardtable.core import prose
from cardtable.core.cards import label
from cardtable.core.errors import IllegalMove
from cardtable.core.round import NOBODY, MatchConfig, Played, Round, ScoreLine, Step, View, Zone
from cardtable.games.california_speed.moves import REDEAL, Cover, piles_of, read_move
from cardtable.games.california_speed.tops import FIRST_LAYOUT, TopCards

SEATS = (0, 1)
#: Without a shuffle now and then, steady play can repeat for ever.
SHUFFLE_EVERY = 20


class SpeedRound(Round):
    def __init__(
        self, config: MatchConfig, number: int, dealer: int, hands: list[list[str]], piles: list[list[str]]
    ) -> None:
        super().__init__(config, number, dealer)
        #: The next card is first.
        self.hands = hands
        #: The top card is last.
        self.piles = piles
        self._redeals = 0
        #: The index of the latest move.
        self._latest = FIRST_LAYOUT
        self._lay()

    def to_move(self) -> tuple[int, ...]:
        return SEATS

    def legal_moves(self, seat: int) -> list[str]:
        return [str(Cover(pile, self.top_cards.tops[pile])) for pile in sorted(self.top_cards.opened)] or [
            REDEAL
        ]

    def play(self, seat: int, move: str) -> Played:
        cover = read_move(move)
        self._check(cover)
        self._latest += 1
        if cover is None:
            self._redeal()
            return Played(REDEAL)
        self._cover(seat, cover)
        return Played(str(cover))

    def view(self, seat: int | None) -> View:
        return {
            "tops": list(self.top_cards.tops),
            "pile_sizes": [len(pile) for pile in self.piles],
            "open": sorted(self.top_cards.opened),
        }

    def zones(self) -> dict[str, Zone]:
        return {
            **{f"hand:{seat}": Zone(hand, NOBODY) for seat, hand in enumerate(self.hands)},
            **{f"pile:{number}": Zone(pile) for number, pile in enumerate(self.piles)},
        }

    def hand_sizes(self) -> list[int]:
        return [len(hand) for hand in self.hands]

    def _check(self, cover: Cover | None) -> None:
        if cover is None:
            if self.top_cards.opened:
                raise IllegalMove("A pile is still open. Cover it before the redeal.", "pile_open")
            return
        top = self.top_cards.tops[cover.pile]
        if top != cover.seen:
            raise IllegalMove(f"Too late: that pile now shows the {label(top)}.", "too_late")
        if cover.pile not in self.top_cards.opened:
            message = f"Nothing matches the {label(top)}. Cover a card that shares its rank with another."
            raise IllegalMove(message, "no_match")

    def _cover(self, seat: int, cover: Cover) -> None:
        card = self.hands[seat].pop(0)
        self.piles[cover.pile].append(card)
        self.top_cards.cover(cover.pile, card, self._latest)
        say = f"{prose.player(seat)} covered {prose.card(cover.seen)} with {prose.card(card)}."
        self.steps.append(Step(f"hand:{seat}", f"pile:{cover.pile}", [card], say=say, pace="quick"))
        if not self.hands[seat]:
            self.steps.append(Step(say=f"{prose.player(seat)} played the last card and won."))
            left = [f"{prose.counted(len(hand), 'card')} left" if hand else "Out" for hand in self.hands]
            self.score = [ScoreLine("won", "Out first", [int(other == seat) for other in SEATS], left)]

    def _redeal(self) -> None:
        self.steps.append(Step(say="No matches. The piles were picked up and laid again."))
        for seat, hand in enumerate(self.hands):
            for pile in piles_of(seat):
                picked, self.piles[pile] = self.piles[pile], []
                hand += picked
                self.steps.append(Step(f"pile:{pile}", f"hand:{seat}", picked, pace="quick"))
        self._redeals += 1
        if self._redeals % SHUFFLE_EVERY == 0:
            chance = self.config.chance(self.number, f"redeal {self._redeals}")
            self.hands = [chance.shuffled(hand) for hand in self.hands]
            self.steps.append(Step(say="Both hands were shuffled."))
        self._lay()

    def _lay(self) -> None:
        """Starts a layout, giving each empty pile a card from its owner's hand."""
        for seat, hand in enumerate(self.hands):
            for pile in piles_of(seat):
                if not self.piles[pile]:
                    card = hand.pop(0)
                    self.piles[pile].append(card)
                    self.steps.append(Step(f"hand:{seat}", f"pile:{pile}", [card], pace="quick"))
        self.top_cards = TopCards(
            [pile[-1] for pile in self.piles], self._latest, self.config.rules["doubles"]
        )


def winners(config: MatchConfig, round_number: int, scores: list[int]) -> list[int]:
    return [seat for seat in SEATS if scores[seat] >= max(config.rules["wins"], scores[1 - seat] + 1)]
