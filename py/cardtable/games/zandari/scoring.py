"""Zandari's score for a hand, and who has won."""

from collections.abc import Iterator, Sequence

from cardtable.core.options import Rules
from cardtable.core.round import MatchConfig, ScoreLine
from cardtable.core.tally import RoundSoFar, Scorer, Tally, TallyLine
from cardtable.core.words import Message, msg, plural

MALA = "2C"
VELIKA = "TD"
MOST_CARDS_POINTS = 2
_CARDS, _CLUBS = 52, 13

#: The card that each of these lines of the sheet is for.
SHEET_CARDS = {"two_of_clubs": MALA, "ten_of_diamonds": VELIKA}
_CARDS_THAT_SCORE = {"two_of_clubs": msg("Two of clubs"), "ten_of_diamonds": msg("Ten of diamonds")}


def clubs_in(cards: Sequence[str]) -> int:
    return sum(card[1] == "C" for card in cards)


def club_count(count: int) -> Message:
    return plural("{count} club", "{count} clubs", count)


def sole_leader(counts: Sequence[int]) -> int | None:
    most = max(counts)
    return counts.index(most) if counts.count(most) == 1 else None


def tally_of(captured: Sequence[str], sweeps: int) -> Tally:
    return {
        "cards": len(captured),
        "clubs": clubs_in(captured),
        "two_of_clubs": MALA in captured,
        "ten_of_diamonds": VELIKA in captured,
        "sweeps": sweeps,
    }


def _tally_lines(rules: Rules, round_number: int) -> list[TallyLine]:
    return [
        TallyLine("cards", "count", msg("Cards taken"), None, in_all=_CARDS),
        TallyLine("clubs", "count", msg("Clubs taken"), None, among="cards", in_all=_CLUBS),
        *(TallyLine(key, "flag", label, 1) for key, label in _CARDS_THAT_SCORE.items()),
        TallyLine("sweeps", "count", msg("Sweeps"), rules["sweep_bonus"], rules["sweep_bonus"] > 0),
    ]


def _score_hand(tallies: Sequence[Tally], rules: Rules, round_number: int) -> list[ScoreLine]:
    def counted(key: str) -> list[int]:
        return [int(tally[key]) for tally in tallies]

    def for_most(counts: list[int], points: int) -> list[int]:
        leader = sole_leader(counts)
        return [points * (side == leader) for side in range(len(counts))]

    cards, clubs, sweeps = counted("cards"), counted("clubs"), counted("sweeps")
    card_counts = [plural("{count} card", "{count} cards", count) for count in cards]
    lines = [
        ScoreLine("most_cards", msg("Most cards"), for_most(cards, MOST_CARDS_POINTS), card_counts),
        ScoreLine("most_clubs", msg("Most clubs"), for_most(clubs, 1), list(map(club_count, clubs))),
        *(ScoreLine(key, label, counted(key)) for key, label in _CARDS_THAT_SCORE.items()),
    ]
    if bonus := rules["sweep_bonus"]:
        sweep_counts = [plural("{count} sweep", "{count} sweeps", count) for count in sweeps]
        lines.append(ScoreLine("sweeps", msg("Sweeps"), [n * bonus for n in sweeps], sweep_counts))
    return lines


def _doubts(so_far: RoundSoFar) -> Iterator[Message]:
    tallies = so_far.tallies.values()
    has_every_side = len(tallies) == so_far.config.side_count

    def in_all(key: str) -> int:
        return sum(tally.get(key, 0) for tally in tallies)

    def is_amiss(key: str, expected: int) -> bool:
        is_complete = has_every_side and (so_far.is_ended or all(key in tally for tally in tallies))
        return in_all(key) > expected or (is_complete and in_all(key) < expected)

    if is_amiss("cards", _CARDS):
        yield plural("That makes {count} card, not 52.", "That makes {count} cards, not 52.", in_all("cards"))
    if is_amiss("clubs", _CLUBS):
        yield plural("That makes {count} club, not 13.", "That makes {count} clubs, not 13.", in_all("clubs"))
    if is_amiss("two_of_clubs", 1):
        yield msg("Just one side should have the two of clubs.")
    if is_amiss("ten_of_diamonds", 1):
        yield msg("Just one side should have the ten of diamonds.")


def _aims(rules: Rules, round_number: int) -> list[Message]:
    return [plural("Playing to {count} point", "Playing to {count} points", rules["target"])]


SCORER = Scorer(own_lines=_tally_lines, own_score=_score_hand, aims=_aims, doubts=_doubts)


def winners(config: MatchConfig, round_number: int, scores: list[int]) -> list[int]:
    leader = sole_leader(scores)
    return [leader] if leader is not None and scores[leader] >= config.rules["target"] else []
