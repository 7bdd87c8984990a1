"""Counts what a beginner would wince at, over rounds of Hand and Foot between bots of one level.

PYTHONPATH=py python -m tools.blunders normal --preset rising --rounds 200 --show

Each act is judged by the rules alone, and by none of the bots' own reckoning.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from typing import NamedTuple

import cardtable
from cardtable.core.bots import Bot
from cardtable.core.options import Rules
from cardtable.core.round import View
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, refusal
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    RED_THREES,
    SMALLEST_MELD,
    WILD,
    WILDS,
    card_cost,
    costs,
    find_meld,
    meld_rank,
)
from cardtable.games.hand_and_foot.moves import Group, Move, read_move
from cardtable.games.hand_and_foot.options import PRESETS
from cardtable.games.hand_and_foot.schedule import last_round
from cardtable.games.hand_and_foot.seating import all_cards
from cardtable.games.hand_and_foot.situation import Situation

GAME = "hand-and-foot"

WILD_FOR_BOOK = "Discarded a wild that could have closed a book"
NATURAL_FOR_BOOK = "Discarded or kept a natural that could have closed a book"
FITTING_CARD = "Discarded a natural that could have been melded, with another to spare"
RED_THREE_KEPT = "Kept a red three and discarded something cheaper"
LATE_RED_THREES = "Took more red threes than it could discard, with an opponent in the foot"
CAUGHT = "Was caught with a red three that it had taken"
OUT_INTO_LOSS = "Went out and lost the game, as it would have with average hidden cards"
OUT_AND_UNLUCKY = "Went out and lost the game, as it would not have with average hidden cards"
OUT_OVER_WILD_MELD = "Went out over an unfinished wild meld without winning the game"
#: Nobody's fault, but the measure of whether a game has enough decks.
EMPTY_STOCK = "The round ended for want of cards in the stock"
KINDS = (
    WILD_FOR_BOOK,
    NATURAL_FOR_BOOK,
    FITTING_CARD,
    RED_THREE_KEPT,
    LATE_RED_THREES,
    CAUGHT,
    OUT_INTO_LOSS,
    OUT_AND_UNLUCKY,
    OUT_OVER_WILD_MELD,
    EMPTY_STOCK,
)


class Blunder(NamedTuple):
    kind: str
    seed: str
    #: What the player saw, and did.
    view: View
    move: str


def in_move(view: View, move: str) -> Iterator[str]:
    """The blunders that show in the move itself."""
    situation, played = Situation.from_view(view), read_move(move)
    if played.card:
        yield from _in_discard(situation, played.card)
    elif played.verb == "take" and not situation.rules.lay_red_threes:
        rivals = [seat for seats in view["sides"] if view["seat"] not in seats for seat in seats]
        taken = _red_threes(situation.buried)
        if (
            taken
            and taken + _red_threes(situation.hand) > 1
            and not all(view["foot_sizes"][s] for s in rivals)
        ):
            yield LATE_RED_THREES


def in_ending(view: View, seat: int) -> Iterator[str]:
    """A seat's blunders that show in the view of a round that is over."""
    rules, side = HouseRules.in_view(view), seat % len(view["sides"])
    if _red_threes(view["shown"][seat]):
        yield CAUGHT
    if view["went_out"] == seat and side not in view["winners"]:
        if view["winners"]:
            yield (
                OUT_INTO_LOSS
                if _loses(view, rules, side, _totals_with_average_cards(view, rules))
                else OUT_AND_UNLUCKY
            )
        if rules.unfinished_wild_cost and find_meld(view["melds"][side], WILD) is not None:
            yield OUT_OVER_WILD_MELD


def rounds(level: str, players: int, rules: Rules, seed: str) -> Iterator[list[Blunder]]:
    """The blunders of each round, game after game."""
    for number in count():
        name = f"{seed}-{number}"
        game = cardtable.new_game(GAME, players, name, rules)
        bot = cardtable.bot(GAME, level, name)
        while game.to_move:
            yield list(_play_round(game, bot, name))


def _play_round(game: cardtable.Game, bot: Bot, seed: str) -> Iterator[Blunder]:
    takes: dict[int, tuple[View, str]] = {}
    if game.legal_moves(game.to_move[0]) == ["deal"]:
        game.play(game.to_move[0], "deal")
    while game.to_move and (view := game.view(game.to_move[0]))["left_over"] is None:
        last = view, bot.choose(view)
        yield from (Blunder(kind, seed, *last) for kind in in_move(*last))
        if last[1].startswith("take") and _red_threes(Situation.from_view(view).buried):
            takes[view["seat"]] = last
        game.play(view["seat"], last[1])
    end = game.view(0)
    if end["went_out"] is None:
        yield Blunder(EMPTY_STOCK, seed, *last)
    for seat in range(len(end["hand_sizes"])):
        for kind in in_ending(end, seat):
            yield Blunder(kind, seed, *(takes[seat] if kind == CAUGHT else last))


