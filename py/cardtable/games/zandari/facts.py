"""What Zandari's board shows and says, worked out from a view."""

from typing import Any

from cardtable.core.round import View
from cardtable.core.words import Message, card, cards, in_a_row, listed, msg, player, plural, sense, side
from cardtable.games.zandari.moves import Move, read_move
from cardtable.games.zandari.scoring import MALA, VELIKA, club_count, clubs_in

#: A seat has room for this many of the cards that a play took, and counts the rest.
_MOST_TAKEN = 5


def facts(view: View) -> dict[str, Any]:
    plays: dict[str, list[dict[str, Any]]] = {held: [] for held in view["hand"]}
    for text in view["legal_moves"]:
        if text != "deal":
            move = read_move(text)
            plays[move.card].append({"move": text, "takes": list(move.takes)})
    is_tied = max(view["scores"]) >= view["rules"]["target"] and not view["winners"]
    return {
        "round_note": msg("The lead is tied, so another hand is played.") if is_tied else None,
        "plays": plays,
        "last_plays": _last_plays(view),
        "piles": [_tally(view, number) for number in range(len(view["sides"]))],
    }


def describe(view: View) -> list[Message]:
    table = view["table"]
    return [
        msg("On the table: {cards}.", cards=cards(table)) if table else msg("On the table: nothing."),
        plural("The deck has {count} card left.", "The deck has {count} cards left.", view["stock_size"]),
        *(_taken(view, number) for number in range(len(view["sides"]))),
        *(
            msg(
                "Still in {player}’s hand from the cut: {cards}.", player=player(seat), cards=cards(jacks)
            ).for_you(player=msg("Still in your hand from the cut: {cards}."))
            for seat, jacks in enumerate(view["shown"])
            if jacks and seat != view["seat"]
        ),
    ]


def _last_plays(view: View) -> list[Message | None]:
    """Each seat's latest in this hand."""
    latest = dict(each for each in view["moves"] if each[1] != "deal")
    seats = range(len(view["hand_sizes"]))
    return [_briefly(read_move(latest[seat])) if seat in latest else None for seat in seats]


def _briefly(move: Move) -> Message:
    """What is worth most comes first, as the rest may only be counted."""
    if not move.takes:
        return sense("under a player's name", "laid {card}", card=card(move.card))
    takes = sorted(move.takes, key=lambda taken: (taken not in (MALA, VELIKA), not clubs_in([taken])))
    shown: list[Message | str] = [card(taken) for taken in takes]
    if len(takes) > _MOST_TAKEN:
        shown[_MOST_TAKEN - 1 :] = [f"+{len(takes) - _MOST_TAKEN + 1}"]
    return sense("under a player's name", "{card} took {cards}", card=card(move.card), cards=in_a_row(shown))


def _tally(view: View, number: int) -> dict[str, Any]:
    pile = view["captured"][number]
    return {
        "cards": len(pile),
        "clubs": clubs_in(pile),
        "prizes": [prize for prize in (MALA, VELIKA) if prize in pile],
        "scoring_sweeps": view["sweeps"][number] if view["rules"]["sweep_bonus"] else 0,
    }


def _taken(view: View, number: int) -> Message:
    tally = _tally(view, number)
    count, among = tally["cards"], listed([club_count(tally["clubs"]), *map(card, tally["prizes"])])
    if len(view["sides"][number]) > 1:
        return plural(
            "{partners} took {count} card, with {clubs_and_cards}.",
            "{partners} took {count} cards, with {clubs_and_cards}.",
            count,
            partners=side(number),
            clubs_and_cards=among,
        )
    return plural(
        "{player} took {count} card, with {clubs_and_cards}.",
        "{player} took {count} cards, with {clubs_and_cards}.",
        count,
        player=side(number),
        clubs_and_cards=among,
    ).for_you(
        player=plural(
            "You took {count} card, with {clubs_and_cards}.",
            "You took {count} cards, with {clubs_and_cards}.",
            count,
        )
    )
