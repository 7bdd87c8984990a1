"""A whole game: its rounds, turns, totals and history."""

from copy import deepcopy
from typing import Any, NamedTuple

from cardtable.core.english import joined
from cardtable.core.errors import BadRecord, IllegalMove, quoted, whole_number
from cardtable.core.options import by_their_labels, complete_rules
from cardtable.core.position import Position
from cardtable.core.round import MatchConfig, Played, Round, ScoreLine, Step, View
from cardtable.core.shuffle import fresh_seed
from cardtable.core.spec import GameSpec
from cardtable.core.tally import itemised
from cardtable.core.words import either, msg, typed

#: A round of Hand and Foot has at most 13 moves for each card, so 30 with 16 decks of 56 have 349,440.
MAX_MOVES = 350_000
_LONGEST_SEED = 1000
_LONGEST_MOVE = 2000

GAME_OVER = msg("The game is over. Start a new one to play on.")
NOT_YOUR_TURN = msg("It is not your turn. Wait for the others to play.")
_UNFINISHED = {
    "hand": msg("This hand must be finished before the next deal."),
    "round": msg("This round must be finished before the next deal."),
    "game": msg("This game must be finished before the next deal."),
}
_FINISHED = {
    "hand": msg("This hand is over. Deal the next one."),
    "round": msg("This round is over. Deal the next one."),
    "game": msg("This game is over. Deal the next one."),
}


class MadeMove(NamedTuple):
    """A move in the history."""

    seat: int
    move: str
    can_take_back: bool
    keeps_turn: bool
    #: Where its steps begin among the round's.
    first_step: int


class _Checkpoint(NamedTuple):
    """The start of a round. Its cards depend on nothing earlier, so replay can begin here."""

    move_count: int
    dealer: int


def checked_seed(seed: object) -> str:
    if seed is None:
        return fresh_seed()
    if not isinstance(seed, str) or len(seed) > _LONGEST_SEED:
        raise BadRecord("seed", f"must be text of at most {_LONGEST_SEED} characters, not {quoted(seed)}.")
    return seed


def checked_players(spec: GameSpec, players: object) -> int:
    if type(players) is int and players in spec.players:
        return players
    counts = joined([str(count) for count in spec.players], "or")
    plain = msg(
        "{game} is for {counts} players, not {given}.",
        game=spec.title,
        counts=either(spec.players),
        given=typed(quoted(players)),
    )
    raise BadRecord("players", f"must be {counts}, not {quoted(players)}.", plain)


def make_config(
    spec: GameSpec, players: object, seed: object, rules: object, revision: int | None = None
) -> MatchConfig:
    count = checked_players(spec, players)
    complete = complete_rules(spec.options, rules)
    with by_their_labels(spec.options):
        sides = spec.side_count(count, complete)
    return MatchConfig(spec.name, revision or spec.revision, count, sides, checked_seed(seed), complete)


