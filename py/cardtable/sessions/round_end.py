"""What heads the scores when a round, or the whole game, has ended."""

from typing import TypedDict

from cardtable.core.match import Match
from cardtable.core.words import Message, company, msg, player, sense


class RoundEnd(TypedDict):
    title: Message
    #: The label for the next deal, and the sides from the highest score down.
    onward: Message
    ranking: list[int]


def round_end(match: Match) -> RoundEnd | None:
    if match.round.score is None:
        return None
    number, scores = match.round.number, match.scores
    over, onward = {
        "hand": (msg("Hand {number} is over", number=number), msg("Next hand")),
        "round": (msg("Round {number} is over", number=number), msg("Next round")),
        "game": (msg("Game {number} is over", number=number), msg("Next game")),
    }[match.spec.round_word]
    ranking = sorted(range(len(scores)), key=lambda side: -scores[side])
    return {"title": _headline(match) if match.winners else over, "onward": onward, "ranking": ranking}


def _headline(match: Match) -> Message:
    seats = [seat for side in match.winners for seat in match.config.sides[side]]
    if len(match.winners) > 1:
        shared = msg("{players} share the win", players=company(seats))
        return shared.for_you(players=sense("you among them", "{players} share the win"))
    if len(seats) > 1:
        return msg("{players} win!", players=company(seats)).for_you(
            players=sense("you among them", "{players} win!")
        )
    return msg("{player} wins!", player=player(seats[0])).for_you(player=msg("You win!"))
