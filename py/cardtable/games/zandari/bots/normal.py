"""The normal bot counts the cards it has seen and weighs what it leaves on the table."""

from cardtable.cards import DECK
from cardtable.games.zandari.captures import NUMBERS, is_jack
from cardtable.games.zandari.moves import read_move
from cardtable.games.zandari.scoring import MALA, VELIKA
from cardtable.round import View
from cardtable.shuffle import Chance

_WORTH = {card: 1 + (card[1] == "C") + 4.0 * (card in (MALA, VELIKA)) for card in DECK}


def choose(view: View, chance: Chance) -> str:
    seen = {*view["hand"], *view["table"], *(card for pile in view["captured"] for card in pile)}
    unseen = [card for card in DECK if card not in seen]
    sizes = view["hand_sizes"]
    held = sizes[(view["seat"] + 1) % len(sizes)] or 4 * bool(view["stock_size"])

    def value(text: str) -> float:
        card, takes = read_move(text)
        left = [other for other in view["table"] if other not in takes] if takes else [*view["table"], card]
        gain = sum(_WORTH[each] for each in (card, *takes)) if takes else 0
        return gain - 1.5 * (len(view["hand"]) - 1) * is_jack(card) - 0.8 * _risk(left, unseen, held)

    moves: list[str] = view["legal_moves"]
    return max(moves, key=value)


def _risk(table: list[str], unseen: list[str], held: int) -> float:
    best = [0.0] + [-99.0] * 10
    courts = {}
    for card in table:
        if number := NUMBERS.get(card[0]):
            for total in range(10, number - 1, -1):
                best[total] = max(best[total], best[total - number] + _WORTH[card])
        else:
            courts[card[0]] = _WORTH[card]
    courts["J"] = sum(_WORTH[card] for card in table)
    hauls = [(best[NUMBERS[c[0]]] if c[0] in NUMBERS else courts.get(c[0], 0), c) for c in unseen]
    risk, missed = 0.0, 1.0
    for place, haul in enumerate(sorted((h + _WORTH[c] for h, c in hauls if h > 0), reverse=True)):
        odds = min(1, held / (len(unseen) - place))
        risk += missed * odds * haul
        missed *= 1 - odds
    return risk