class Match:
    def __init__(self, spec: GameSpec, config: MatchConfig, position: object = None) -> None:
        self.spec = spec
        self.config = config
        #: A save's `meta`, kept unread.
        self.meta: dict[str, Any] | None = None
        self.position: dict[str, Any] | None = None
        self.history: list[MadeMove] = []
        #: The score of each finished round.
        self.sheets: list[list[ScoreLine]] = []
        self.winners: list[int] = []
        self._carried = [0] * config.side_count
        self.round = self._first_round(position)
        self.first_round = self.round.number
        self._checkpoints = [_Checkpoint(0, self.round.dealer)]

    @property
    def scores(self) -> list[int]:
        return [
            carried + sum(line.points[side] for sheet in self.sheets for line in sheet)
            for side, carried in enumerate(self._carried)
        ]

    @property
    def to_move(self) -> tuple[int, ...]:
        if self.round.score is None:
            return self.round.to_move()
        return () if self.winners else (self.config.left_of(self.round.dealer),)

    @property
    def round_history(self) -> list[MadeMove]:
        return self.history[self._checkpoints[-1].move_count :]

    def checked_seat(self, seat: object) -> int:
        return whole_number("seat", seat, 0, self.config.players - 1)

    def legal_moves(self, seat: int) -> list[str]:
        if self.checked_seat(seat) not in self.to_move:
            return []
        return self.round.legal_moves(seat) if self.round.score is None else ["deal"]

    def play(self, seat: int, move: str) -> list[Step]:
        """Makes a move and returns what happened, or raises and changes nothing."""
        self._check_turn(seat, move)
        if self.round.score is not None:
            return self._deal_next(seat, move)
        if move.strip().lower() == "deal":
            raise IllegalMove(_UNFINISHED[self.spec.round_word], "no_deal")
        first_step = len(self.round.steps)
        played: Played = self.round.play(seat, move)
        self.history.append(MadeMove(seat, played.move, played.can_take_back, played.keeps_turn, first_step))
        self._settle()
        return self.round.steps[first_step:]

    def rewind(self, move_count: int) -> None:
        """Goes back to when only this many moves had been made, replaying from that round's deal."""
        while self._checkpoints[-1].move_count > move_count:
            self._checkpoints.pop()
        start, dealer = self._checkpoints[-1]
        finished = len(self._checkpoints) - 1
        kept = self.history[start:move_count]
        del self.history[start:], self.sheets[finished:]
        self.winners = []
        if finished:
            self.round = self._dealt(self.first_round + finished, dealer)
        else:
            self.round = self._first_round(self.position)
        self._settle()
        for turn in kept:
            self.play(turn.seat, turn.move)

    def view(self, seat: int | None) -> View:
        """What a seat has been able to see. None is an onlooker."""
        return {
            "game": self.spec.name,
            "rules": {k: list(v) if isinstance(v, list) else v for k, v in self.config.rules.items()},
            "seat": seat,
            "sides": self.config.sides,
            "round": self.round.number,
            "dealer": self.round.dealer,
            "to_move": list(self.to_move),
            "legal_moves": [] if seat is None else self.legal_moves(seat),
            "moves": [[turn.seat, turn.move] for turn in self.round_history],
            "hand_sizes": self.round.hand_sizes(),
            "scores": self.scores,
            "sheet": [itemised(sheet) for sheet in self.sheets],
            "winners": list(self.winners),
            **self.round.view(seat),
        }

    def _dealt(self, number: int, dealer: int | None) -> Round:
        dealt = self.spec.deal(self.config, number, dealer)
        dealt.totals = self.scores
        return dealt

    def _first_round(self, given: object) -> Round:
        if given is None:
            return self._dealt(1, None)
        position = Position(given, self.config)
        first = self.spec.from_position(self.config, position)
        first.totals = position.scores
        if not any(first.legal_moves(seat) for seat in first.to_move()):
            raise BadRecord("position", "leaves no legal move.")
        self.position = deepcopy(position.canonical)
        self._carried = position.scores
        return first

    def _check_turn(self, seat: int, move: object) -> None:
        self.checked_seat(seat)
        if not isinstance(move, str) or len(move) > _LONGEST_MOVE:
            why = msg("A move is a short line of text, not {given}.", given=typed(quoted(move)))
            raise IllegalMove(why, "bad_move")
        if self.winners:
            raise IllegalMove(GAME_OVER, "game_over")
        if len(self.history) >= MAX_MOVES:
            # Only endless ties come here. One more move would make a record that cannot be opened.
            raise IllegalMove(
                msg("This game has as many moves as can be saved. Start a new one."), "too_long"
            )
        if seat not in self.to_move:
            raise IllegalMove(NOT_YOUR_TURN, "not_your_turn")

    def _deal_next(self, seat: int, move: str) -> list[Step]:
        if move.strip().lower() != "deal":
            raise IllegalMove(_FINISHED[self.spec.round_word], "must_deal")
        self.history.append(MadeMove(seat, "deal", False, False, 0))
        self._checkpoints.append(_Checkpoint(len(self.history), seat))
        self.round = self._dealt(self.round.number + 1, seat)
        self._settle()
        return list(self.round.steps)

    def _settle(self) -> None:
        if self.round.score is not None:
            self.sheets.append(self.round.score)
            self.winners = self.spec.winners(self.config, self.round.number, self.scores)
