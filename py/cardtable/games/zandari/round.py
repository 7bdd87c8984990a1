"""One hand of Zandari: the whole deck, played four cards each at a time."""

from cardtable.core.cards import in_order
from cardtable.core.round import NOBODY, MatchConfig, Played, Round, Step, View, Zone
from cardtable.core.words import Message
from cardtable.games.zandari import moves, narration
from cardtable.games.zandari.captures import is_jack
from cardtable.games.zandari.scoring import SCORER, tally_of

HAND_SIZE = 4


class ZandariRound(Round):
    def __init__(self, config: MatchConfig, number: int, dealer: int) -> None:
        super().__init__(config, number, dealer)
        self.turn = config.left_of(dealer)
        #: The next card is first.
        self.stock: list[str] = []
        self.table: list[str] = []
        self.hands: list[list[str]] = [[] for _ in range(config.players)]
        self.shown: list[list[str]] = [[] for _ in range(config.players)]
        self.captured: list[list[str]] = [[] for _ in range(config.side_count)]
        self.sweeps = [0] * config.side_count
        self.last_capture: int | None = None

    def to_move(self) -> tuple[int, ...]:
        return (self.turn,)

    def legal_moves(self, seat: int) -> list[str]:
        return [str(move) for move in moves.legal_moves(self.hands[seat], self.table, self.config.rules)]

    def play(self, seat: int, move: str) -> Played:
        legal = moves.checked(moves.read_move(move), self.hands[seat], self.table, self.config.rules)
        self.hands[seat].remove(legal.card)
        if legal.card in self.shown[seat]:
            self.shown[seat].remove(legal.card)
        self.table.append(legal.card)
        laid = None if legal.takes else narration.laid(seat, legal.card)
        self.steps.append(Step(f"hand:{seat}", "table", [legal.card], say=laid))
        if legal.takes:
            self._capture(seat, legal)

        self.turn = self.config.left_of(seat)
        if not any(self.hands):
            if self.stock:
                self.fill_hands()
            else:
                self._finish()
        return Played(str(legal))

    def fill_hands(self) -> None:
        is_last = len(self.stock) <= HAND_SIZE * self.config.players
        self.steps.append(Step(say=narration.dealt(self.dealer, is_last=is_last)))
        for seat in self.config.clockwise_from(self.config.left_of(self.dealer)):
            count = HAND_SIZE - len(self.hands[seat])
            batch, self.stock = self.stock[:count], self.stock[count:]
            self.hands[seat] += batch
            self.steps.append(Step("stock", f"hand:{seat}", batch, (seat,), pace="quick"))

    def view(self, seat: int | None) -> View:
        return {
            "hand": [] if seat is None else in_order(self.hands[seat]),
            "table": list(self.table),
            "stock_size": len(self.stock),
            "captured": [list(pile) for pile in self.captured],
            "shown": [list(jacks) for jacks in self.shown],
            "sweeps": list(self.sweeps),
            "last_capture": self.last_capture,
        }

    def zones(self) -> dict[str, Zone]:
        return {
            "stock": Zone(self.stock, NOBODY),
            "table": Zone(self.table),
            **{f"hand:{seat}": Zone(hand, (seat,), self.shown[seat]) for seat, hand in enumerate(self.hands)},
            **{f"pile:{side}": Zone(pile) for side, pile in enumerate(self.captured)},
        }

    def hand_sizes(self) -> list[int]:
        return [len(hand) for hand in self.hands]

    def _capture(self, seat: int, move: moves.Move) -> None:
        side = self.last_capture = self.config.side_of(seat)
        is_sweep = len(move.takes) == len(self.table) - 1 and not is_jack(move.card)
        self.sweeps[side] += is_sweep
        scores = is_sweep and self.config.rules["sweep_bonus"] > 0
        say = narration.took(seat, move.card, move.takes, scores_a_sweep=scores)
        self._to_pile(side, [*move.takes, move.card], say)

    def _finish(self) -> None:
        if self.table:
            config, taker = self.config, self.last_capture
            side = config.side_of(self.dealer) if taker is None else taker
            say = narration.got_the_rest(
                side, self.table, are_partners=config.players > config.side_count, took_last=taker is not None
            )
            self._to_pile(side, list(self.table), say)
        tallies = list(map(tally_of, self.captured, self.sweeps))
        self.score = SCORER.score(tallies, self.config.rules, self.number)

    def _to_pile(self, side: int, cards: list[str], say: Message) -> None:
        self.table = [card for card in self.table if card not in cards]
        self.captured[side] += cards
        self.steps.append(Step("table", f"pile:{side}", cards, say=say, pace="hold"))
