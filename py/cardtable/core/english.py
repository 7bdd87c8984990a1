"""Puts a message into English, for the terminal and the Python API."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from cardtable.core.cards import label

#: The name of a seat whose person has not given one. Like a move, it is the same in every language.
YOU = "You"

_PLACE = re.compile(r"\{(\w+)\}")


def english(
    message: object, names: Sequence[str] = (), sides: Sequence[Sequence[int]] = (), *, opens: bool = True
) -> str:
    """`names` has each seat's name and `sides` each side's seats. `opens` is whether it begins a sentence."""

    def names_in(place: Mapping[str, Any]) -> list[str]:
        if "company" in place:
            return sorted((names[seat] for seat in place["company"]), key=lambda name: name != YOU)
        return [names[seat] for seat in ([place["player"]] if "player" in place else sides[place["side"]])]

    def worded(given: Any, opens: bool) -> str:
        match given:
            case str():
                return given
            case int() | float():
                return f"{given:,}"
            case {"text": _}:
                return filled(given, opens)
            case {"card": code}:
                return label(code)
            case {"person": name}:
                return str(name)
            case {"decimal": number, "decimals": decimals}:
                return f"{number:,.{decimals}f}"
            case {"percent": share}:
                return f"{share:.0%}"
            case {"clock": milliseconds}:
                return _clock_time(milliseconds)
            case {"player": _} | {"side": _} | {"company": _}:
                ours = [(name, name == YOU and (n or not opens)) for n, name in enumerate(names_in(given))]
                return joined([name.lower() if is_lower else name for name, is_lower in ours])
            case {"all": items} | {"either": items}:
                parts = [worded(item, opens and not n) for n, item in enumerate(items)]
                return joined(parts, "and" if "all" in given else "or")
            case {"row": items}:
                return " ".join(worded(item, opens) for item in items)
            case {"capitalised": inner}:
                text = worded(inner, True)
                return text[:1].upper() + text[1:]
        return str(given["typed"])

    def filled(given: Mapping[str, Any], opens: bool) -> str:
        places = given.get("places", {})
        for name, instead in given.get("you", {}).items():
            named = names_in(places[name])
            if named[0] == YOU and (len(named) == 1 or "company" in places[name]):
                return filled({**instead, "places": places | instead.get("places", {})}, opens)
        text: str = given["plural"] if "plural" in given and abs(places["count"]) != 1 else given["text"]

        def place(found: re.Match[str]) -> str:
            before = text[: found.start()]
            return worded(places[found[1]], before.endswith((". ", "! ", "? ")) if before else opens)

        return _PLACE.sub(place, text)

    return worded(message, opens)


def _clock_time(milliseconds: float) -> str:
    minutes, seconds = divmod(int(milliseconds / 1000 + 0.5), 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def joined(items: Sequence[str], last: str = "and") -> str:
    """
    >>> joined(["a", "b", "c"])
    'a, b and c'
    """
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