def _loses(view: View, rules: HouseRules, side: int, totals: list[float]) -> bool:
    ends = view["round"] >= last_round(rules) or max(totals) >= rules.target
    return bool(ends and totals[side] < max(totals))


def _totals_with_average_cards(view: View, rules: HouseRules) -> list[float]:
    """The final totals, had each card left that was hidden cost the mean of the unseen ones."""
    totals = list(view["scores"])
    seen = chain(view["discards"], *view["shown"], *view["red_threes"], *chain.from_iterable(view["melds"]))
    unseen = Counter(all_cards(len(view["hand_sizes"]), rules)) - Counter(seen)
    mean = costs(unseen.elements(), rules) / max(1, unseen.total())
    for other, (left, shown) in enumerate(zip(view["left_over"], view["shown"], strict=True)):
        hidden = Counter(left) - Counter(shown)
        totals[other % len(totals)] += costs(hidden.elements(), rules) - mean * hidden.total()
    return totals


def _in_discard(situation: Situation, card: str) -> Iterator[str]:
    rules, rest = situation.rules, list(situation.hand)
    rest.remove(card)
    if card in WILDS:
        wilds = [each for each in situation.hand if each in WILDS]
        gaps = [(meld_rank(meld), BOOK - len(meld)) for meld in situation.melds]
        if any(0 < gap <= len(wilds) and _lays(situation, Group(r, tuple(wilds[:gap]))) for r, gap in gaps):
            yield WILD_FOR_BOOK
    elif _could_meld(situation, card):
        yield FITTING_CARD
    sixes = {meld_rank(meld) for meld in situation.melds if len(meld) == BOOK - 1}
    if any(
        held[0] in sixes and _lays(situation, Group(held[0], (held,)))
        for held in situation.hand
        if held not in WILDS
    ):
        yield NATURAL_FOR_BOOK
    if _red_threes(rest) and card_cost(card, rules) < rules.red_three_cost:
        yield RED_THREE_KEPT


def _could_meld(situation: Situation, card: str) -> bool:
    """Whether a natural fits a meld or starts one, and in the foot leaves more than wilds to discard."""
    naturals = [held for held in situation.hand if held not in WILDS]
    alike = tuple(held for held in naturals if held[0] == card[0])
    groups = [Group(card[0], (card,), on_book) for on_book in (False, True)]
    if len(alike) >= SMALLEST_MELD:
        groups.append(Group(card[0], alike[:SMALLEST_MELD]))
    return any(
        _lays(situation, group) and not (situation.in_foot and len(group.cards) == len(naturals))
        for group in groups
    )


def _lays(situation: Situation, group: Group) -> bool:
    """Whether the group can be melded without going out."""
    enough_left = not situation.in_foot or len(situation.hand) - len(group.cards) >= KEPT_IN_FOOT
    return enough_left and not refusal(situation, Move("meld", (group,)))


def _red_threes(cards: Iterable[str]) -> int:
    return sum(card in RED_THREES for card in cards)


def _describe(blunder: Blunder) -> str:
    view = blunder.view
    lines = [
        f"{blunder.kind}: {blunder.move}",
        f"seed {blunder.seed}, round {view['round']}, move {len(view['moves']) + 1}, seat {view['seat']}",
        f"hand {' '.join(view['hand'])}; pile {' '.join(view['discards'][-9:])}",
        f"hands {view['hand_sizes']}, feet {view['foot_sizes']}, stock {view['stock_size']}",
    ]
    for score, melds in zip(view["scores"], view["melds"], strict=True):
        spelled = ("".join("*" if card in WILDS else card[0] for card in meld) for meld in melds)
        lines.append(f"{score:,} points; melds {' '.join(spelled)}")
    return "\n    ".join(lines)


def main() -> None:
    presets = {preset.name: preset for preset in PRESETS}
    parser = argparse.ArgumentParser(description="Counts a Hand and Foot bot's blunders.")
    parser.add_argument("level", choices=("easy", "normal", "expert"))
    parser.add_argument("--preset", choices=presets, default="rising")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", default="blunders")
    parser.add_argument("--show", action="store_true", help="print the position of each blunder")
    arguments = parser.parse_args()
    rules = presets[arguments.preset].rules_for(arguments.players)
    played = rounds(arguments.level, arguments.players, rules, arguments.seed)
    counts: Counter[str] = Counter()
    for blunders in islice(played, arguments.rounds):
        for blunder in blunders:
            counts[blunder.kind] += 1
            if arguments.show:
                print(_describe(blunder))
    for kind in KINDS:
        print(f"{counts[kind]:4}  {kind}")


if __name__ == "__main__":
    main()
