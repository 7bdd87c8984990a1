"""Prints TypeScript declarations for the bridge's requests and replies, from its Python signatures."""

import json
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from cardtable import bridge
from cardtable.bridge.page_data import FirstPages, PageData
from cardtable.core.words import Message
from cardtable.games.california_speed.session import RaceFacts
from cardtable.games.hand_and_foot.shapes import Answers, HandAndFootFacts, Rank
from cardtable.saves.preferences import Settings
from cardtable.sessions.lesson import LessonFacts
from cardtable.sessions.replay import ReplayFacts
from cardtable.tables.storage import TableSummary

#: What reaches the page without being named in an operation's signature.
_ALSO = (
    Answers,
    HandAndFootFacts,
    Rank,
    bridge.Failure,
    FirstPages,
    PageData,
    Settings,
    RaceFacts,
    LessonFacts,
    ReplayFacts,
    TableSummary,
)
_SIMPLE = {
    Message: 'import("../words/messages.js").Message',
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}


class Declarations:
    def __init__(self) -> None:
        self._named: dict[str, object] = {}
        self.interfaces: list[str] = []

    def spell(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if is_typeddict(hint):
            return self._declare(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.spell, parts))
        if origin is list:
            return f"Array<{self.spell(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin is dict and parts[0] is str:
            return f"Record<string, {self.spell(parts[1])}>"
        raise TypeError(f"{hint} cannot cross the bridge.")

    def operation(self, function: Callable[..., Any]) -> str:
        hints = get_type_hints(function)
        reply = self.spell(hints.pop("return"))
        return f"{{ request: {self._fields(hints)}; reply: {reply} }}"

    def _declare(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self._named:
            self._named[name] = shape
            fields = self._fields(get_type_hints(shape), shape.__optional_keys__)
            self.interfaces.append(f"export interface {name} {fields}")
        if self._named[name] is not shape:
            raise TypeError(f"Two types are called {name}.")
        return name

    def _fields(self, hints: dict[str, Any], optional: frozenset[str] = frozenset()) -> str:
        fields = [f"{name}{'?' * (name in optional)}: {self.spell(hint)};" for name, hint in hints.items()]
        return f"{{ {' '.join(fields)} }}"


def main() -> None:
    declared = Declarations()
    names = [name for names in bridge.OPERATIONS.values() for name in names]
    operations = [f"  {name}: {declared.operation(bridge.operation(name))};" for name in names]
    for shape in _ALSO:
        declared.spell(shape)
    print("// Written by tools/bridge_types.py, from the Python that says what each type means.")
    print(*declared.interfaces, "export interface Operations {", *operations, "}", sep="\n")


if __name__ == "__main__":
    main()
