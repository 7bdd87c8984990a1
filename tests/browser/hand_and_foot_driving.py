"""Plays Hand and Foot's table, and sets it at its most crowded."""

import cardtable
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot.melds import NATURAL_RANKS, WILD, WILDS, find_meld
from cardtable.games.hand_and_foot.moves import read_move
from tests.browser.driving import current_save, make_save, next_stop, wait_for_moves

GAME = "hand-and-foot"
HAND = '[data-roving="hand"]'
_STACKED_APART = (["JK"], ["3D", "3H"], ["3C", "3S"])

STOCK = ["KC", "KD", "4C", "6D", "QH", "QS", "4D", "6H", "8C", "8D", "TC", "TD"]
#: Two turns are enough to open, reach the foot, make both books and go out.
SHORT_ROUND = {
    "hands": [["KH", "KS", "KD", "5H", "5S", "5D", "2C", "3S"], ["3C", "3C", "3S", "3S", "7D"]],
    "feet": [["KH", "KS", "KC", "5C", "5C", "5D", "QD"], ["9H", "9S"]],
    "stock": STOCK,
    "discards": ["JD"],
}
OPENED = {
    "hands": [["QH", "2C", "2D", "JK", "7D", "8D", "8H", "8S"], ["3C", "3S"]],
    "feet": [["9C", "9D"], ["9H", "9S"]],
    "melds": [[["QC", "QC", "QD", "QD", "QS"]], [["AC", "AD", "AH", "2S"]]],
    "stock": STOCK,
    "drawn": True,
}


