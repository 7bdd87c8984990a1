"""What the coach adds when its move passes up something obvious."""

from cardtable.core.words import Message, in_a_row, msg, plural
from cardtable.games.zandari.bots.bits import JACK, PRIZE_MASK, is_sweep
from cardtable.games.zandari.bots.situation import Play
from cardtable.games.zandari.comparison import RACES, Comparison, card_at, cards_of, clubs_of

#: A jack that would win this many more cards than the move does is worth a word.
_BIG_HAUL = 4


def excuse(case: Comparison, *, told_of_jack: bool, told_of_next_capture: bool) -> Message | None:
    """It does not repeat what the reason has told."""
    return (
        _passes_up_a_prize(case)
        or _lays_a_prize(case, told_of_next_capture)
        or _passes_up_a_sweep(case)
        or _passes_up_a_capture(case)
        or _passes_up_a_bigger_capture(case)
        or (None if told_of_jack else _passes_up_a_jacks_haul(case))
    )


def would_win(play: Play, *, by_its_card: bool = False) -> Message:
    """Names the move by what it takes, or else by the card that takes."""
    count, clubs = play.won.bit_count(), clubs_of(play.won)
    if by_its_card and clubs:
        return plural(
            "Taking with {card} would win {count} card ({clubs}).",
            "Taking with {card} would win {count} cards ({clubs}).",
            count,
            card=card_at(play.card),
            clubs=clubs,
        )
    if by_its_card:
        return plural(
            "Taking with {card} would win {count} card.",
            "Taking with {card} would win {count} cards.",
            count,
            card=card_at(play.card),
        )
    if clubs:
        return plural(
            "Taking {cards} would win {count} card ({clubs}).",
            "Taking {cards} would win {count} cards ({clubs}).",
            count,
            cards=cards_of(play.taken),
            clubs=clubs,
        )
    return plural(
        "Taking {cards} would win {count} card.",
        "Taking {cards} would win {count} cards.",
        count,
        cards=cards_of(play.taken),
    )


def _passes_up_a_prize(case: Comparison) -> Message | None:
    at, play = case.search.at, case.play
    passed = PRIZE_MASK & ~play.won
    tempting = max(at.plays, key=lambda other: (other.taken & passed, other.won & passed))
    prizes = tempting.won & passed
    if lying := prizes & case.left_by(play):
        taker = case.later_taker(lying)
        if taker is None:
            return _made_up_for(case, tempting, msg("That gives up {cards}.", cards=cards_of(lying)))
        waits = msg("{cards} can wait for your {card}.", cards=cards_of(lying), card=card_at(taker))
        return in_a_row([waits, _risk(case, lying)])
    if prizes and not play.won & PRIZE_MASK and not prizes >> play.card & 1:
        return msg("{card} could be won now, but is safe in your hand for the moment.", card=cards_of(prizes))
    return None


def _lays_a_prize(case: Comparison, told_of_next_capture: bool) -> Message | None:
    laid = 1 << case.play.card & PRIZE_MASK
    if case.play.taken or not laid:
        return None
    prize = cards_of(laid)
    if told_of_next_capture:
        return in_a_row([msg("{card} can wait there.", card=prize), _risk(case, laid)])
    if (taker := case.later_taker(laid)) is not None:
        back = msg(
            "{card} is worth a point, but your {taker} can win it back.", card=prize, taker=card_at(taker)
        )
        return in_a_row([back, _risk(case, laid)])
    if not case.threats(laid):
        return msg(
            "{card} is worth a point, but no card that you have not seen can take it as the table stands.",
            card=prize,
        )
    return msg(
        "{card} is worth a point, but it must be played before you get new cards, "
        "and waiting looks no better.",
        card=prize,
    )


def _passes_up_a_sweep(case: Comparison) -> Message | None:
    at = case.search.at
    sweeps = [play for play in at.plays if at.sweep_bonus and is_sweep(play.card, play.taken, at.table)]
    if sweeps and case.play not in sweeps:
        return _made_up_for(case, sweeps[0], msg("That gives up a sweep."))
    return None


