"""Hand and Foot's coach: the expert's move with its reason, and what another move would cost."""

from cardtable.core.bots import Advice, Coach, Mistake
from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot.bots.actions import action
from cardtable.games.hand_and_foot.bots.decision import Decision
from cardtable.games.hand_and_foot.bots.ending import closing_worth
from cardtable.games.hand_and_foot.bots.expert import expert_style
from cardtable.games.hand_and_foot.bots.pile import take_value
from cardtable.games.hand_and_foot.bots.planner import Planner
from cardtable.games.hand_and_foot.bots.reasons import reason, reason_against
from cardtable.games.hand_and_foot.legality import check
from cardtable.games.hand_and_foot.moves import Group, Move, read_move

#: Smaller losses are within the error of the estimate.
_WORTH_SAYING = 100


class _Coach:
    def hint(self, view: View) -> Advice:
        return _advice(_decide(view))

    def review(self, view: View, move: str) -> Mistake | None:
        if len(view["legal_moves"]) == 1 or move == "ask":
            return None
        decision, played = _decide(view), read_move(move)
        cost = 0 if played == decision.move else _loss(decision, played)
        if cost < _WORTH_SAYING:
            return None
        shared = _shared_groups(played, decision.move)
        better = _advice(decision)._replace(
            action=action(decision.situation, decision.move, shared),
            reason=reason_against(decision, played) or reason(decision),
        )
        return Mistake(round(cost, -1), action(decision.situation, played, shared), better)


COACH: Coach = _Coach()


def _decide(view: View) -> Decision:
    return Decision(view, expert_style, Chance(view["round"], len(view["moves"]), view["seat"], "coach"))


def _advice(decision: Decision) -> Advice:
    move = decision.move
    cards = (move.card,) if move.card else tuple(card for group in move.groups for card in group.cards)
    return Advice(str(move), action(decision.situation, move), reason(decision), cards)


def _shared_groups(played: Move, better: Move) -> list[Group]:
    """What two melds have in common, if each has more to it. Saying that twice would bury the difference."""
    shared = [group for group in played.groups if group in better.groups]
    differ = all(move.verb == "meld" and len(move.groups) > len(shared) for move in (played, better))
    return shared if differ else []


def _loss(decision: Decision, played: Move) -> float:
    if decision.ending and played.verb in ("yes", "no"):
        return abs(decision.ending.points)
    if take := decision.take:
        if played.verb == "draw":
            return take.gain
        best, own = (take_value(decision.situation, decision.worth, move) for move in (take.move, played))
        return best - own + max(0, -take.gain)
    return min(_losses_by_ending(decision, played), default=0)


def _losses_by_ending(decision: Decision, played: Move) -> list[float]:
    """The loss if the rest of the turn is played well, once staying in and once going out."""
    situation, worth = decision.situation, decision.worth
    closing = closing_worth(situation, worth)
    staying = leaving = None
    if played.card and situation.in_foot and len(situation.hand) == 1:
        leaving = closing.standing(situation, played.card)
    elif played.card:
        staying = worth.standing(situation, played.card)
    else:
        outcome = check(situation, played)
        after = situation._replace(hand=outcome.hand, melds=outcome.melds)
        if plan := Planner(after, worth).staying():
            staying = plan.value
        if decision.leaving and (plan := Planner(after, closing).leaving()):
            leaving = plan.value

    for_leaving = decision.ending.points if decision.ending else 0
    losses = []
    if decision.staying and staying is not None:
        losses.append(decision.staying.value - staying + decision.goes_out * max(0, for_leaving))
    if decision.leaving and leaving is not None:
        losses.append(decision.leaving.value - leaving + (not decision.goes_out) * max(0, -for_leaving))
    return losses
