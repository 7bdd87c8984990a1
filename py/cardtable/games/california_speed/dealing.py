"""The two ways to start a game of California Speed: the deal, or a position."""

from cardtable.core.cards import DECK
from cardtable.core.position import Position
from cardtable.core.round import NOBODY, MatchConfig, Step
from cardtable.games.california_speed.moves import PILES
from cardtable.games.california_speed.round import SEATS, SpeedRound


def deal(config: MatchConfig, number: int, dealer: int | None) -> SpeedRound:
    deck = config.chance(number).shuffled(DECK)
    hands = [deck[seat :: len(SEATS)] for seat in SEATS]
    sharing_out = [
        Step(None, "stock", deck, NOBODY),
        *(Step("stock", f"hand:{seat}", tuple(hands[seat]), NOBODY, pace="quick") for seat in SEATS),
    ]
    game = SpeedRound(config, number, SEATS[-1] if dealer is None else dealer, hands, [[] for _ in PILES])
    game.steps[:0] = sharing_out
    return game


def from_position(config: MatchConfig, position: Position) -> SpeedRound:
    hands = position.card_lists("hands", len(SEATS), required=True)
    piles = position.card_lists("piles", len(PILES), required=True)
    position.check_against(DECK)
    for key, lists in (("hands", hands), ("piles", piles)):
        if not all(lists):
            raise position.refusal(key, "must each have at least one card.")
    return SpeedRound(config, position.round, position.dealer, hands, piles)
