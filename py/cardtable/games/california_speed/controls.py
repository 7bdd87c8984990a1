"""How players choose a race's terms: in the set-up form, while it is paused and after a game."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardtable.core.controls import Control, ExtraForm, control
from cardtable.core.words import Message, decimal, msg, player
from cardtable.games.california_speed import pacing
from cardtable.games.california_speed.round import SEATS
from cardtable.games.california_speed.terms import Terms, read_terms


def seconds(milliseconds: float, decimals: int = 1) -> Message:
    return msg("{seconds} s", seconds=decimal(milliseconds / 1000, decimals))


def aids(terms: Terms, has_bot: bool) -> list[Control]:
    aid = control("aid", terms["aid"], msg("Light up the matches"), msg("For learners. Counts as assisted."))
    help = msg("Take your time: the bot sits out.")
    return [aid, control("practice", terms["practice"], msg("Practice"), help)] if has_bot else [aid]


def next_wait(terms: Terms, last_ms: int) -> Control:
    label = msg("Next wait for {player}", player=player(terms["parent"]))
    help = msg("It was {time}, and is tuned after each game to keep things close.", time=seconds(last_ms))
    return _wait(terms, label, help)


def extra_form(levels: Sequence[str | None], extra: Mapping[str, Any]) -> ExtraForm:
    bots = [pacing.level_number(level) for level in levels if level and level in pacing.LEVEL_LABELS]
    terms = read_terms(extra, has_bot=bool(bots))
    form = _against_a_bot(terms, min(bots)) if bots else _between_people(terms)
    form["controls"] += aids(terms, has_bot=bool(bots))
    return form


def _against_a_bot(terms: Terms, level: int) -> ExtraForm:
    note = msg(
        "At level {level} of {levels}, the bot spots a match in about {time}.",
        level=level,
        levels=len(pacing.LEVELS),
        time=seconds(pacing.spotting_ms(level)),
    )
    help = msg("It speeds up after you win and slows down after you lose.")
    follow = control("follow", terms["follow"], msg("The bot keeps pace with you"), help)
    return {"note": note, "controls": [follow]}


def _between_people(terms: Terms) -> ExtraForm:
    note = msg("Sit at opposite ends and tap your own half of a pile, or share the keyboard.")
    help = msg("The quicker player must wait before each new match. The other loses nothing for a wrong tap.")
    controls = [control("family", terms["family"], msg("Parent and child"), help)]
    if terms["family"]:
        seats = [(seat, player(seat)) for seat in SEATS]
        controls += [
            control("parent", terms["parent"], msg("Who waits?"), msg("The quicker one."), seats),
            _wait(terms, msg("For how long?"), msg("It is tuned after each game.")),
        ]
    return {"note": note, "controls": controls}


def _wait(terms: Terms, label: Message, help: Message) -> Control:
    waits = range(0, pacing.LONGEST_WAIT_MS + 1, pacing.WAIT_STEP_MS)
    return control("wait_ms", terms["wait_ms"], label, help, [(wait, seconds(wait)) for wait in waits])
