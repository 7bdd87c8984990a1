"""The two ways to start a hand of Zandari: the cut and deal, or a position."""

from cardtable.core.cards import DECK
from cardtable.core.position import Position
from cardtable.core.round import NOBODY, MatchConfig, Step
from cardtable.games.zandari import narration
from cardtable.games.zandari.captures import is_jack
from cardtable.games.zandari.round import HAND_SIZE, ZandariRound

_TABLE_CARDS = 4
_SMALLEST_PART = 4
_LARGEST_GIVEN_TABLE = 12


def deal(config: MatchConfig, number: int, dealer: int | None) -> ZandariRound:
    hand = ZandariRound(config, number, config.players - 1 if dealer is None else dealer)
    chance = config.chance(number)
    deck = chance.shuffled(DECK)
    hand.steps.append(Step(None, "stock", deck, NOBODY))
    _cut(hand, deck, _SMALLEST_PART + chance.below(len(deck) - 2 * _SMALLEST_PART + 1))
    hand.fill_hands()
    return hand


def _cut(hand: ZandariRound, deck: list[str], place: int) -> None:
    cutter = (hand.dealer - 1) % hand.config.players
    lifted, rest = deck[:place], deck[place:]
    hand.steps.append(Step("stock", "cut", tuple(lifted), NOBODY, say=narration.cut(cutter)))
    while len(hand.table) < _TABLE_CARDS:
        # Jacks can use up a thin lifted part; the rest of the deck then supplies the cards.
        part, zone = (lifted, "cut") if lifted else (rest, "stock")
        turned = [part.pop() for _ in range(min(len(part), _TABLE_CARDS - len(hand.table)))]
        hand.steps.append(Step(zone, "table", turned, say=narration.turned_up(cutter, turned)))
        hand.table += [card for card in turned if not is_jack(card)]
        if jacks := [card for card in turned if is_jack(card)]:
            hand.hands[cutter] += jacks
            hand.shown[cutter] += jacks
            say = narration.kept(cutter, jacks)
            hand.steps.append(Step("table", f"hand:{cutter}", jacks, say=say, pace="hold"))
    hand.steps.append(Step("cut", "stock", lifted, NOBODY, pace="quick"))
    hand.stock = rest + lifted


def from_position(config: MatchConfig, position: Position) -> ZandariRound:
    hand = ZandariRound(config, position.round, position.dealer)
    hand.turn = position.turn
    hand.hands = position.card_lists("hands", config.players, required=True)
    hand.table = position.cards("table")
    hand.stock = position.cards("stock")
    hand.captured = position.card_lists("captured", config.side_count)
    hand.last_capture = position.optional_number("last_capture", 0, config.side_count - 1)
    position.check_against(DECK)

    if len(hand.table) > _LARGEST_GIVEN_TABLE:
        raise position.refusal("table", f"may have at most {_LARGEST_GIVEN_TABLE} cards.")
    sizes = [len(hand.hands[seat]) for seat in config.clockwise_from(hand.turn)]
    if sizes != sorted(sizes, reverse=True) or sizes[0] - sizes[-1] > 1:
        raise position.refusal("hands", f"must run out in turn order, starting with seat {hand.turn}.")
    whole_deal = HAND_SIZE * config.players
    if len(hand.stock) % whole_deal:
        raise position.refusal("stock", f"must make whole deals of {whole_deal} cards.")
    return hand
