"""Zandari's score for a hand, and who has won."""

from collections.abc import Sequence

from cardtable.core.prose import counted
from cardtable.core.round import MatchConfig, ScoreLine

MALA = "2C"
VELIKA = "TD"
MOST_CARDS_POINTS = 2


def clubs_in(cards: Sequence[str]) -> int:
    return sum(card[1] == "C" for card in cards)


def sole_leader(counts: Sequence[int]) -> int | None:
    most = max(counts)
    return counts.index(most) if counts.count(most) == 1 else None


def score_hand(captured: Sequence[Sequence[str]], sweeps: Sequence[int], sweep_bonus: int) -> list[ScoreLine]:
    def most(key: str, noun: str, counts: list[int], points: int) -> ScoreLine:
        leader = sole_leader(counts)
        awarded = [points * (side == leader) for side in range(len(counts))]
        return ScoreLine(key, f"Most {noun}s", awarded, [counted(count, noun) for count in counts])

    lines = [
        most("most_cards", "card", [len(pile) for pile in captured], MOST_CARDS_POINTS),
        most("most_clubs", "club", [clubs_in(pile) for pile in captured], 1),
        ScoreLine("two_of_clubs", "Two of clubs", [int(MALA in pile) for pile in captured]),
        ScoreLine("ten_of_diamonds", "Ten of diamonds", [int(VELIKA in pile) for pile in captured]),
    ]
    if sweep_bonus:
        points = [count * sweep_bonus for count in sweeps]
        lines.append(ScoreLine("sweeps", "Sweeps", points, [counted(count, "sweep") for count in sweeps]))
    return lines


def winners(config: MatchConfig, round_number: int, scores: list[int]) -> list[int]:
    leader = sole_leader(scores)
    return [leader] if leader is not None and scores[leader] >= config.rules["target"] else []
