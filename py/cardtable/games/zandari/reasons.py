"""Why a move is good, in facts that the player can check.

The move is compared with another: the one that was played or, for a hint, the most tempting other
one. Each function in `_FACTS` states one kind of fact if it holds, and the first that does is the
reason. If the move passes up something obvious, an excuse follows.
"""

from collections.abc import Callable

from cardtable.core.words import Message, in_a_row, msg, plural
from cardtable.games.zandari.bots.bits import CLUBS, JACK, PRIZE_MASK, is_sweep
from cardtable.games.zandari.bots.expert import Search
from cardtable.games.zandari.bots.situation import Play
from cardtable.games.zandari.comparison import Comparison, card_at, cards_of, clubs_of
from cardtable.games.zandari.excuses import excuse, would_win

#: A card is called unlikely when what its player did has cut its odds to this share.
_UNLIKELY = 0.5


def reason(search: Search, play: Play, instead_of: Play | None) -> Message:
    others = [other for other in search.judge.shortlist() if other != play]
    if len(search.at.plays) == 1:
        return msg("It is your only move.")
    if not others:
        return msg("Your choices are all worth the same.")
    rival = instead_of or max(others, key=search.judge.gain if not play.taken else search.judge.score)
    case = Comparison(search, play, rival)
    fact, why = next((fact, why) for fact in _FACTS if (why := fact(case)))
    excused = excuse(case, told_of_jack=fact is _keeps_a_jack, told_of_next_capture=fact is _sets_up)
    return in_a_row([why, excused]) if excused else why


def _wins_a_prize(case: Comparison) -> Message | None:
    prizes = case.play.won & PRIZE_MASK & ~case.rival.won
    if prizes == PRIZE_MASK:
        return msg("It wins {cards}, worth a point each.", cards=cards_of(prizes))
    return msg("It wins {card}, worth a point.", card=cards_of(prizes)) if prizes else None


def _sweeps(case: Comparison) -> Message | None:
    at = case.search.at
    if at.sweep_bonus and is_sweep(case.play.card, case.play.taken, at.table):
        return plural(
            "It sweeps the table, which scores {count} point.",
            "It sweeps the table, which scores {count} points.",
            at.sweep_bonus,
        )
    return None


def _settles_a_race(case: Comparison) -> Message | None:
    match case.race_settled(case.rival):
        case "cards", count:
            return plural(
                "It brings you to {count} card, enough to be sure of most cards.",
                "It brings you to {count} cards, enough to be sure of most cards.",
                count,
            )
        case "clubs", count:
            return plural(
                "It brings you to {count} club, enough to be sure of most clubs.",
                "It brings you to {count} clubs, enough to be sure of most clubs.",
                count,
            )
    return None


def _guards_a_prize(case: Comparison) -> Message | None:
    prize = case.left_by(case.rival) & PRIZE_MASK
    if prize and not case.left_by(case.play) & PRIZE_MASK:
        return msg(
            "It keeps {card}, worth a point, off the table, where it could be taken.", card=cards_of(prize)
        )
    return None


def _keeps_a_jack(case: Comparison) -> Message | None:
    if case.rival.card >> 2 != JACK or case.play.card >> 2 == JACK:
        return None
    taken = case.rival.taken
    if not taken:
        return msg("It keeps your jack, which would take nothing from an empty table.")
    if not case.search.at.stock_size:
        return msg(
            "It keeps your jack for later: these are the last cards, and the last to take gets what is left."
        )
    if clubs := clubs_of(taken):
        return plural(
            "It keeps your jack for later, when it may take more than {count} card ({clubs}).",
            "It keeps your jack for later, when it may take more than {count} cards ({clubs}).",
            taken.bit_count(),
            clubs=clubs,
        )
    return plural(
        "It keeps your jack for later, when it may take more than {count} card.",
        "It keeps your jack for later, when it may take more than {count} cards.",
        taken.bit_count(),
    )


def _avoids_a_sweep(case: Comparison) -> Message | None:
    def sweepable(table: int) -> bool:
        return any(case.search.judge.hauls[table][card >> 2][1] == table for card in case.takers(table))

    if (
        case.search.at.sweep_bonus
        and sweepable(case.left_by(case.rival))
        and not sweepable(case.left_by(case.play))
    ):
        return msg("It leaves {player} no chance of a sweep.", player=case.next_player)
    return None


def _was_solved(case: Comparison) -> Message | None:
    at = case.search.at
    if case.search.solved and (held := at.unseen | at.shown[at.next_seat]):
        return msg(
            "By counting, {player} must hold {cards}, and nothing does better against that.",
            player=case.next_player,
            cards=cards_of(held),
        )
    return None


def _wins_more(case: Comparison) -> Message | None:
    won, other = case.play.won, case.rival.won
    if won.bit_count() <= other.bit_count() and (won & CLUBS).bit_count() <= (other & CLUBS).bit_count():
        return None
    if not case.left_by(case.play):
        return _wins_the_table(won)
    if not other:
        return _wins_towards_most(won)
    return in_a_row([_wins(won), would_win(case.rival, by_its_card=case.rival.card != case.play.card)])


