"""One game of California Speed. It has no clock: moves count in the order in which they arrive."""

from cardtable.core.errors import IllegalMove
from cardtable.core.round import NOBODY, MatchConfig, Played, Round, ScoreLine, Step, View, Zone
from cardtable.core.words import card, msg, player, plural, sense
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
                raise IllegalMove(msg("A pile is still open. Cover it before the redeal."), "pile_open")
            return
        top = self.top_cards.tops[cover.pile]
        if top != cover.seen:
            raise IllegalMove(msg("Too late: that pile now shows the {card}.", card=card(top)), "too_late")
        if cover.pile not in self.top_cards.opened:
            message = msg(
                "Nothing matches the {card}. Cover a card that shares its rank with another.", card=card(top)
            )
            raise IllegalMove(message, "no_match")

    def _cover(self, seat: int, cover: Cover) -> None:
        laid = self.hands[seat].pop(0)
        self.piles[cover.pile].append(laid)
        self.top_cards.cover(cover.pile, laid, self._latest)
        say = msg(
            "{player} covered {top} with {card}.", player=player(seat), top=card(cover.seen), card=card(laid)
        ).for_you(player=msg("You covered {top} with {card}."))
        self.steps.append(Step(f"hand:{seat}", f"pile:{cover.pile}", [laid], say=say, pace="quick"))
        if not self.hands[seat]:
            self._end(seat)

    def _end(self, winner: int) -> None:
        say = msg("{player} played the last card and won.", player=player(winner))
        self.steps.append(Step(say=say.for_you(player=msg("You played the last card and won."))))
        left = [
            plural("{count} card left", "{count} cards left", size)
            if size
            else sense("with no cards left", "Out")
            for size in self.hand_sizes()
        ]
        self.score = [ScoreLine("won", msg("Out first"), [int(seat == winner) for seat in SEATS], left)]

    def _redeal(self) -> None:
        self.steps.append(Step(say=msg("No matches. The piles were picked up and laid again.")))
        for seat, hand in enumerate(self.hands):
            for pile in piles_of(seat):
                picked, self.piles[pile] = self.piles[pile], []
                hand += picked
                self.steps.append(Step(f"pile:{pile}", f"hand:{seat}", picked, pace="quick"))
        self._redeals += 1
        if self._redeals % SHUFFLE_EVERY == 0:
            chance = self.config.chance(self.number, f"redeal {self._redeals}")
            self.hands = [chance.shuffled(hand) for hand in self.hands]
            self.steps.append(Step(say=msg("Both hands were shuffled.")))
        self._lay()

    def _lay(self) -> None:
        """Starts a layout, giving each empty pile a card from its owner's hand."""
        for seat, hand in enumerate(self.hands):
            for pile in piles_of(seat):
                if not self.piles[pile]:
                    laid = hand.pop(0)
                    self.piles[pile].append(laid)
                    self.steps.append(Step(f"hand:{seat}", f"pile:{pile}", [laid], pace="quick"))
        self.top_cards = TopCards(
            [pile[-1] for pile in self.piles], self._latest, self.config.rules["doubles"]
        )


def winners(config: MatchConfig, round_number: int, scores: list[int]) -> list[int]:
    return [seat for seat in SEATS if scores[seat] >= max(config.rules["wins"], scores[1 - seat] + 1)]
