"""A language's .po file: starting it, keeping it up to date, and compiling it for the page."""

import gettext
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from tools.words import TEMPLATE, WordsError, places
from tools.words.template import ABOUT, FORMATS, NAME, SERVES

#: Enough to meet every plural form of every language.
_COUNTS = [*range(200), 1_000_000]


def read(file: Path) -> Catalog:
    try:
        with file.open("rb") as opened:
            return read_po(opened, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise WordsError(f"{file.name} cannot be read: {error}") from None


def write(file: Path, catalogue: Catalog) -> None:
    with file.open("wb") as opened:
        write_po(opened, catalogue, width=0, include_lineno=False, ignore_obsolete=True)


def updated(file: Path) -> Catalog:
    """With the template's messages. A reworded one keeps its translation, marked fuzzy and so not used."""
    catalogue = read(file) if file.exists() else Catalog(_locale(file), project="Card Table", fuzzy=False)
    catalogue.header_comment = catalogue.header_comment if file.exists() else "# See docs/languages.md."
    catalogue.update(read(TEMPLATE), update_creation_date=False)
    return catalogue


def compiled(file: Path) -> dict[str, Any]:
    """The language's `name`, the browser languages that it `serves`, and the page's `Catalogue` of it."""
    locale, translation = _locale(file), read(file)
    code = file.stem.replace("_", "-")
    form_of = gettext.c2py(translation.plural_expr)
    about, messages, faults, missing = {}, {}, [], 0
    for english in read(TEMPLATE):
        if not english.id:
            continue
        text = english.id if isinstance(english.id, str) else english.id[0]
        message = translation.get(text, english.context)
        if not message or message.fuzzy or not message.string or not all(message.string):
            missing += english.context != ABOUT
        elif english.context == ABOUT:
            about[text] = str(message.string)
        elif _has_its_places(english, message, [form_of(count) for count in _COUNTS]):
            messages[f"{english.context}\x04{text}" if english.context else text] = message.string
        else:
            faults.append(f"{file.name}: {message.string!r} does not have the places of {english.id!r}.")
    if faults:
        raise WordsError("\n".join(faults))
    return {
        "name": about.get(NAME, locale.display_name),
        "serves": [code.lower(), *about.get(SERVES, "").lower().replace(",", " ").split()],
        "missing": missing,
        "catalogue": {
            "language": code,
            "formats": about.get(FORMATS, code),
            **({"months": _months(locale)} if FORMATS in about else {}),
            "forms": {locale.plural_form(count): form_of(count) for count in reversed(_COUNTS)},
            "messages": messages,
        },
    }


def _months(locale: Locale) -> dict[str, list[str]]:
    """A language that borrows another's formats still has its own names for the months."""
    kinds = {"long": ("format", "wide"), "short": ("format", "abbreviated"), "alone": ("stand-alone", "wide")}
    return {
        kind: [locale.months[use][width][month] for month in range(1, 13)]
        for kind, (use, width) in kinds.items()
    }


def _has_its_places(english: Message, message: Message, form_by_count: list[int]) -> bool:
    """A form that only ever stands for 1 may have the singular's places. Every other needs the plural's."""
    given = message.string
    if isinstance(english.id, str):
        return isinstance(given, str) and places(given) == places(english.id)
    if not isinstance(given, list | tuple) or len(given) <= max(form_by_count):
        return False
    one, many = map(places, english.id)
    only_for_one = form_by_count[1] if form_by_count.count(form_by_count[1]) == 1 else None
    return all(
        places(text) == many or (form == only_for_one and places(text) == one)
        for form, text in enumerate(given)
    )


def _locale(file: Path) -> Locale:
    try:
        return Locale.parse(file.stem)
    except (UnknownLocaleError, ValueError):
        raise WordsError(f"{file.stem} is not the code of a language, such as de or pt_BR.") from None