def _wins(won: int) -> Message:
    if clubs := clubs_of(won):
        return plural(
            "It wins {count} card ({clubs}).",
            "It wins {count} cards ({clubs}).",
            won.bit_count(),
            clubs=clubs,
        )
    return plural("It wins {count} card.", "It wins {count} cards.", won.bit_count())


def _wins_the_table(won: int) -> Message:
    if clubs := clubs_of(won):
        return plural(
            "It wins {count} card ({clubs}), and leaves the table empty.",
            "It wins {count} cards ({clubs}), and leaves the table empty.",
            won.bit_count(),
            clubs=clubs,
        )
    return plural(
        "It wins {count} card, and leaves the table empty.",
        "It wins {count} cards, and leaves the table empty.",
        won.bit_count(),
    )


def _wins_towards_most(won: int) -> Message:
    if clubs := clubs_of(won):
        return plural(
            "It wins {count} card ({clubs}), towards most cards and clubs.",
            "It wins {count} cards ({clubs}), towards most cards and clubs.",
            won.bit_count(),
            clubs=clubs,
        )
    return plural(
        "It wins {count} card, towards most cards.",
        "It wins {count} cards, towards most cards.",
        won.bit_count(),
    )


def _leaves_nothing(case: Comparison) -> Message | None:
    left = case.left_by(case.play)
    if not left:
        return msg("It leaves the table empty, so {player} can take nothing.", player=case.next_player)
    if not case.takers(left):
        return msg("Going by the cards you have seen, nothing but a jack can take what it leaves.")
    return None


def _sets_up(case: Comparison) -> Message | None:
    card, taken = case.next_capture(case.play)
    if not case.play.taken and taken >> case.play.card & 1:
        return msg(
            "If the table stays as it is, your {card} can then take {cards}.",
            card=card_at(card),
            cards=cards_of(taken),
        )
    return None


def _leaves_less(case: Comparison) -> Message | None:
    rival = case.rival
    own, other = (len(case.takers(case.left_by(play))) for play in (case.play, rival))
    if own >= other:
        return None
    if not rival.taken:
        return plural(
            "It is safer than laying {card}: besides jacks, {count} unseen card could then take, "
            "not {other}.",
            "It is safer than laying {card}: besides jacks, {count} unseen cards could then take, "
            "not {other}.",
            own,
            card=card_at(rival.card),
            other=other,
        )
    if rival.card == case.play.card:
        return plural(
            "It is safer than taking {cards}: besides jacks, {count} unseen card could then take, "
            "not {other}.",
            "It is safer than taking {cards}: besides jacks, {count} unseen cards could then take, "
            "not {other}.",
            own,
            cards=cards_of(rival.taken),
            other=other,
        )
    return plural(
        "It is safer than taking with {card}: besides jacks, {count} unseen card could then take, "
        "not {other}.",
        "It is safer than taking with {card}: besides jacks, {count} unseen cards could then take, "
        "not {other}.",
        own,
        card=card_at(rival.card),
        other=other,
    )


def _reads_the_hand(case: Comparison) -> Message | None:
    takers = case.takers(case.left_by(case.play))
    even = case.search.at.even_odds()
    if sum(case.search.odds[card] for card in takers) < _UNLIKELY * sum(even[card] for card in takers):
        return msg(
            "Going by the cards played so far, {player} probably cannot take what it leaves.",
            player=case.next_player,
        )
    return None


def _keeps_a_capture(case: Comparison) -> Message | None:
    card, taken = case.next_capture(case.play)
    if taken and card == case.rival.card:
        return msg(
            "It keeps {card}, which may still take {cards} on a later turn.",
            card=card_at(card),
            cards=cards_of(taken),
        )
    return None


def _keeps_a_better_card(case: Comparison) -> Message | None:
    kept = case.rival.card
    if not case.play.taken and 1 << kept & CLUBS and not 1 << case.play.card & CLUBS:
        return msg(
            "It risks a plain card and keeps {card}, which counts towards most clubs.", card=card_at(kept)
        )
    return None


def _leaves_you_best_placed(case: Comparison) -> Message | None:
    won = case.play.won
    if not case.play.taken:
        return None
    if clubs := clubs_of(won):
        return plural(
            "It wins {count} card ({clubs}), and should leave you best placed for the rest of this deal.",
            "It wins {count} cards ({clubs}), and should leave you best placed for the rest of this deal.",
            won.bit_count(),
            clubs=clubs,
        )
    return plural(
        "It wins {count} card, and should leave you best placed for the rest of this deal.",
        "It wins {count} cards, and should leave you best placed for the rest of this deal.",
        won.bit_count(),
    )


def _plays_out_better(case: Comparison) -> Message:
    card = card_at(case.rival.card)
    if case.rival.taken:
        return msg("Played out against the likely hands, it does better than taking with {card}.", card=card)
    return msg("Played out against the likely hands, it does better than laying {card}.", card=card)


_FACTS: tuple[Callable[[Comparison], Message | None], ...] = (
    _wins_a_prize,
    _sweeps,
    _settles_a_race,
    _guards_a_prize,
    _keeps_a_jack,
    _avoids_a_sweep,
    _was_solved,
    _wins_more,
    _leaves_nothing,
    _sets_up,
    _leaves_less,
    _reads_the_hand,
    _keeps_a_capture,
    _keeps_a_better_card,
    _leaves_you_best_placed,
    _plays_out_better,
)
