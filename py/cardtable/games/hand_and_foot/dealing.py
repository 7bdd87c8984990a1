"""The two ways to start a round of Hand and Foot: the deal, or a position."""

from cardtable.core.cards import DECK, JOKER, in_order
from cardtable.core.english import english
from cardtable.core.errors import IllegalMove
from cardtable.core.position import Position
from cardtable.core.round import NOBODY, MatchConfig, Step
from cardtable.games.hand_and_foot import narration
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import rank_name
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    RED_THREES,
    WILD,
    WILDS,
    check_meld,
    meld_rank,
)
from cardtable.games.hand_and_foot.round import HandAndFootRound
from cardtable.games.hand_and_foot.schedule import last_round
from cardtable.games.hand_and_foot.seating import all_cards, cards_dealt

_LOW_TO_HIGH = "23456789TJQKA"
#: For each `first_discard`, the cards that may not start the discards.
_BURIED = {
    "bury": WILDS.union(RED_THREES),
    "ordinary": WILDS.union(card for card in DECK if card[0] in "357"),
}


def deal(config: MatchConfig, number: int, dealer: int | None) -> HandAndFootRound:
    rules = HouseRules.of(config.rules, number)
    cards = all_cards(config.players, rules)
    drawn: list[tuple[int, str]] = []
    if dealer is None:
        dealer, drawn = _draw_for_dealer(config.players, config.chance(number, "dealer").shuffled(cards))
    dealt = HandAndFootRound(config, rules, number, dealer)
    dealt.dealer_draw = drawn
    dealt.steps += [Step(None, "stock", cards, NOBODY), *_draw_steps(drawn, dealer)]
    _deal_cards(dealt, config.chance(number).shuffled(cards))
    return dealt


def _draw_for_dealer(players: int, deck: list[str]) -> tuple[int, list[tuple[int, str]]]:
    drawn: list[tuple[int, str]] = []
    contenders = list(range(players))
    while len(contenders) > 1:
        heights = {}
        for seat in contenders:
            drawn.append((seat, deck.pop()))
            while drawn[-1][1] == JOKER:
                drawn.append((seat, deck.pop()))
            heights[seat] = _LOW_TO_HIGH.index(drawn[-1][1][0])
        contenders = [seat for seat in contenders if heights[seat] == max(heights.values())]
    return contenders[0], drawn


def _draw_steps(drawn: list[tuple[int, str]], dealer: int) -> list[Step]:
    if not drawn:
        return []
    steps = []
    for index, (seat, card) in enumerate(drawn):
        say = narration.drew_for_deal(seat, card, again=any(earlier == seat for earlier, _ in drawn[:index]))
        steps.append(Step("stock", f"draw:{seat}", [card], say=say))
    steps.append(Step(say=narration.drew_highest(dealer), pace="hold"))
    return steps + [Step(f"draw:{seat}", "stock", [card], pace="quick") for seat, card in drawn]


def _deal_cards(dealt: HandAndFootRound, deck: list[str]) -> None:
    config, rules, steps = dealt.config, dealt.rules, dealt.steps
    hand_size, foot_size = rules.hand_size, rules.foot_size
    count = cards_dealt(config.players, rules)
    seats = config.clockwise_from(dealt.turn)
    steps.append(Step(say=narration.dealt(dealt.dealer)))
    for offset, seat in enumerate(seats):
        cards = deck[offset : count : config.players]
        hand, knee, foot = cards[:hand_size], cards[hand_size:-foot_size], cards[-foot_size:]
        dealt.hands[seat], dealt.knees[seat], dealt.feet[seat] = hand, knee, foot
        steps.append(Step("stock", f"hand:{seat}", in_order(hand), (seat,), pace="quick"))
        if knee:
            steps.append(Step("stock", f"knee:{seat}", list(knee), NOBODY, pace="quick"))
        steps.append(Step("stock", f"foot:{seat}", list(foot), NOBODY, pace="quick"))
    dealt.stock = deck[count:]
    if rules.first_discard != "none":
        _turn_up(dealt)
    for seat in seats:
        if dealt.score is None:
            dealt.lay_red_threes(seat)


