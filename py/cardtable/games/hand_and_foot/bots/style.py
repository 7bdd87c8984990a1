"""The weights that make one level differ from another. Points are at the Classic bonuses."""

from typing import NamedTuple


class Style(NamedTuple):
    """The defaults are the expert's. `tools/tuning/hand_and_foot.py` tunes them."""

    #: Whether it counts the cards that have been shown and watches what others take and refuse.
    remembers: bool = True
    #: Deals of the unseen cards to try when weighing the pile against a draw. With none, it guesses.
    sampled_draws: int = 8
    #: Deals of the unseen cards to try before going out in the last round.
    sampled_endings: int = 60

    # How many turns the opponents will leave us.
    least_turns: float = 3.0
    turns_per_card: float = 0.2
    turns_for_foot: float = 5.0
    turns_for_books: float = 0.9
    #: The chance that an opponent with one card and the books goes out next turn.
    last_card_threat: float = 0.48
    #: What each further card multiplies that by.
    threat_decay: float = 0.53

    #: A wild's worth as a share of a dirty book, and what a long round adds to that.
    wild_price: float = 0.3
    early_wild_price: float = 0.51
    #: Each further wild held is worth this share of the one before.
    wild_decay: float = 0.87
    #: The chance of getting to close a nearly finished meld with wilds before the round ends.
    closing: float = 0.86
    #: The cost of each wild after the first in an unfinished meld.
    extra_wild: float = 42
    #: The share of the hope of a wild book for which it saves wilds in the foot.
    hoarding: float = 1.0
    #: What it multiplies the cost of an unfinished wild meld by.
    caution: float = 1.0

    #: Extra worth of a book that the side needs to go out.
    needed_clean: float = 280
    needed_dirty: float = 90
    needed_wild: float = 1600
    #: The worth of having a meld to put cards on, and of holding a pair.
    open_meld: float = 20
    pair: float = 26

    #: The worth of reaching the foot, and the extra for doing so without a discard.
    foot: float = 450
    running_foot: float = 270
    #: The most that a large hand can cost before the foot, and how fast cards add to that.
    stuck: float = 1080
    stuck_per_card: float = 0.49
    #: The cost of each card held in the foot.
    foot_card: float = 57

    #: Points by which it leans towards going out.
    eagerness: float = 100
    #: What opponents stand to gain from playing on: a share of their melds' promise, and points
    #: for each card held and each foot not reached.
    rival_melds: float = 1.3
    rival_card: float = 43
    rival_foot: float = 215
    #: The same for a partner.
    partner_card: float = 25
    partner_foot: float = 450

    #: Points by which it leans towards taking the pile.
    taking: float = 140
    #: What each card of the pile is worth to the next player.
    gift: float = 30


EXPERT = Style()

#: Sound, but counts no cards, is in less of a hurry to reach the foot, and seldom tries for a wild book.
NORMAL = Style(
    remembers=False,
    sampled_draws=0,
    sampled_endings=20,
    wild_price=0.25,
    early_wild_price=0.12,
    hoarding=0,
    caution=4,
    foot=150,
    running_foot=80,
    stuck=320,
    foot_card=40,
    eagerness=250,
    gift=0,
)

#: Spends wilds as they come, takes any pile and goes out at the first chance.
EASY = NORMAL._replace(
    sampled_endings=0,
    wild_price=0,
    early_wild_price=0,
    closing=0,
    extra_wild=0,
    caution=20,
    needed_clean=100,
    pair=5,
    eagerness=1500,
    taking=1000,
)
