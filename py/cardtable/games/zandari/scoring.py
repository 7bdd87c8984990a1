"""Zandari's score for a hand, and who has won."""

from collections.abc import Sequence

from cardtable.core.round import MatchConfig, ScoreLine
from cardtable.core.words import Message, msg, plural

MALA = "2C"
VELIKA = "TD"
MOST_CARDS_POINTS = 2


def clubs_in(cards: Sequence[str]) -> int:
    return sum(card[1] == "C" for card in cards)


def club_count(count: int) -> Message:
    return plural("{count} club", "{count} clubs", count)


def sole_leader(counts: Sequence[int]) -> int | None:
    most = max(counts)
    return counts.index(most) if counts.count(most) == 1 else None


def score_hand(captured: Sequence[Sequence[str]], sweeps: Sequence[int], sweep_bonus: int) -> list[ScoreLine]:
    def for_most(counts: list[int], points: int) -> list[int]:
        leader = sole_leader(counts)
        return [points * (side == leader) for side in range(len(counts))]

    cards, clubs = [len(pile) for pile in captured], [clubs_in(pile) for pile in captured]
    card_counts = [plural("{count} card", "{count} cards", count) for count in cards]
    lines = [
        ScoreLine("most_cards", msg("Most cards"), for_most(cards, MOST_CARDS_POINTS), card_counts),
        ScoreLine("most_clubs", msg("Most clubs"), for_most(clubs, 1), list(map(club_count, clubs))),
        ScoreLine("two_of_clubs", msg("Two of clubs"), [int(MALA in pile) for pile in captured]),
        ScoreLine("ten_of_diamonds", msg("Ten of diamonds"), [int(VELIKA in pile) for pile in captured]),
    ]
    if sweep_bonus:
        sweep_counts = [plural("{count} sweep", "{count} sweeps", count) for count in sweeps]
        lines.append(ScoreLine("sweeps", msg("Sweeps"), [n * sweep_bonus for n in sweeps], sweep_counts))
    return lines


def winners(config: MatchConfig, round_number: int, scores: list[int]) -> list[int]:
    leader = sole_leader(scores)
    return [leader] if leader is not None and scores[leader] >= config.rules["target"] else []
