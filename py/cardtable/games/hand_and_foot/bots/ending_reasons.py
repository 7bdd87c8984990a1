"""Why to end the round or play on, for a player who can go out and for a partner who is asked."""

from enum import Enum, auto
from typing import NamedTuple

from cardtable.core.words import Message, in_a_row, msg, plural, side
from cardtable.games.hand_and_foot.bots.decision import Decision
from cardtable.games.hand_and_foot.bots.hidden import face_down
from cardtable.games.hand_and_foot.bots.outlook import threat, turns_in_stock
from cardtable.games.hand_and_foot.bots.worth import unfinished
from cardtable.games.hand_and_foot.melds import WILD

#: From these chances, the coach says "almost surely" and "probably". Below them it says "perhaps".
ALMOST_SURE, PROBABLE = 0.9, 0.6
#: From this chance of a side going out, the coach gives it as the reason.
_LOOMING = 0.2


class Danger(Enum):
    STOCK = auto()
    RIVALS = auto()
    PARTNER = auto()


class Alarm(NamedTuple):
    """Why the round may be over before the next turn."""

    danger: Danger
    #: The side that may go out.
    side: int = 0


class _Ground(NamedTuple):
    """One reason, as it is put to each."""

    for_player: Message
    for_partner: Message


def for_going_out(decision: Decision) -> Message:
    if decision.view["answer"]:
        return msg("Your partner said yes, and you can go out now.")
    if not decision.ending:
        return msg("It is your last card, and playing it ends the round.")
    why = _to_end(decision).for_player
    if all(decision.situation.partners_in_foot):
        return why
    return in_a_row(
        [why, msg("Your partner's foot will count against you, but waiting for it is likely to cost more.")]
    )


def for_staying_in(decision: Decision) -> Message:
    return _to_play_on(decision).for_player


def for_answer(decision: Decision) -> Message:
    return (_to_end if decision.move.verb == "yes" else _to_play_on)(decision).for_partner


def alarm(decision: Decision) -> Alarm | None:
    view, rules, style = decision.view, decision.situation.rules, decision.worth.style
    if not turns_in_stock(view, rules):
        return Alarm(Danger.STOCK)
    own = view["seat"] % len(view["sides"])
    for number in range(len(view["sides"])):
        if number != own and threat(view, rules, number, style) >= _LOOMING:
            return Alarm(Danger.RIVALS, number)
    return Alarm(Danger.PARTNER, own) if threat(view, rules, own, style) >= _LOOMING else None


def _to_end(decision: Decision) -> _Ground:
    view, ending = decision.view, decision.ending
    if ending and ending.win_now:
        return _to_win(ending.win_now)
    if raised := alarm(decision):
        return _to_hurry(raised)
    rivals = [seat for seats in view["sides"] if view["seat"] not in seats for seat in seats]
    cards = sum(view["hand_sizes"][seat] + face_down(view, seat) for seat in rivals)
    return _Ground(
        plural(
            "You can go out, and ending the round now catches your opponents with {count} card.",
            "You can go out, and ending the round now catches your opponents with {count} cards.",
            cards,
        ),
        plural(
            "Ending the round now catches your opponents with {count} card.",
            "Ending the round now catches your opponents with {count} cards.",
            cards,
        ),
    )


def _to_win(chance: float) -> _Ground:
    if chance >= ALMOST_SURE:
        return _Ground(
            msg("You can go out, and ending the round now will almost surely win the game."),
            msg("Ending the round now will almost surely win the game."),
        )
    if chance >= PROBABLE:
        return _Ground(
            msg("You can go out, and ending the round now will probably win the game."),
            msg("Ending the round now will probably win the game."),
        )
    return _Ground(
        msg("You can go out, and ending the round now will perhaps win the game."),
        msg("Ending the round now will perhaps win the game."),
    )


def _to_hurry(raised: Alarm) -> _Ground:
    who = side(raised.side)
    if raised.danger is Danger.STOCK:
        return _Ground(
            msg(
                "You can go out, and there is no time to wait: the stock will not last until your next turn."
            ),
            msg("There is no time to wait: the stock will not last until your next turn."),
        )
    if raised.danger is Danger.PARTNER:
        return _Ground(
            msg("You can go out, and there is no time to wait: your partner could go out at any moment."),
            msg("There is no time to wait: your partner could go out at any moment."),
        )
    return _Ground(
        msg("You can go out, and there is no time to wait: {side} could go out at any moment.", side=who),
        msg("There is no time to wait: {side} could go out at any moment.", side=who),
    )


def _to_play_on(decision: Decision) -> _Ground:
    view, situation, ending = decision.view, decision.situation, decision.ending
    melds, cost = unfinished(situation.melds), situation.rules.unfinished_wild_cost
    win_now = ending.win_now if ending else None
    if WILD in melds and cost:
        return _Ground(
            msg("You could go out, but the unfinished wild meld would cost {cost}.", cost=cost),
            msg("The unfinished wild meld would cost {cost}.", cost=cost),
        )
    if win_now is not None and win_now < 1 / 2:
        return _Ground(
            msg("You could go out, but ending the round now would probably lose the game."),
            msg("Ending the round now would probably lose the game."),
        )
    if win_now is not None:
        return _Ground(
            msg("You could go out, but playing on gives a better chance of winning the game."),
            msg("Playing on gives a better chance of winning the game."),
        )
    if not situation.in_foot:
        return _Ground(
            msg("You could go out, but your whole foot would count against you."),
            msg("Your whole foot would count against you."),
        )
    if not all(situation.partners_in_foot):
        return _Ground(
            msg("You could go out, but your partner's whole foot would count against you."),
            msg("Your partner's whole foot would count against you."),
        )
    if view["turn"] != view["seat"]:
        return _Ground(
            msg("You could go out, but you hold cards that will score well on your next turn."),
            msg("You hold cards that will score well on your next turn."),
        )
    return _Ground(
        plural(
            "You could go out, but with {count} meld unfinished your side gains more by playing on.",
            "You could go out, but with {count} melds unfinished your side gains more by playing on.",
            len(melds),
        ),
        plural(
            "With {count} meld unfinished your side gains more by playing on.",
            "With {count} melds unfinished your side gains more by playing on.",
            len(melds),
        ),
    )
