"""The weights that make one level differ from another. Points are at the Classic bonuses."""

from typing import NamedTuple


class Style(NamedTuple):
    """The defaults are the normal level's. The expert's are in `expert.py`."""

    #: Whether it counts the cards that have been shown and watches what others take and refuse.
    remembers: bool = False
    #: Deals of the unseen cards to try when weighing the pile against a draw. With none, it guesses.
    sampled_draws: int = 0

    # How many turns a side needs to go out.
    least_turns: float = 3.0
    turns_per_card: float = 0.2
    turns_for_foot: float = 5.0
    turns_for_books: float = 0.9
    #: How much its own side's progress shortens the round, where an opposing side's counts 1.
    own_pace: float = 0
    #: The chance that a player with one card and the books goes out next turn.
    last_card_threat: float = 0.48
    #: What each further card multiplies that by.
    threat_decay: float = 0.53

    #: A wild's worth as a share of a dirty book, and what a long round and being in the foot add to that.
    wild_price: float = 0.25
    early_wild_price: float = 0.12
    foot_wild_price: float = 0
    #: What is added to that once the opponents are in the foot and have their clean books.
    late_wild_price: float = 0
    #: Each further wild held is worth this share of the one before.
    wild_decay: float = 0.87
    #: The chance of getting to close a nearly finished meld with wilds before the round ends.
    closing: float = 0.86
    #: The cost of each wild after the first in an unfinished meld.
    extra_wild: float = 42
    #: The share of the hope of a wild book for which it saves wilds, in the foot and before it.
    hoarding: float = 0
    early_hoarding: float = 0
    #: What it multiplies the wilds to come by, since a side that needs them spends none.
    wild_hope: float = 1
    #: The share of a wild book's bonus for each card of a wild meld from the fourth to the sixth,
    #: since a partner can add only to what is on the table.
    wild_meld_lead: float = 0
    #: What it multiplies the cost of an unfinished wild meld by.
    caution: float = 4

    #: Extra worth of a book that the side needs to go out.
    needed_clean: float = 280
    needed_dirty: float = 90
    needed_wild: float = 1600
    needed_special: float = 800
    #: What it multiplies `needed_clean` by for the melds nearest to being that book.
    keenness: float = 1
    #: The worth of having a meld to put cards on, and the extra for each card that partners hold.
    open_meld: float = 20
    partner_outlet: float = 0
    #: The share of a partner's cards of a rank that will reach its meld.
    partner_share: float = 0.6
    #: The share of a rank's promise left while its cards are loose, and so may be discarded.
    loose: float = 0.88
    #: The worth of holding a pair before the foot and in it, and the extra if it could take the pile.
    pair: float = 26
    foot_pair: float = 26
    taking_pair: float = 0
    #: The cost of holding a card that matches nothing, and a three, beyond their points.
    odd_card: float = 0
    dead_card: float = 25

    #: The worth of reaching the foot, and the extra for doing so without a discard.
    foot: float = 150
    running_foot: float = 80
    #: The most that a large hand can cost before the foot, and how fast cards add to that.
    stuck: float = 320
    stuck_per_card: float = 0.49
    #: The cost of each card held in the foot, and the extra once the side has its hard books.
    foot_card: float = 0
    closing_card: float = 40
    #: What a wild counts as among those cards, being easy to shed.
    wild_burden: float = 1

    #: Points by which it leans towards going out.
    eagerness: float = 250
    #: What opponents stand to gain from playing on: a share of their melds' promise, and points
    #: for each card held and each knee or foot not reached.
    rival_melds: float = 1.3
    rival_card: float = 43
    rival_foot: float = 215
    #: The same for a partner.
    partner_card: float = 25
    partner_foot: float = 450

    #: Points by which it leans towards taking the pile, and the extra for each buried card but a three.
    taking: float = 140
    taking_card: float = 0
    #: What each card of the pile is worth to the next player.
    gift: float = 0
    #: In such cards, the extra for a wild and for one that fits their melds, and the loss for a three.
    pile_wild: float = 0
    pile_fit: float = 0
    pile_three: float = 0


#: Sound, but counts no cards, is in less of a hurry to reach the foot, and seldom tries for a wild book.
NORMAL = Style()

#: Spends wilds as they come, takes nearly any pile and goes out at the first chance that does not lose.
EASY = Style(
    wild_price=0,
    early_wild_price=0,
    closing=0,
    extra_wild=0,
    caution=20,
    needed_clean=100,
    pair=5,
    foot_pair=5,
    eagerness=1500,
    taking=1000,
)
