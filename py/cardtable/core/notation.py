"""What the games' notations share."""

from collections.abc import Iterable

from cardtable.core.cards import read_card
from cardtable.core.errors import IllegalMove, quoted
from cardtable.core.words import msg, typed


def cards_in_move(words: Iterable[str]) -> list[str]:
    """The cards that the words of a move name; any other word refuses the move."""
    cards = []
    for word in words:
        card = read_card(word)
        if card is None:
            why = msg("{given} is not a card. Write cards like 7H, 10D or QS.", given=typed(quoted(word)))
            raise IllegalMove(why, "bad_move")
        cards.append(card)
    return cards
