"""Positions for the bots and the coach, written in ranks, with every other card in the stock.

`W` is a two, `*` a joker, `r` a red three and `b` a black three. Spaces part the melds.
"""

import re
from collections import Counter
from pathlib import Path

import cardtable
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.melds import WILDS
from cardtable.games.hand_and_foot.seating import all_cards

GAME = "hand-and-foot"
BOOKS = "KKKKKKK QQQQQWW"
UNSEEN_FOOT = "456789TJQA4"

_SPELLINGS = {"W": ["2C", "2D", "2H", "2S"], "*": ["JK"], "r": ["3D", "3H"], "b": ["3C", "3S"]}


def saved(name):
    """A game from `positions/`. Each is one that a bot once got wrong."""
    return cardtable.load((Path(__file__).with_name("positions") / f"{name}.json").read_text())


def seated(hand, melds="", *, foot="", knee="", theirs="", rival=None, partner=None, rules=None, **given):
    """Seat 0 is to play. `rival` and `partner` are (hand, foot); a partner makes it four players."""
    players = 4 if partner else 2
    complete = cardtable.new_game(GAME, players, "", rules).view(0)["rules"]
    pack = Counter(all_cards(players, HouseRules.of(complete)))

    def cards(text):
        dealt = []
        for rank in text:
            dealt.append(max(_SPELLINGS.get(rank) or [rank + suit for suit in "CDHS"], key=pack.get))
            pack[dealt[-1]] -= 1
        return dealt

    rival = rival or ("56789TJA", UNSEEN_FOOT)
    seats = [(hand, foot), rival, partner, rival][:players]
    position = {
        "hands": [cards(held) for held, _ in seats],
        "feet": [cards(waiting) for _, waiting in seats],
        **({"knees": [cards(knee), *[[]] * (players - 1)]} if knee else {}),
        "melds": [[cards(meld) for meld in side.split()] for side in (melds, theirs)],
        "discards": cards(given.pop("discards", "")),
        "stock": cards(given.pop("next_up", ""))
        + Chance("stock").shuffled(pack.elements())[: given.pop("stock", None)],
        "drawn": True,
        **given,
    }
    return cardtable.new_game(GAME, players, "tests", rules, position)


def ranks(cards):
    """Cards in the notation above, with jokers as `W` too."""
    return "".join("W" if c in WILDS else "rb"[c[1] in "CS"] if c[0] == "3" else c[0] for c in cards)


def written(game, template):
    """A move written in ranks, such as `meld K: W`, in the cards that seat 0 holds."""
    hand = game.view(0)["hand"]

    def card(rank):
        return hand.pop(ranks(hand).index(rank[0]))

    return re.sub(r"(?<= )[4-9TJQKAWrb](?!:)", card, template)


class Turn:
    """Seat 0's turn as a bot plays it, up to the discard or the foot, and what it leaves."""

    def __init__(self, game, level):
        bot, self.moves = cardtable.bot(GAME, level, seed="tests"), []
        view = game.view(0)
        had_foot = view["foot_sizes"][0]
        while view["turn"] == 0 and not view["left_over"] and view["foot_sizes"][0] == had_foot:
            seat = game.to_move[0]
            self.moves.append(bot.choose(game.view(seat)))
            game.play(seat, self.moves[-1])
            view = game.view(0)
        self.hand = ranks(view["hand"])
        self.melds = [ranks(sorted(meld, key=WILDS.__contains__)) for meld in view["melds"][0]]
        self.discard = ranks(view["discards"][-1:]) if self.moves[-1].startswith("discard") else None
        self.reached_foot = had_foot and not view["foot_sizes"][0]
        self.went_out = view["went_out"] == 0