def crowded(players=4, held=30, team_size=None):
    """Rules and a position: seat 0 has drawn, holds this many cards, and has 12 melds and 14 books."""
    rules = {
        "decks": 10,
        "team_size": team_size,
        "target": 15_000,
        "pickup": "all",
        "lay_red_threes": True,
        "need_clean": 2,
        "need_dirty": 2,
        "need_wild": 1,
    }
    sides = len(cardtable.new_game(GAME, players, "", rules).view(0)["sides"])
    naturals = {rank: [rank + suit for suit in "CDHS"] * 10 for rank in NATURAL_RANKS}
    wilds = ["JK", "2C", "2D", "JK", "2H", "2S"] * 10

    def meld(rank, size, wild_count=0):
        return [naturals[rank].pop() for _ in range(size - wild_count)] + [
            wilds.pop() for _ in range(wild_count)
        ]

    own = [meld(rank, 3 + index % 4, (0, 1, 0, 2)[index % 4]) for index, rank in enumerate(NATURAL_RANKS)]
    own += [meld(WILD, 4, 4), meld(WILD, 7, 7)]
    own += [meld(rank, 7, int(index > 6)) for index, rank in enumerate(NATURAL_RANKS + "KA")]
    others = [
        [
            meld(rank, 3 + index % 2, index % 2)
            for index, rank in enumerate((NATURAL_RANKS * 3)[3 * side :][: 22 // sides])
        ]
        + [meld("456789TJ"[2 * side % 8], 7), meld("456789TJ"[(2 * side + 1) % 8], 7, 1)]
        for side in range(sides - 1)
    ]
    hand = ["JK", "2H", "3C", "3S"]
    rest = Chance("crowded").shuffled(card for cards in naturals.values() for card in cards)
    hand += [rest.pop() for _ in range(held - len(hand))]
    position = {
        "hands": [hand] + [[rest.pop() for _ in range(3 + seat % 3)] for seat in range(1, players)],
        "feet": [[rest.pop() for _ in range(2 * (seat % 2 == 0))] for seat in range(players)],
        "melds": [own, *others],
        "red_threes": [["3H", "3D"]] + [["3H"]] * (sides - 1),
        "discards": ["3S", "3C", rest.pop()],
        "stock": rest[:24],
        "scores": [12_345 - 2_000 * side for side in range(sides)],
        "drawn": True,
    }
    return rules, position


def crowded_save(players=4, held=30, team_size=None, name="Great Aunt Wilma"):
    rules, position = crowded(players, held, team_size)
    save = make_save(cardtable.new_game(GAME, players, "test", rules, position).record())
    for number, seat in enumerate(save["meta"]["seats"][1:]):
        seat["name"] = f"{name} {number}"
    return save


def click(target):
    target.click()


def place(page, name):
    """`stock`, `discards`, `new` or `meld:INDEX`."""
    return page.locator(f'[data-place="{name}"]')


def action(page, name):
    """One of the buttons of a turn, or the one in the status line."""
    return page.locator(".hf-actions, .status").get_by_role("button", name=name)


def choose_rank(page, code, press=click):
    """On a phone, a whole rank is offered once one of its cards is chosen."""
    choose(page, [code], press)
    press(page.locator('.hf-whole-rank[aria-pressed="false"]'))


def choose(page, codes, press=click):
    """From a stack, which shows one suit, it takes the next card that is as good."""
    for code in codes:
        if page.locator(".hf-hand.stacked").count():
            alike = next(
                (kind for kind in _STACKED_APART if code in kind), [code[0] + suit for suit in "CDHS"]
            )
            press(page.locator(", ".join(f'{HAND} [data-card="{each}"]' for each in alike)))
        else:
            press(page.locator(f'{HAND} [data-card="{code}"][aria-pressed="false"]').first)


def play_move(page, text, press=click):
    """Makes any legal move. Confirmations must be switched off, or not apply."""
    made = len(current_save(page)["moves"])
    move = read_move(text)
    if move.groups:
        _lay(page, move, press)
    elif move.verb == "discard":
        choose(page, [move.card], press)
        press(place(page, "discards"))
    elif move.verb == "draw":
        press(place(page, "stock"))
    else:
        press(action(page, {"ask": "Ask to go out", "yes": "Yes, go out", "no": "No, not yet"}[move.verb]))
    wait_for_moves(page, made + 1)


def play_turn(page, press=click):
    """Makes the move that a normal bot would."""
    game = cardtable.load(current_save(page))
    play_move(page, cardtable.bot(GAME, "normal", "test").choose(game.view(game.to_move[0])), press)


def _lay(page, move, press):
    game = cardtable.load(current_save(page))
    view = game.view(game.to_move[0])
    melds = view["melds"][view["seat"] % len(view["sides"])]
    for index, group in enumerate(move.groups):
        taking = move.verb == "take" and not index
        meld = find_meld(melds, group.rank, book=group.on_book)
        before = [page.evaluate(_HELD), len(current_save(page)["moves"])]
        choose(page, group.cards, press)
        if taking:
            press(place(page, "discards"))
        elif group.on_book:
            press(page.locator(".hf-shelf.lit").first)
        else:
            press(place(page, f"meld:{meld}" if set(group.cards) <= WILDS and meld is not None else "new"))
        if meld is None:
            melds.append([])
        melds[-1 if meld is None else meld] += [*view["discards"][-1:] * taking, *group.cards]
        page.wait_for_function(_HAS_LANDED, arg=[*before, len(group.cards)])
    if next_stop(page) == "turn" and page.locator(".hf-meld.staged").count():
        press(page.locator(".status .primary"))


_HELD = """Number(document.querySelector("#hf-hand")?.textContent.match(/\\d+/) ?? 0)"""
# The group has left the hand, and the table is ready for more; or it was the last of the hand.
# A group that is played at once may bring the knee, and so more cards than it took.
_HAS_LANDED = f"""([held, made, laid]) => {{
  const {{ moves }} = JSON.parse(localStorage.getItem("cardtable.save." + location.hash.split("/")[2]));
  const left = {_HELD};
  const isReady = document.querySelector('[data-turn="yours"]');
  const isChosen = document.querySelector('{HAND} .selected');
  return !isChosen && (held === laid || (isReady && (left === held - laid || moves.length > made)));
}}"""
