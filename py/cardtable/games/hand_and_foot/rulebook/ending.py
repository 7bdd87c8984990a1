"""How a round ends."""

from collections.abc import Iterator, Sequence

from cardtable.core.rulebook import Rule
from cardtable.core.words import Message, in_a_row, msg
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import rank_name
from cardtable.games.hand_and_foot.melds import SPECIAL_BOOKS
from cardtable.games.hand_and_foot.rulebook.varying import by_round, in_table
from cardtable.games.hand_and_foot.seating import team_size


def _books_needed(rules: HouseRules) -> Message:
    counts = {"clean": rules.need_clean, "dirty": rules.need_dirty}
    if not rules.need_wild:
        return msg("First your side needs its books: {clean} clean and {dirty} dirty.", **counts)
    return msg(
        "First your side needs its books: {clean} clean, {dirty} dirty and {wild} wild.",
        wild=rules.need_wild,
        **counts,
    )


def going_out(rounds: Sequence[HouseRules], players: int) -> Iterator[Rule]:
    rules, books = rounds[0], by_round(rounds, _books_needed)
    how = msg("You go out, and end the round, by playing the last card of your foot.")
    last = msg("Your last move may itself finish them.")
    if len(books) == 1:
        yield Rule(in_a_row([how, *books, last]))
    else:
        yield Rule(how)
        yield from in_table(books, msg("First your side needs the books that the table of rounds gives."))
        yield Rule(last)
    for kind, rank in SPECIAL_BOOKS.items():
        if rules.books_needed[kind]:
            yield Rule(
                msg(
                    "It also needs a clean book of {rank}, which does not count as one of those clean books.",
                    rank=rank_name(rank),
                )
            )
    match rules.final_discard:
        case "optional":
            yield Rule(msg("You may meld your last card or discard it."), ours=True)
        case "required":
            yield Rule(msg("Your last card must be discarded, not melded."))
        case "forbidden":
            yield Rule(
                msg(
                    "Your last card must be melded, not discarded, "
                    "so a meld in the foot may not leave you just one."
                )
            )
    in_teams = team_size(players, rules) > 1
    if in_teams and rules.partner_in_foot:
        yield Rule(msg("You may not go out until every partner has picked up their foot."))
    if in_teams and rules.ask_partner:
        yield Rule(
            msg(
                "You must ask first. Once a turn, after drawing, a player in the foot may ask the next "
                "partner to the left. Only a yes lets you go out that turn, and it does not oblige you to."
            )
        )
    yield Rule(
        msg("In your foot, if you cannot go out, you must keep two cards: one to discard and one to hold."),
        ours=True,
        on_paper=msg("In your foot, if you cannot go out, you must keep a card after your discard."),
    )


def empty_stock(rules: HouseRules) -> Rule:
    if rules.reshuffle:
        return Rule(
            msg(
                "The first time that a turn would begin with an empty stock, all the discards but the top "
                "one are shuffled into a new stock. The second time, the round ends and nobody has gone "
                "out."
            )
        )
    return Rule(
        msg("If a turn would begin with an empty stock, the round ends and nobody has gone out."), ours=True
    )
