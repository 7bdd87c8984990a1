"""One round of Hand and Foot: where the cards are, and what each legal move does to them."""

from collections import Counter
from collections.abc import Sequence

from cardtable.core.cards import in_order
from cardtable.core.errors import IllegalMove
from cardtable.core.round import NOBODY, MatchConfig, Played, Round, Step, View, Zone
from cardtable.core.words import Message, msg
from cardtable.games.hand_and_foot import listing, narration, schedule
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.legality import Outcome, check
from cardtable.games.hand_and_foot.melds import BOOK, RED_THREES, WILDS, Meld, points
from cardtable.games.hand_and_foot.moves import Group, Move, read_move
from cardtable.games.hand_and_foot.round_end import RoundEnd
from cardtable.games.hand_and_foot.scoring import SideAtEnd, score_round
from cardtable.games.hand_and_foot.situation import Situation


class HandAndFootRound(Round):
    def __init__(self, config: MatchConfig, rules: HouseRules, number: int, dealer: int) -> None:
        super().__init__(config, number, dealer)
        self.rules = rules
        seats, sides = range(config.players), range(config.side_count)
        self.turn = config.left_of(dealer)
        #: The next card is first.
        self.stock: list[str] = []
        self.discards: list[str] = []
        self.frozen = False
        self.hands: list[list[str]] = [[] for _ in seats]
        self.knees: list[list[str]] = [[] for _ in seats]
        self.feet: list[list[str]] = [[] for _ in seats]
        #: Cards that everyone saw go into each hand from the discards, and has not seen leave it.
        self.shown: list[list[str]] = [[] for _ in seats]
        self.melds: list[list[list[str]]] = [[] for _ in sides]
        self.red_threes: list[list[str]] = [[] for _ in sides]
        self.drawn = False
        #: The cards that have reached the hand this turn.
        self.fresh: list[str] = []
        self.asking = False
        self.answer: str | None = None
        self.reshuffled = False
        self.ended_by: RoundEnd | None = None
        #: The cards drawn to choose the first dealer, in order.
        self.dealer_draw: list[tuple[int, str]] = []

    @property
    def went_out(self) -> int | None:
        return self.turn if self.ended_by is RoundEnd.GOING_OUT else None

    def to_move(self) -> tuple[int, ...]:
        return ((self.turn + self.config.side_count * self.asking) % self.config.players,)

    def situation(self) -> Situation:
        """That of the player whose turn it is."""
        seat, sides = self.turn, self.config.side_count
        partners = [other for other in range(seat % sides, self.config.players, sides) if other != seat]
        return Situation(
            self.rules,
            self.number,
            self.hands[seat],
            self.melds[seat % sides],
            self.discards,
            self.drawn,
            not self.feet[seat],
            [not self.feet[other] for other in partners],
            self.answer,
            self.totals[seat % sides],
            self.frozen,
        )

    def legal_moves(self, seat: int) -> list[str]:
        return ["yes", "no"] if self.asking else listing.legal_moves(self.situation())

    def play(self, seat: int, move: str) -> Played:
        legal = read_move(move)
        if self.asking:
            self._answer(seat, legal.verb)
            return Played(legal.verb)
        situation = self.situation()
        outcome = check(situation, legal)
        knee = self.knees[seat]
        if legal.verb == "draw":
            self._draw(seat)
        elif legal.verb == "ask":
            self.asking = True
            self.steps.append(Step(say=narration.asked(seat, self.to_move()[0])))
        elif legal.verb == "discard":
            self._discard(seat, legal.card)
        else:
            self._meld(seat, legal, situation, outcome)
        # A meld that empties the hand or earns the knee shows new cards, or ends the round.
        can_take_back = legal.verb == "meld" and bool(outcome.hand) and knee == self.knees[seat]
        return Played(str(legal), can_take_back, keeps_turn=self.asking)

    def add_discard(self, card: str) -> None:
        self.discards.append(card)
        if card in WILDS and self.rules.wild_freezes and self.rules.pickup:
            self.frozen = True

    def has_earned_knee(self, seat: int) -> bool:
        """Whether the seat's knee still lies there although its side has a book."""
        melds = self.melds[self.config.side_of(seat)]
        return bool(self.knees[seat]) and any(len(meld) >= BOOK for meld in melds)

    def lay_red_threes(self, seat: int) -> None:
        hand, side = self.hands[seat], self.config.side_of(seat)
        while self.rules.lay_red_threes and (threes := [c for c in hand if c in RED_THREES]):
            self._release(seat, threes)
            self.red_threes[side] += threes
            say = narration.laid_aside(seat, threes)
            self.steps.append(Step(f"hand:{seat}", f"threes:{side}", threes, say=say))
            if len(self.stock) < len(threes):
                self._finish(RoundEnd.RED_THREES)
                return
            self._from_stock(seat, len(threes))

    def view(self, seat: int | None) -> View:
        over = self.score is not None
        fresh = (
            Counter(self.fresh) & Counter(self.hands[seat]) if seat == self.turn and self.fresh else Counter()
        )
        return {
            "hand": [] if seat is None else in_order(self.hands[seat]),
            "fresh": in_order(fresh.elements()),
            "knee_sizes": [len(knee) for knee in self.knees],
            "foot_sizes": [len(foot) for foot in self.feet],
            "shown": [in_order(cards) for cards in self.shown],
            "melds": [[list(meld) for meld in melds] for melds in self.melds],
            "openings": [schedule.opening(self.rules, self.number, total) for total in self.totals],
            "red_threes": [list(threes) for threes in self.red_threes],
            "discards": list(self.discards),
            "frozen": self.frozen,
            "stock_size": len(self.stock),
            "drawn": self.drawn,
            "turn": self.turn,
            "answer": self.answer,
            "reshuffled": self.reshuffled,
            "dealer_draw": [list(drawn) for drawn in self.dealer_draw],
            "ended_by": self.ended_by and self.ended_by.value,
            "went_out": self.went_out,
            "left_over": [in_order(self._left_with(s)) for s in range(len(self.hands))] if over else None,
        }

    def zones(self) -> dict[str, Zone]:
        over = self.score is not None
        zones = {"stock": Zone(self.stock, NOBODY), "discards": Zone(self.discards)}
        for seat, (hand, foot) in enumerate(zip(self.hands, self.feet, strict=True)):
            zones[f"hand:{seat}"] = Zone(hand, None if over else (seat,))
            zones[f"foot:{seat}"] = Zone(foot, None if over else NOBODY)
            if self.rules.knee_size:
                zones[f"knee:{seat}"] = Zone(self.knees[seat], None if over else NOBODY)
        for side, melds in enumerate(self.melds):
            zones[f"threes:{side}"] = Zone(self.red_threes[side])
            zones.update({f"meld:{side}:{place}": Zone(meld) for place, meld in enumerate(melds)})
        return zones

    def hand_sizes(self) -> list[int]:
        return [len(hand) for hand in self.hands]

    def _draw(self, seat: int) -> None:
        self.drawn = True
        count = min(self.rules.draw, len(self.stock))
        self._from_stock(seat, count, narration.drew(seat, count))
        self.lay_red_threes(seat)

    def _from_stock(self, seat: int, count: int, say: Message | None = None) -> None:
        cards = self.stock[:count]
        del self.stock[:count]
        self._receive(seat, cards)
        self.steps.append(Step("stock", f"hand:{seat}", cards, (seat,), say, "quick"))

    def _receive(self, seat: int, cards: Sequence[str]) -> None:
        self.hands[seat] += cards
        if self.drawn:
            self.fresh += cards

    def _release(self, seat: int, cards: Sequence[str]) -> None:
        for card in cards:
            self.hands[seat].remove(card)
            if card in self.shown[seat]:
                self.shown[seat].remove(card)

    def _meld(self, seat: int, move: Move, situation: Situation, outcome: Outcome) -> None:
        side = self.config.side_of(seat)
        melds, opening, buried = self.melds[side], not situation.melds, list(situation.buried)
        for index, (group, place) in enumerate(zip(move.groups, outcome.places, strict=True)):
            started = place == len(melds)
            if started:
                melds.append([])
            if move.verb == "take" and not index:
                melds[place].append(top := self.discards.pop())
                say = narration.took(seat, top)
                self.steps.append(Step("discards", f"meld:{side}:{place}", [top], say=say, pace="hold"))
            self._release(seat, group.cards)
            melds[place] += group.cards
            self.steps.append(_meld_step(seat, f"meld:{side}:{place}", group, melds[place], started))
        if opening:
            worth = sum(points(meld, situation.rules) for meld in melds)
            self.steps.append(Step(say=narration.opened(seat, worth), pace="hold"))
        if move.verb == "take":
            self._take_buried(seat, buried)
        if self.score is not None:
            return
        if not self.hands[seat]:
            self._after_last_card(seat)
        elif self.has_earned_knee(seat):
            self._pick_up(seat, "knee", self.knees)

    def _take_buried(self, seat: int, buried: list[str]) -> None:
        self.drawn, self.frozen = True, False
        if buried:
            del self.discards[-len(buried) :]
            self._receive(seat, buried)
            self.shown[seat] += buried
            say = narration.took_more(seat, len(buried))
            self.steps.append(Step("discards", f"hand:{seat}", buried, say=say))
            self.lay_red_threes(seat)

    def _discard(self, seat: int, card: str) -> None:
        self._release(seat, [card])
        self.add_discard(card)
        say = narration.discarded(seat, card)
        self.steps.append(Step(f"hand:{seat}", "discards", [card], say=say, pace="quick"))
        if not self.hands[seat]:
            self._after_last_card(seat)
        if self.score is None:
            self._next_turn()

    def _after_last_card(self, seat: int) -> None:
        if self.knees[seat]:
            self._pick_up(seat, "knee", self.knees)
        elif self.feet[seat]:
            self._pick_up(seat, "foot", self.feet)
        else:
            self._finish(RoundEnd.GOING_OUT)

    def _pick_up(self, seat: int, name: str, packets: list[list[str]]) -> None:
        cards, packets[seat] = packets[seat], []
        if self.hands[seat]:
            self._receive(seat, cards)
        else:
            self.hands[seat], self.fresh = cards, []
        say = narration.picked_up(seat, name)
        self.steps.append(Step(f"{name}:{seat}", f"hand:{seat}", in_order(cards), (seat,), say, "hold"))
        self.lay_red_threes(seat)

    def _answer(self, seat: int, word: str) -> None:
        if word not in ("yes", "no"):
            raise IllegalMove(msg("Your partner asks to go out. Answer yes or no."), "must_answer")
        self.asking, self.answer = False, word
        self.steps.append(Step(say=narration.answered(seat, word), pace="hold"))

    def _next_turn(self) -> None:
        self.turn = self.config.left_of(self.turn)
        self.drawn, self.answer, self.fresh = False, None, []
        if self.has_earned_knee(self.turn):
            self._pick_up(self.turn, "knee", self.knees)
            if self.score is not None:
                return
        if not self.stock and self.rules.reshuffle and not self.reshuffled:
            self._reshuffle()
        if not self.stock:
            self._finish(RoundEnd.EMPTY_STOCK)

    def _reshuffle(self) -> None:
        under, self.discards = self.discards[:-1], self.discards[-1:]
        self.reshuffled = True
        if under:
            self.stock = self.config.chance(self.number, "reshuffle").shuffled(under)
            self.steps.append(Step("discards", "stock", under, NOBODY, narration.RESHUFFLED, "hold"))

    def _left_with(self, seat: int) -> list[str]:
        return self.hands[seat] + self.knees[seat] + self.feet[seat]

    def _finish(self, how: RoundEnd) -> None:
        self.ended_by = how
        self.steps.append(Step(say=narration.ended(how, self.turn), pace="hold"))
        sides = [
            SideAtEnd(
                self.melds[side],
                self.red_threes[side],
                [card for seat in seats for card in self._left_with(seat)],
                self.went_out in seats,
            )
            for side, seats in enumerate(self.config.sides)
        ]
        self.score = score_round(sides, self.rules)


def _meld_step(seat: int, zone: str, group: Group, meld: Meld, started: bool) -> Step:
    is_book = len(meld) == BOOK
    if not group.cards:
        # The top discard went on the meld alone, and has had its own step.
        return Step(say=narration.joined_alone(group.rank, meld), pace="hold" if is_book else "quick")
    say = (narration.melded if started else narration.added)(seat, group, meld)
    return Step(f"hand:{seat}", zone, group.cards, say=say, pace="hold" if is_book else "normal")
