"""What is said at a table, and the notices of what is done there. Both are sent as codes."""

from typing import Literal, TypedDict

from cardtable.core.words import Message, msg, plural, typed
from cardtable.games import GAMES
from cardtable.tables.membership import refusal
from cardtable.tables.pages import NOTICES, TALK
from cardtable.tables.people import one_line
from cardtable.tables.replica import ARRIVALS
from cardtable.tables.rows import Remark
from cardtable.tables.table import Table

LONGEST_REMARK = 120
_FRESH_MS = 20_000

PHRASES = {
    "hello": msg("Hello, everyone!"),
    "well_played": msg("Well played!"),
    "oh_no": msg("Oh no!"),
    "thanks": msg("Thank you!"),
    "moment": msg("Back in a moment."),
    "again": msg("Another game?"),
    "call": msg("Shall we call?"),
    "goodbye": msg("Goodbye for now."),
}

RemarkKind = Literal["phrase", "text", "nudge"]


class Said(TypedDict):
    id: str
    at: int
    #: Whose words they are; empty if the words say so themselves.
    name: str
    words: Message
    is_ours: bool
    #: A nudge is news only to its person, and only until they move.
    is_new: bool
    #: Whether it was said a moment ago.
    is_fresh: bool
    #: Whether it is a nudge for someone at this device.
    calls_us: bool


def say(table: Table, by: str, kind: RemarkKind, text: str) -> None:
    """`text` is a phrase's code, the words that were typed, or the person to nudge."""
    by, text = by if by in table.own_people else table.speaker, one_line(text)
    if len(text) > LONGEST_REMARK:
        raise refusal(
            plural(
                "A message has at most {count} letter.",
                "A message has at most {count} letters.",
                LONGEST_REMARK,
            )
        )
    # A second tap says nothing new.
    is_repeat = any(
        (remark.by, remark.kind, remark.text) == (by, kind, text) and table.now - remark.at < _FRESH_MS
        for remark in table[TALK].rows[-1:]
    )
    if text and not is_repeat:
        table.remark(TALK, by, kind, text)
        table.mark_used()


def is_nudged(table: Table, person: str) -> bool:
    """Whether anyone has nudged them a moment ago."""
    return any(
        (remark.kind, remark.text) == ("nudge", person) and table.now - remark.at < _FRESH_MS
        for remark in table[TALK].rows
    )


def talk(table: Table) -> list[Said]:
    return [_said(table, remark, words) for remark in table[TALK].rows if (words := _spoken(table, remark))]


def notices(table: Table) -> list[Said]:
    """It is no news that someone has come, once a game with them and someone here has started since."""
    games = (game for game in table.games.values() if game.is_on and game.own_seats)
    company = {place.person: game.started for game in games for place in game.seating.places}
    told: list[Said] = []
    for remark in table[NOTICES].rows:
        if words := _notice(table, remark):
            said = _said(table, remark, words)
            is_known = remark.kind in ARRIVALS and remark.at <= company.get(table.roster.real(remark.text), 0)
            told.append({**said, "name": "", "is_new": said["is_new"] and not is_known})
    return told


def _said(table: Table, remark: Remark, words: Message) -> Said:
    is_ours, is_nudge = remark.device == table.member.device, remark.kind == "nudge"
    calls_us = is_nudge and table.roster.real(remark.text) in table.own_people
    return {
        "id": remark.id,
        "at": remark.at,
        "name": "" if is_nudge else table.roster.name(remark.by),
        "words": words,
        "is_ours": is_ours,
        "is_new": not is_ours and remark.id not in table.seen and calls_us == is_nudge,
        "is_fresh": table.now - remark.at < _FRESH_MS,
        "calls_us": calls_us,
    }


def _spoken(table: Table, remark: Remark) -> Message | None:
    """None for what only a newer version can put into words."""
    if remark.kind == "nudge":
        name, by = (typed(table.roster.name(id)) for id in (remark.text, remark.by))
        return msg("{by} says that it is your turn, {name}.", by=by, name=name)
    if remark.kind == "text":
        return typed(one_line(remark.text)[:LONGEST_REMARK])
    return PHRASES.get(remark.text) if remark.kind == "phrase" else None


def _notice(table: Table, remark: Remark) -> Message | None:
    about, _, rest = remark.text.partition(" ")
    by, name, other = typed(table.roster.name(remark.by)), typed(table.roster.name(about)), typed(rest)
    listing = table.ledger.get(about)
    game = GAMES[listing.game].title if listing and listing.game in GAMES else typed("?")
    match remark.kind:
        case "added":
            return msg("{by} added {name} to the table.", by=by, name=name)
        case "joined":
            return msg("{name} has joined the table.", name=name)
        case "device":
            return msg("{name} is now playing on another device too.", name=name)
        case "renamed":
            return msg("{old} is now called {name}.", old=other, name=name)
        case "retired":
            return msg("{by} marked {name} as no longer playing.", by=by, name=name)
        case "unretired":
            return msg("{name} is playing again.", name=name)
        case "merged":
            return msg("{by} says that {other} and {name} are one person.", by=by, other=other, name=name)
        case "separated":
            return msg("{by} says that {other} and {name} are two people.", by=by, other=other, name=name)
        case "rules":
            return msg("{by} changed the rules that the table keeps.", by=by)
        case "named":
            return msg("{by} gave the table a new name.", by=by)
        case "call":
            return msg("{by} changed the link to the call.", by=by)
        case "moved":
            return msg("{by} moved the table to this link.", by=by)
        case "free":
            return msg("{by} freed {name}'s seat.", by=by, name=name)
        case "swap":
            return msg("{by} moved {name} to another seat.", by=by, name=name)
        case "took_over":
            return msg("{name} has taken over from a bot.", name=name)
        case "stand_in":
            return msg("{by} let a bot play for {name} in this game.", by=by, name=name)
        case "back":
            return msg("{name} is back.", name=name)
        case "aside":
            return msg("{by} put a game of {game} aside.", by=by, game=game)
        case "resumed":
            return msg("{by} took up a game of {game} again.", by=by, game=game)
        case "struck":
            return msg("{by} struck out a result of {game}.", by=by, game=game)
        case "scored":
            return msg("{by} added a game of {game} from a score pad.", by=by, game=game)
        case "corrected":
            return msg("{by} corrected a game of {game} from a score pad.", by=by, game=game)
        case "counted":
            return msg("{by} let a result of {game} count again.", by=by, game=game)
    return None
