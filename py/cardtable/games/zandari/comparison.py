"""A move beside another, with what the coach needs to know about the two."""

from dataclasses import dataclass

from cardtable.core import words
from cardtable.core.words import Message
from cardtable.games.zandari.bots.bits import CLUBS, JACK, NAMES, cards_in, names_in
from cardtable.games.zandari.bots.expert import Search
from cardtable.games.zandari.bots.situation import Play
from cardtable.games.zandari.scoring import club_count

#: For most cards and most clubs: the cards that count, and how many make sure of it.
RACES = {"cards": (-1, len(NAMES) // 2 + 1), "clubs": (CLUBS, CLUBS.bit_count() // 2 + 1)}


@dataclass(frozen=True)
class Comparison:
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

    def race_settled(self, other: Play) -> tuple[str, int] | None:
        """The race that the play makes sure of and the other does not, and the count that it reaches."""
        pile = self.search.at.piles[self.search.at.side]
        for race, (counted, enough) in RACES.items():
            count, otherwise = (((pile | each.won) & counted).bit_count() for each in (self.play, other))
            if count >= enough > otherwise:
                return race, count
        return None

    @property
    def next_player(self) -> Message:
        return words.player(self.search.at.next_seat)


def card_at(index: int) -> Message:
    return words.card(NAMES[index])


def cards_of(mask: int) -> Message:
    return words.cards(names_in(mask))


def clubs_of(mask: int) -> Message | None:
    """A label for the brackets after a count of cards."""
    count = (mask & CLUBS).bit_count()
    return club_count(count) if count else None
