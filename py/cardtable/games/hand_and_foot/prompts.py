"""The words that lead a player through a turn."""

from collections.abc import Mapping

from cardtable.core.round import View
from cardtable.core.words import Message, in_a_row, msg, player, plural
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.shapes import StagedMelds, Target


def first_step(view: View) -> Message:
    """While no card is chosen or staged."""
    who = player(view["turn"])
    if "yes" in view["legal_moves"]:
        return msg("{player} asked: “May I go out?”", player=who)
    if not view["drawn"]:
        may_take = len(view["legal_moves"]) > 1
        how = msg("Draw, or take the discards.") if may_take else msg("Draw from the stock.")
        return in_a_row([msg("{player}’s turn.", player=who).for_you(player=msg("Your turn.")), how])
    if points := to_open(view, view["turn"] % len(view["sides"])):
        return msg("Choose cards to open with {points}, or one to discard.", points=points)
    return msg("Choose cards to meld, or one to discard.")


def to_open(view: View, side: int) -> int | None:
    return None if view["melds"][side] else view["openings"][side] or None


def next_step(
    view: View, chosen: int, targets: Mapping[str, Target], stage: StagedMelds | None, should_ask: bool
) -> Message:
    """With so many cards chosen, from what each tap would do."""
    if stage and chosen:
        return _after_total(stage, _about_chosen(view, chosen, targets))
    if stage:
        return _about_staged(stage, targets["finish"])
    if chosen and view["drawn"] and view["seat"] == view["turn"]:
        return _about_chosen(view, chosen, targets)
    return msg("You could go out. Ask your partner first.") if should_ask else first_step(view)


def _after_total(stage: StagedMelds, words: Message) -> Message:
    total = msg("{points} of {minimum}.", points=stage["points"], minimum=stage["minimum"])
    return in_a_row([total, words]) if stage["minimum"] else words


def _about_staged(stage: StagedMelds, finish: Target) -> Message:
    if "move" in finish:
        return _after_total(stage, msg("Press “{button}”, or meld more first.", button=finish["label"]))
    if stage["points"] < stage["minimum"]:
        return _after_total(stage, msg("Meld more, or tap a meld to put it back."))
    return finish["why"]


def _about_chosen(view: View, count: int, targets: Mapping[str, Target]) -> Message:
    chosen = plural("{count} card chosen.", "{count} cards chosen.", count)
    if any(target["lit"] for place, target in targets.items() if place.startswith(("meld", "new"))):
        return in_a_row([chosen, msg("Tap a lit place.")])
    if not targets["discards"]["lit"]:
        return targets["new"].get("why", chosen)
    plainly, players = msg("Discard it, or choose more to meld."), len(view["hand_sizes"])
    if players == 2 or not HouseRules.in_view(view).pickup:
        return plainly
    # The smallest screens have no room to say at the seat who could take it.
    taker = player((view["turn"] + 1) % players)
    return msg("Discard it ({player} is next), or choose more to meld.", player=taker).for_you(player=plainly)
