"""What Zandari's table shows and says, worked out from a view."""

from typing import Any

from cardtable.core import prose
from cardtable.core.round import View
from cardtable.games.zandari.moves import read_move
from cardtable.games.zandari.scoring import MALA, VELIKA, clubs_in


def facts(view: View) -> dict[str, Any]:
    plays: dict[str, list[dict[str, Any]]] = {card: [] for card in view["hand"]}
    for text in view["legal_moves"]:
        if text != "deal":
            move = read_move(text)
            plays[move.card].append({"move": text, "takes": list(move.takes)})
    is_tied = max(view["scores"]) >= view["rules"]["target"] and not view["winners"]
    return {
        "round_note": "The lead is tied, so another hand is played." if is_tied else "",
        "plays": plays,
        "prizes": [MALA, VELIKA],
        "piles": [_tally(pile) for pile in view["captured"]],
    }


def describe(view: View) -> list[str]:
    lines = [
        f"On the table: {prose.cards(view['table']) or 'nothing'}.",
        f"The deck has {prose.counted(view['stock_size'], 'card')} left.",
    ]
    for side, tally in enumerate(map(_tally, view["captured"])):
        among = [prose.counted(tally["clubs"], "club"), *map(prose.card, tally["prizes"])]
        lines.append(
            f"{prose.side(side)} took {prose.counted(tally['cards'], 'card')}, with {prose.listed(among)}."
        )
    for seat, jacks in enumerate(view["shown"]):
        if jacks and seat != view["seat"]:
            lines.append(f"Still in {prose.players(seat)} hand from the cut: {prose.cards(jacks)}.")
    return lines


def _tally(pile: list[str]) -> dict[str, Any]:
    return {"cards": len(pile), "clubs": clubs_in(pile), "prizes": [c for c in (MALA, VELIKA) if c in pile]}
