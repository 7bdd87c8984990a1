"""What a screen reader hears of a race."""

from cardtable.core.english import english
from cardtable.games.california_speed.speech import hands_read, piles_read, tap_read

TOPS = ["4C", "5C", "QC", "7C", "9D", "QH", "KH", "AH"]


def view(seat, *lone):
    return {"seat": seat, "tops": TOPS, "open": [2, 5, *lone], "hand_sizes": [3, 12]}


def said(message):
    return english(message, ["You", "Ana"])


def test_piles_are_read_in_the_order_of_their_places():
    near, far = said(piles_read(view(0))), said(piles_read(view(1, 4)))
    assert (near[:11], near[-11:]) == ("Pile 1, 9♦.", "Pile 8, 7♣.")
    assert (far[:11], far[-31:]) == ("Pile 1, 4♣.", "Pile 8, A♥. Still open: pile 5.")


def test_a_cover_is_read_with_the_piles_that_it_leaves_open():
    assert said(tap_read(view(0), "covered", 0, 0)) == "You: pile 5, 4♣."
    assert said(tap_read(view(1, 3, 4), "covered", 1, 0)) == "Ana: pile 1, 4♣. Still open: piles 4 and 5."


def test_both_hands_are_counted():
    assert said(hands_read(view(0))) == "Cards left. You: 3. Ana: 12."
