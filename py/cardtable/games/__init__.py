"""The registry of games."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from cardtable.core.english import joined
from cardtable.core.errors import BadRecord, quoted
from cardtable.core.spec import GameSpec

_NAMES = ("zandari", "hand-and-foot", "california-speed")


class _Games(Mapping[str, GameSpec]):
    """A game is imported when it is first asked for, since most visits play only one."""

    def __getitem__(self, name: str) -> GameSpec:
        if name not in _NAMES:
            raise KeyError(name)
        spec: GameSpec = import_module(f"{__name__}.{name.replace('-', '_')}").SPEC
        return spec

    def __contains__(self, name: object) -> bool:
        return name in _NAMES

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


GAMES = _Games()


def find_game(name: object) -> GameSpec:
    if not isinstance(name, str) or name not in GAMES:
        raise BadRecord("game", f"must be {joined(list(GAMES), 'or')}, not {quoted(name)}.")
    return GAMES[name]
