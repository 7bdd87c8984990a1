"""Reads a position: given cards to start from, instead of a deal."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from cardtable.core.cards import label, read_card
from cardtable.core.errors import BadRecord, quoted, whole_number
from cardtable.core.round import MatchConfig

_LAST_ROUND = 10_000
_HIGHEST_SCORE = 1_000_000


class Position:
    """Hands out a position's keys one at a time, checked, and remembers their canonical spelling."""

    def __init__(self, given: object, config: MatchConfig) -> None:
        if not isinstance(given, Mapping):
            raise BadRecord("position", f"must be an object, not {quoted(given)}.")
        self._given = given
        self._asked: list[str] = []
        self._named: Counter[str] = Counter()
        self.canonical: dict[str, Any] = {}

        last_seat = config.players - 1
        self.dealer = self.number("dealer", 0, last_seat, default=last_seat)
        self.turn = self.number("turn", 0, last_seat, default=config.left_of(self.dealer))
        self.round = self.number("round", 1, _LAST_ROUND, default=1)
        self.scores = self._scores(config.side_count)

    def number(self, key: str, lowest: int, highest: int, default: int) -> int:
        value = self.optional_number(key, lowest, highest)
        return default if value is None else value

    def optional_number(self, key: str, lowest: int, highest: int) -> int | None:
        value = self._take(key)
        if value is None:
            return None
        number = self.canonical[key] = whole_number(f"position.{key}", value, lowest, highest)
        return number

    def flag(self, key: str) -> bool:
        value = self._take(key)
        if value is None:
            return False
        if not isinstance(value, bool):
            raise self.refusal(key, f"must be true or false, not {quoted(value)}.")
        self.canonical[key] = value
        return value

    def cards(self, key: str) -> list[str]:
        value = self._take(key)
        if value is None:
            return []
        self.canonical[key] = self._cards(key, value)
        return list(self.canonical[key])

    def card_lists(self, key: str, count: int, *, required: bool = False) -> list[list[str]]:
        """One list of cards for each of `count` seats, sides or piles."""
        value = self._take(key)
        if value is None:
            if required:
                raise self.refusal(key, "is missing.")
            return [[] for _ in range(count)]
        self.canonical[key] = [self._cards(key, cards) for cards in self._list(key, value, count)]
        return [list(cards) for cards in self.canonical[key]]

    def card_groups(self, key: str, count: int) -> list[list[list[str]]]:
        """Any number of lists of cards for each of `count` sides."""
        value = self._take(key)
        if value is None:
            return [[] for _ in range(count)]
        self.canonical[key] = [
            [self._cards(key, cards) for cards in self._list(key, groups)]
            for groups in self._list(key, value, count)
        ]
        return [[list(cards) for cards in groups] for groups in self.canonical[key]]

    def check_against(self, deck: Iterable[str]) -> None:
        """Call after reading every key: refuses unknown keys and cards that the deck cannot supply."""
        for key in self._given:
            if key not in self._asked:
                raise BadRecord("position", f"has no key {quoted(key)}. It takes {', '.join(self._asked)}.")
        available = Counter(deck)
        for card, copies in self._named.items():
            if copies > available[card]:
                problem = f"has {copies} of the {label(card)}, but this game has {available[card]}."
                raise BadRecord("position", problem)

    def refusal(self, key: str, problem: str) -> BadRecord:
        return BadRecord(f"position.{key}", problem)

    def _take(self, key: str) -> object:
        self._asked.append(key)
        return self._given.get(key)

    def _scores(self, sides: int) -> list[int]:
        value = self._take("scores")
        if value is None:
            return [0] * sides
        self.canonical["scores"] = [
            whole_number("position.scores", score, -_HIGHEST_SCORE, _HIGHEST_SCORE)
            for score in self._list("scores", value, sides)
        ]
        return list(self.canonical["scores"])

    def _list(self, key: str, value: object, length: int | None = None) -> list[object]:
        if not isinstance(value, list | tuple):
            raise self.refusal(key, f"needs a list where it has {quoted(value)}.")
        if length is not None and len(value) != length:
            raise self.refusal(key, f"must have {length} entries, not {len(value)}.")
        return list(value)

    def _cards(self, key: str, value: object) -> list[str]:
        cards = []
        for text in self._list(key, value):
            card = read_card(text) if isinstance(text, str) else None
            if card is None:
                raise self.refusal(key, f"{quoted(text)} is not a card.")
            cards.append(card)
        self._named.update(cards)
        return cards