def _turn_up(dealt: HandAndFootRound) -> None:
    buried = _BURIED.get(dealt.rules.first_discard, frozenset())
    while True:
        card = dealt.stock.pop(0)
        dealt.steps.append(Step("stock", "discards", [card], say=narration.turned_up(card)))
        if card not in buried or buried.issuperset(dealt.stock):
            dealt.add_discard(card)
            return
        dealt.stock.append(card)
        dealt.steps.append(Step("discards", "stock", [card], say=narration.BURIED))


def from_position(config: MatchConfig, position: Position) -> HandAndFootRound:
    rules = HouseRules.of(config.rules, position.round)
    given = HandAndFootRound(config, rules, position.round, position.dealer)
    given.turn = position.turn
    given.hands = position.card_lists("hands", config.players, required=True)
    given.totals = position.scores
    given.knees = position.card_lists("knees", config.players)
    given.feet = position.card_lists("feet", config.players)
    given.melds = position.card_groups("melds", config.side_count)
    given.red_threes = position.card_lists("red_threes", config.side_count)
    given.stock = position.cards("stock")
    for card in position.cards("discards"):
        given.add_discard(card)
    given.drawn = position.flag("drawn")
    position.check_against(all_cards(config.players, rules))

    if position.round > last_round(rules):
        raise position.refusal("round", f"is past the last round, which is {last_round(rules)}.")
    if not all(given.hands):
        raise position.refusal("hands", "may not be empty.")
    if any(len(foot) == 1 for foot in given.feet):
        raise position.refusal("feet", "may not be a single card.")
    if not given.drawn and not given.stock:
        raise position.refusal("stock", "may not be empty before the turn's draw.")
    _check_knees(given, position)
    _check_red_threes(given, position)
    for melds in given.melds:
        if problem := _problem_with(melds, rules):
            raise position.refusal("melds", problem)
    if given.legal_moves(given.turn) == ["ask"]:
        raise position.refusal("hands", "would leave no legal move after a partner's no.")
    return given


def _check_knees(given: HandAndFootRound, position: Position) -> None:
    if any(given.knees) and not given.rules.knee_size:
        raise position.refusal("knees", "needs the rule knee_size.")
    if any(knee and not foot for knee, foot in zip(given.knees, given.feet, strict=True)):
        raise position.refusal("knees", "are only for seats that still have a foot.")
    if given.has_earned_knee(given.turn):
        raise position.refusal("knees", "may not give one to the seat to move, whose side has a book.")


def _check_red_threes(given: HandAndFootRound, position: Position) -> None:
    laying = given.rules.lay_red_threes
    if any(card not in RED_THREES for threes in given.red_threes for card in threes):
        raise position.refusal("red_threes", "may hold only red threes.")
    if any(given.red_threes) and not laying:
        raise position.refusal("red_threes", "needs the rule lay_red_threes.")
    if laying and any(card in RED_THREES for hand in given.hands for card in hand):
        raise position.refusal("hands", "may not hold a red three under lay_red_threes.")


def _problem_with(melds: list[list[str]], rules: HouseRules) -> str | None:
    unfinished = [meld_rank(meld) for meld in melds if len(meld) < BOOK]
    for meld in melds:
        rank = meld_rank(meld)
        try:
            check_meld(rank, meld, rules)
        except IllegalMove as error:
            return str(error)
        if len(meld) > BOOK and (rank == WILD or not rules.add_to_books):
            return f"a book of {english(rank_name(rank))} stops at seven cards."
        if unfinished.count(rank) > 1:
            return f"a side may have only one unfinished meld of {english(rank_name(rank))}."
    return None
