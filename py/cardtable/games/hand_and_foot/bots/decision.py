"""One decision, with the weighing behind it kept for the coach."""

from collections.abc import Callable

from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot.bots.ending import Ending, closing_worth, weigh_answer, weigh_going_out
from cardtable.games.hand_and_foot.bots.outlook import read_outlook
from cardtable.games.hand_and_foot.bots.pile import Take, weigh_take
from cardtable.games.hand_and_foot.bots.planner import Plan, Planner
from cardtable.games.hand_and_foot.bots.spoiling import leaving_by_spoiling
from cardtable.games.hand_and_foot.bots.style import Style
from cardtable.games.hand_and_foot.bots.worth import Worth
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.moves import Move, read_move
from cardtable.games.hand_and_foot.situation import Situation

#: A level: the weights that it plays a game by.
StyleFor = Callable[[View, HouseRules], Style]


class Decision:
    def __init__(self, view: View, style_for: StyleFor, chance: Chance) -> None:
        self.view = view
        self.situation = Situation.from_view(view)
        if "ask" in view["legal_moves"]:
            # It plans as if told yes, and asks if that plan goes out.
            self.situation = self.situation._replace(answer="yes")
        rules = self.situation.rules
        style = style_for(view, rules)
        self.worth = Worth(self.situation, read_outlook(view, rules, style), style)
        self.take: Take | None = None
        #: The best turn that does not go out, and the best that does.
        self.staying: Plan | None = None
        self.leaving: Plan | None = None
        #: Set when there is a choice about ending the round.
        self.ending: Ending | None = None
        self.goes_out = self.can_empty_hand = False
        self.move = self._choose(chance)

    def _choose(self, chance: Chance) -> Move:
        view, situation, worth = self.view, self.situation, self.worth
        if "yes" in view["legal_moves"]:
            self.ending = weigh_answer(view, situation, worth, chance)
            return Move("yes" if self.ending.pays else "no")
        if not situation.drawn:
            self.take = weigh_take(view, situation, worth, chance)
            return self.take.move if self.take and self.take.gain > 0 else Move("draw")
        return self._play_cards(chance)

    def _play_cards(self, chance: Chance) -> Move:
        situation, legal = self.situation, self.view["legal_moves"]
        planner = Planner(situation, self.worth)
        self.staying, self.can_empty_hand = planner.staying(), planner.can_empty_hand
        if planner.leaving():
            self.leaving = Planner(situation, closing_worth(situation, self.worth)).leaving()
        elif situation.in_foot and situation.rules.books_can_spoil:
            self.leaving = leaving_by_spoiling(situation, closing_worth(situation, self.worth))
        # Having been told yes, it keeps its word.
        if self.staying and self.leaving and not self.view["answer"]:
            plans = self.leaving, self.staying
            self.ending = weigh_going_out(self.view, situation, self.worth, plans, chance)
        if self.leaving and (self.ending is None or self.ending.pays):
            self.goes_out = True
            return Move("ask") if "ask" in legal else self.leaving.first_move
        # The planner tries only sensible layings, so the rules' own list is the last resort.
        return self.staying.first_move if self.staying else read_move(legal[0])