def _passes_up_a_capture(case: Comparison) -> Message | None:
    captures = [play for play in case.search.at.plays if play.taken and play.card >> 2 != JACK]
    if case.play.taken or not captures:
        return None
    tempting = max(captures, key=case.search.judge.gain)
    taken = cards_of(tempting.taken)
    card, later = case.next_capture(case.play)
    if card == tempting.card and later.bit_count() > tempting.taken.bit_count():
        return msg(
            "{card} could take {cards} now, but may take more by waiting.", card=card_at(card), cards=taken
        )
    return _made_up_for(case, tempting, msg("You could take {cards} now.", cards=taken))


def _passes_up_a_bigger_capture(case: Comparison) -> Message | None:
    captures = [play for play in case.search.at.plays if play.card >> 2 != JACK]
    tempting = max(captures, key=lambda play: play.won.bit_count(), default=case.play)
    return _made_up_for(case, tempting, would_win(tempting)) if _cards_forgone(case, tempting) > 0 else None


def _passes_up_a_jacks_haul(case: Comparison) -> Message | None:
    jack = next((play for play in case.search.at.plays if play.card >> 2 == JACK), None)
    if jack is None:
        return None
    if case.play.card >> 2 == JACK and not case.play.taken and case.rival.card >> 2 != JACK:
        return msg("That spends a jack on nothing, but keeping it looks no better.")
    if _cards_forgone(case, jack) < _BIG_HAUL:
        return None
    count = jack.taken.bit_count()
    if clubs := clubs_of(jack.taken):
        could = plural(
            "Your jack could take {count} card ({clubs}) now.",
            "Your jack could take {count} cards ({clubs}) now.",
            count,
            clubs=clubs,
        )
    else:
        could = plural(
            "Your jack could take {count} card now.", "Your jack could take {count} cards now.", count
        )
    return _made_up_for(case, jack, could)


def _cards_forgone(case: Comparison, tempting: Play) -> int:
    """How many more cards the other move wins. A move that wins a prize instead needs no excuse."""
    won = case.play.won
    return 0 if won & PRIZE_MASK & ~tempting.won else tempting.won.bit_count() - won.bit_count()


def _risk(case: Comparison, wanted: int) -> Message:
    threats = case.threats(wanted)
    if wanted == PRIZE_MASK and threats:
        return plural(
            "{count} unseen card could take one first.", "{count} unseen cards could take one first.", threats
        )
    if wanted == PRIZE_MASK:
        return msg("No card that you have not seen can take either first.")
    if threats:
        return plural(
            "{count} unseen card could take it first.", "{count} unseen cards could take it first.", threats
        )
    return msg("No card that you have not seen can take it first.")


def _made_up_for(case: Comparison, tempting: Play, loss: Message) -> Message:
    return in_a_row([loss, _compensation(case, tempting)])


def _compensation(case: Comparison, tempting: Play) -> Message:
    won, other = case.play.won, tempting.won
    if (prizes := won & PRIZE_MASK & ~other) == PRIZE_MASK:
        return msg("But {cards} are worth a point each.", cards=cards_of(prizes))
    if prizes:
        return msg("But {card} is worth a point.", card=cards_of(prizes))
    if settled := case.race_settled(tempting):
        return {
            "cards": msg("But making sure of most cards counts for more."),
            "clubs": msg("But making sure of most clubs counts for more."),
        }[settled[0]]
    for race, (counted, _) in RACES.items():
        if (won & counted).bit_count() > (other & counted).bit_count():
            return {
                "cards": msg("But the race for most cards is worth more here."),
                "clubs": msg("But the race for most clubs is worth more here."),
            }[race]
    if tempting.card >> 2 == JACK:
        return msg("But a jack should do more later.")
    if len(case.takers(case.left_by(case.play))) < len(case.takers(case.left_by(tempting))):
        return msg("But that would leave {player} more chances.", player=case.next_player)
    if case.search.solved:
        return msg("But that would gain nothing in the end.")
    return msg("But against the likely hands that does worse by the end of the deal.")
