"""All that decides what a player may do. The round and a seat's view give the same one."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.core.round import View
from cardtable.games.hand_and_foot import schedule
from cardtable.games.hand_and_foot.house_rules import HouseRules, TakeWith
from cardtable.games.hand_and_foot.melds import Meld


class Situation(NamedTuple):
    rules: HouseRules
    round: int
    hand: Sequence[str]
    #: The melds of the player's own side.
    melds: Sequence[Meld]
    discards: Sequence[str]
    drawn: bool
    in_foot: bool
    #: For each partner, whether they have picked up their foot.
    partners_in_foot: Sequence[bool]
    #: The partner's answer this turn.
    answer: str | None
    #: The side's total before this round.
    total: int = 0
    frozen: bool = False

    @classmethod
    def from_view(cls, view: View) -> "Situation":
        seat = view["seat"]
        side = seat % len(view["sides"])
        own_turn = view["turn"] == seat
        return cls(
            HouseRules.in_view(view),
            view["round"],
            view["hand"],
            view["melds"][side],
            view["discards"],
            own_turn and view["drawn"],
            not view["foot_sizes"][seat],
            [not view["foot_sizes"][other] for other in view["sides"][side] if other != seat],
            view["answer"] if own_turn else None,
            view["scores"][side],
            view["frozen"],
        )

    @property
    def minimum(self) -> int:
        """The points that the next melding move must be worth."""
        return 0 if self.melds else schedule.opening(self.rules, self.round, self.total)

    @property
    def take_with(self) -> TakeWith:
        """The rule `take_with` as it stands now: a frozen pile needs a pair."""
        return "pair" if self.frozen else self.rules.take_with

    @property
    def must_ask(self) -> bool:
        """Whether going out takes a partner's yes in this game."""
        return bool(self.rules.ask_partner and self.partners_in_foot)

    @property
    def buried(self) -> Sequence[str]:
        """The cards under the top discard that a take would bring into the hand."""
        pickup = self.rules.pickup
        return self.discards[:-1] if pickup == "all" else self.discards[-pickup:-1] if pickup else ()
