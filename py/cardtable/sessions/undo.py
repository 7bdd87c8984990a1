"""Going back: taking back a move where the rules allow it, and the coach's undo."""

from cardtable.core.match import Match


def can_take_back(match: Match, seat: int | None) -> bool:
    if not match.history or match.round.score is not None:
        return False
    last = match.history[-1]
    return last.seat == seat and last.can_take_back


def last_decision(match: Match, seat: int | None) -> int | None:
    """How many moves had been made when the seat last had to decide something."""
    for index in range(len(match.history) - 1, -1, -1):
        turn = match.history[index]
        if turn.seat == seat and turn.move != "deal":
            return index
    return None


def has_learnt_since(match: Match, seat: int, move_count: int) -> bool:
    """Whether the moves after that many showed the seat a card, or another player's choice."""
    later = match.history[move_count:]
    if any(turn.seat != seat or turn.move == "deal" for turn in later):
        return True
    hidden = {
        name
        for name, zone in match.round.zones().items()
        if zone.seen_by is not None and seat not in zone.seen_by
    }
    return match.round.score is not None or any(
        step.source in hidden and (step.seen_by is None or seat in step.seen_by)
        for step in match.round.steps[later[0].first_step :]
    )
