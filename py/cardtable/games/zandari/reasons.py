"""One sentence on why a move is good, made of facts that the player can check.

The move is compared with another: the one that was played or, for a hint, the most tempting other
one. Each function below states one kind of fact if it holds, and the first that does is the reason.
If the move passes up something obvious, the sentence goes on to say why.
"""

from collections.abc import Callable
from dataclasses import dataclass

from cardtable.core import prose
from cardtable.games.zandari.bots.bits import CLUBS, JACK, NAMES, PRIZE_MASK, cards_in, is_sweep, names_in
from cardtable.games.zandari.bots.expert import Search
from cardtable.games.zandari.bots.situation import Play

#: Each race's name, the cards that count in it, and how many make sure of it.
_RACES = (("cards", -1, len(NAMES) // 2 + 1), ("clubs", CLUBS, CLUBS.bit_count() // 2 + 1))
#: A card is called unlikely when what its player did has cut its odds to this share.
_UNLIKELY = 0.5
#: A jack that would win this many more cards than the move does is worth a word.
_BIG_HAUL = 4


def reason(search: Search, play: Play, instead_of: Play | None) -> str:
    at = search.at
    others = [other for other in search.judge.shortlist() if other != play]
    if len(at.plays) == 1:
        return "It is your only move."
    if not others:
        return "Your choices are all worth the same."
    rival = instead_of or max(others, key=search.judge.gain if not play.taken else search.judge.score)
    case = _Case(search, play, rival)
    why = _why(case)
    excuse = next(filter(None, (excuse(case) for excuse in _EXCUSES)), None)
    return f"{why.removesuffix('.')}; {excuse}." if excuse else why


@dataclass(frozen=True)
class _Case:
    search: Search
    play: Play
    rival: Play

    def left_by(self, play: Play) -> int:
        return play.across(self.search.at.table)

    def takers(self, table: int) -> list[int]:
        """The cards besides jacks that the next player could hold and take something with."""
        at, row = self.search.at, self.search.judge.hauls[table]
        return [card for card in cards_in(at.unseen) if card >> 2 != JACK and row[card >> 2][1]]

    def next_capture(self, play: Play) -> tuple[int, int]:
        """The kept card that could take most from what the play leaves, and what it would take."""
        row = self.search.judge.hauls[self.left_by(play)]
        kept = [card for card in cards_in(self.search.at.hand) if card != play.card and card >> 2 != JACK]
        card = max(kept, key=lambda each: row[each >> 2], default=None)
        return (0, 0) if card is None else (card, row[card >> 2][1])

    def later_taker(self, wanted: int) -> int | None:
        """A kept card that could take the wanted cards after the play: a jack only if no other can."""
        row = self.search.judge.hauls[self.left_by(self.play)]
        kept = sorted(cards_in(self.search.at.hand ^ 1 << self.play.card), key=lambda card: card >> 2 == JACK)
        return next((card for card in kept if row[card >> 2][1] & wanted == wanted), None)

    def threats(self, wanted: int) -> int:
        """How many cards that others could hold would take any of the wanted cards after the play."""
        at, row = self.search.at, self.search.judge.hauls[self.left_by(self.play)]
        return sum(bool(row[card >> 2][1] & wanted) for card in cards_in(at.unseen | sum(at.shown)))

    @property
    def next_player(self) -> str:
        return prose.player(self.search.at.next_seat)

    @property
    def other_move(self) -> str:
        """The rival move, in the fewest words that tell it from the play."""
        card = _cards(1 << self.rival.card)
        if not self.rival.taken:
            return f"laying {card}"
        return (
            f"taking {_cards(self.rival.taken)}"
            if self.rival.card == self.play.card
            else f"taking with {card}"
        )


def _why(case: _Case) -> str:
    return next(filter(None, (fact(case) for fact in _FACTS)), None) or _otherwise(case)


def _wins_a_prize(case: _Case) -> str | None:
    if prizes := case.play.won & PRIZE_MASK & ~case.rival.won:
        return f"It wins {_cards(prizes)}, worth a point{' each' * (prizes == PRIZE_MASK)}."
    return None


def _sweeps(case: _Case) -> str | None:
    at = case.search.at
    if at.sweep_bonus and is_sweep(case.play.card, case.play.taken, at.table):
        return f"It sweeps the table, which scores {prose.counted(at.sweep_bonus, 'point')}."
    return None


def _settles_a_race(case: _Case) -> str | None:
    if settled := _race_settled(case.search, case.play, case.rival):
        noun, count = settled
        return f"It brings you to {count} {noun}, enough to be sure of most {noun}."
    return None


def _race_settled(search: Search, play: Play, other: Play) -> tuple[str, int] | None:
    """The race that the play makes sure of and the other does not, and the count that it reaches."""
    pile = search.at.piles[search.at.side]
    for noun, counted, enough in _RACES:
        count, otherwise = (((pile | each.won) & counted).bit_count() for each in (play, other))
        if count >= enough > otherwise:
            return noun, count
    return None


def _guards_a_prize(case: _Case) -> str | None:
    prize = case.left_by(case.rival) & PRIZE_MASK
    if prize and not case.left_by(case.play) & PRIZE_MASK:
        return f"It keeps {_cards(prize)}, worth a point, off the table, where it could be taken."
    return None


def _keeps_a_jack(case: _Case) -> str | None:
    if case.rival.card >> 2 != JACK or case.play.card >> 2 == JACK:
        return None
    if not case.rival.taken:
        return "It keeps your jack, which would take nothing from an empty table."
    if not case.search.at.stock_size:
        return (
            "It keeps your jack for later: these are the last cards, and the last to take gets what is left."
        )
    return f"It keeps your jack for later, when it may take more than {_tally(case.rival.taken)}."


def _avoids_a_sweep(case: _Case) -> str | None:
    def sweepable(table: int) -> bool:
        return any(case.search.judge.hauls[table][card >> 2][1] == table for card in case.takers(table))

    if (
        case.search.at.sweep_bonus
        and sweepable(case.left_by(case.rival))
        and not sweepable(case.left_by(case.play))
    ):
        return f"It leaves {case.next_player} no chance of a sweep."
    return None


def _was_solved(case: _Case) -> str | None:
    if not case.search.solved:
        return None
    at = case.search.at
    if held := at.unseen | at.shown[at.next_seat]:
        return (
            f"By counting, {case.next_player} must hold {_cards(held)}, and nothing does better against that."
        )
    return None


def _wins_more(case: _Case) -> str | None:
    won, other = case.play.won, case.rival.won
    more_cards = won.bit_count() > other.bit_count()
    if not more_cards and (won & CLUBS).bit_count() <= (other & CLUBS).bit_count():
        return None
    if not case.left_by(case.play):
        return f"It wins {_tally(won)}, and leaves the table empty."
    if not other:
        return f"It wins {_tally(won)}, towards most {'cards and clubs' if won & CLUBS else 'cards'}."
    return f"It wins {_tally(won)}, where {case.other_move} wins {_tally(other)}."


def _leaves_nothing(case: _Case) -> str | None:
    left = case.left_by(case.play)
    if not left:
        return f"It leaves the table empty, so {case.next_player} can take nothing."
    if not case.takers(left):
        return "Going by the cards you have seen, nothing but a jack can take what it leaves."
    return None


def _sets_up(case: _Case) -> str | None:
    card, taken = case.next_capture(case.play)
    if not case.play.taken and taken >> case.play.card & 1:
        return f"If the table stays as it is, your {prose.card(NAMES[card])} can then take {_cards(taken)}."
    return None


def _leaves_less(case: _Case) -> str | None:
    own, other = (len(case.takers(case.left_by(play))) for play in (case.play, case.rival))
    if own < other:
        few = prose.counted(own, "unseen card")
        return f"It is safer than {case.other_move}: besides jacks, {few} could then take, not {other}."
    return None


def _reads_the_hand(case: _Case) -> str | None:
    takers = case.takers(case.left_by(case.play))
    even = case.search.at.even_odds()
    if sum(case.search.odds[card] for card in takers) < _UNLIKELY * sum(even[card] for card in takers):
        return f"Going by the cards played so far, {case.next_player} probably cannot take what it leaves."
    return None


def _keeps_a_capture(case: _Case) -> str | None:
    card, taken = case.next_capture(case.play)
    if taken and card == case.rival.card:
        return f"It keeps {prose.card(NAMES[card])}, which may still take {_cards(taken)} on a later turn."
    return None


def _keeps_a_better_card(case: _Case) -> str | None:
    kept = 1 << case.rival.card
    if not case.play.taken and kept & CLUBS and not 1 << case.play.card & CLUBS:
        return f"It risks a plain card and keeps {_cards(kept)}, which counts towards most clubs."
    return None


def _otherwise(case: _Case) -> str:
    if case.play.taken:
        return f"It wins {_tally(case.play.won)}, and should leave you best placed for the rest of this deal."
    return f"Played out against the likely hands, it does better than {case.other_move}."


def _passes_up_a_prize(case: _Case) -> str | None:
    at, play = case.search.at, case.play
    passed = PRIZE_MASK & ~play.won
    tempting = max(at.plays, key=lambda other: (other.taken & passed, other.won & passed))
    prizes = tempting.won & passed
    if lying := prizes & case.left_by(play):
        if (taker := case.later_taker(lying)) is not None:
            return f"{_cards(lying)} can wait for your {_cards(1 << taker)}, {_risk(case, lying)}"
        return f"that gives up {_cards(lying)}, but {_compensation(case, tempting)}"
    if prizes and not play.won & PRIZE_MASK and not prizes >> play.card & 1:
        return f"{_cards(prizes)} could be won now, but is safe in your hand for the moment"
    return None


def _lays_a_prize(case: _Case) -> str | None:
    prize = 1 << case.play.card & PRIZE_MASK
    if case.play.taken or not prize:
        return None
    if _why(case) == _sets_up(case):
        return f"{_cards(prize)} can wait there, {_risk(case, prize)}"
    worth = f"{_cards(prize)} is worth a point"
    if (taker := case.later_taker(prize)) is not None:
        return f"{worth}, but your {_cards(1 << taker)} can win it back, {_risk(case, prize)}"
    if not case.threats(prize):
        return f"{worth}, but no card that you have not seen can take it as the table stands"
    return f"{worth}, but it must be played before you get new cards, and waiting looks no better"


def _passes_up_a_sweep(case: _Case) -> str | None:
    at = case.search.at
    sweeps = [play for play in at.plays if at.sweep_bonus and is_sweep(play.card, play.taken, at.table)]
    if sweeps and case.play not in sweeps:
        return f"that gives up a sweep, but {_compensation(case, sweeps[0])}"
    return None


def _passes_up_a_capture(case: _Case) -> str | None:
    captures = [play for play in case.search.at.plays if play.taken and play.card >> 2 != JACK]
    if case.play.taken or not captures:
        return None
    tempting = max(captures, key=case.search.judge.gain)
    if tempting.card == case.play.card:
        return f"it could take {_cards(tempting.taken)}, but {_compensation(case, tempting)}"
    card, later = case.next_capture(case.play)
    if card == tempting.card and later.bit_count() > tempting.taken.bit_count():
        return f"{_cards(1 << card)} could take {_cards(tempting.taken)} now, but may take more by waiting"
    return f"you could take {_cards(tempting.taken)} now, but {_compensation(case, tempting)}"


def _passes_up_a_bigger_capture(case: _Case) -> str | None:
    captures = [play for play in case.search.at.plays if play.card >> 2 != JACK]
    tempting = max(captures, key=lambda play: play.won.bit_count(), default=case.play)
    if _cards_forgone(case, tempting) <= 0:
        return None
    could = f"taking {_cards(tempting.taken)} would win {_tally(tempting.won)}"
    return f"{could}, but {_compensation(case, tempting)}"


def _passes_up_a_jacks_haul(case: _Case) -> str | None:
    jack = next((play for play in case.search.at.plays if play.card >> 2 == JACK), None)
    if jack is None or _why(case) == _keeps_a_jack(case):
        return None
    if case.play.card >> 2 == JACK and not case.play.taken and case.rival.card >> 2 != JACK:
        return "that spends a jack on nothing, but keeping it looks no better"
    if _cards_forgone(case, jack) < _BIG_HAUL:
        return None
    return f"your jack could take {_tally(jack.taken)} now, but {_compensation(case, jack)}"


def _cards_forgone(case: _Case, tempting: Play) -> int:
    """How many more cards the other move wins. A move that wins a prize instead needs no excuse."""
    won = case.play.won
    return 0 if won & PRIZE_MASK & ~tempting.won else tempting.won.bit_count() - won.bit_count()


def _risk(case: _Case, wanted: int) -> str:
    threats = case.threats(wanted)
    if not threats:
        return "and no card that you have not seen can take it first"
    return f"at the risk of {prose.counted(threats, 'unseen card')} that could take it first"


def _compensation(case: _Case, tempting: Play) -> str:
    won, other = case.play.won, tempting.won
    if prizes := won & PRIZE_MASK & ~other:
        return f"{_cards(prizes)} is worth a point"
    if settled := _race_settled(case.search, case.play, tempting):
        return f"making sure of most {settled[0]} counts for more"
    for noun, counted, _ in _RACES:
        if (won & counted).bit_count() > (other & counted).bit_count():
            return f"the race for most {noun} is worth more here"
    if tempting.card >> 2 == JACK:
        return "a jack should do more later"
    if len(case.takers(case.left_by(case.play))) < len(case.takers(case.left_by(tempting))):
        return f"that would leave {case.next_player} more chances"
    if case.search.solved:
        return "that would gain nothing in the end"
    return "against the likely hands that does worse by the end of the deal"


def _cards(mask: int) -> str:
    return prose.cards(names_in(mask))


def _tally(mask: int) -> str:
    clubs = (mask & CLUBS).bit_count()
    cards = prose.counted(mask.bit_count(), "card")
    return f"{cards} ({prose.counted(clubs, 'club')})" if clubs else cards


_FACTS: tuple[Callable[[_Case], str | None], ...] = (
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
)

_EXCUSES: tuple[Callable[[_Case], str | None], ...] = (
    _passes_up_a_prize,
    _lays_a_prize,
    _passes_up_a_sweep,
    _passes_up_a_capture,
    _passes_up_a_bigger_capture,
    _passes_up_a_jacks_haul,
)
