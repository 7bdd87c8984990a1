"""Zandari's coach. It sees only the player's own view, so it judges decisions and not luck."""

from cardtable.core.bots import Advice, Coach, Mistake
from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.core.words import Message, msg
from cardtable.games.zandari.bots.bits import NAMES, names_in
from cardtable.games.zandari.bots.expert import Search
from cardtable.games.zandari.bots.situation import Play, Situation, read_play
from cardtable.games.zandari.comparison import card_at, cards_of
from cardtable.games.zandari.reasons import reason

#: A review lets pass anything cheaper than this many points, or within this many standard errors.
_LEAST_COST = 0.2
_CONFIDENCE = 2


class _Coach:
    def hint(self, view: View) -> Advice:
        search = Search(Situation(view), for_match=True)
        return _advice(search, search.best(_chance(view, "hint")), None)

    def review(self, view: View, move: str) -> Mistake | None:
        at = Situation(view)
        search = Search(at, for_match=True)
        best, played = search.best(_chance(view, "hint")), read_play(move)
        if best == played:
            return None
        # Fresh guesses, so that the luck which made a move look best does not also set its price.
        lead, error = Search(at, for_match=False).advantage(best, played, _chance(view, "review"))
        # A point that changes hands moves the lead by two.
        cost = lead / 2
        if cost < _LEAST_COST or lead < _CONFIDENCE * error:
            return None
        return Mistake(round(cost, 1), _action(played), _advice(search, best, played))


COACH: Coach = _Coach()


def _chance(view: View, purpose: str) -> Chance:
    return Chance(view["round"], len(view["moves"]), view["seat"], purpose)


def _advice(search: Search, play: Play, instead_of: Play | None) -> Advice:
    cards = (NAMES[play.card], *names_in(play.taken))
    return Advice(play.text, _action(play), reason(search, play, instead_of), cards)


def _action(play: Play) -> Message:
    if play.taken:
        return msg("Take {cards} with {card}", cards=cards_of(play.taken), card=card_at(play.card))
    return msg("Lay {card}", card=card_at(play.card))
