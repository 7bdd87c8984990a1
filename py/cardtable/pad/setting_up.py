"""The set-up form for a pad. Every seat is a person's, and it remembers its own last players and rules."""

from cardtable.core.match import checked_players
from cardtable.core.options import literal
from cardtable.core.spec import GameSpec
from cardtable.core.words import msg, typed
from cardtable.pad.record import scorer_of
from cardtable.setup import changes
from cardtable.setup.changes import Answer, Change, Editor
from cardtable.setup.draft import Draft, DraftState
from cardtable.setup.form import form_of
from cardtable.setup.setups import Remembered, StoredSetup


class PadAnswer(Answer):
    #: To store as the pad's last set-up; None if that stays as it is.
    last: StoredSetup | None


def answer(
    spec: GameSpec, device: Remembered, last: object, state: DraftState | None, change: Change
) -> PadAnswer:
    """The first pad begins at the rules that were last played on this device."""
    scorer_of(spec)
    editor = Editor(spec, Remembered(setup=last or device["setup"], kept=device["kept"]), state)
    draft = editor.draft
    _seat_people(draft)
    confirmation = editor.apply(change)
    match change:
        case {"kind": "open", "value": {"query": {"players": players} as query}}:
            # A link's rules may have been fitted to the last players, but here it is for so many.
            draft.resize(checked_players(spec, literal(players)))
            draft.open_link(query)
        case {"kind": "keep"} if confirmation:
            confirmation = msg("Kept as “{name}”.", name=typed(draft.setup["rules_name"]))
    _seat_people(draft)
    store = Remembered(setup=None, kept=editor.store["kept"])
    if change["kind"] in ("rename", "forget"):
        store = changes.answer(spec, device, None, change)["store"]
    return {
        "form": form_of(draft),
        "store": store,
        "last": editor.store["setup"],
        "confirmation": confirmation,
        "clash": editor.clash,
    }


def _seat_people(draft: Draft) -> None:
    for seat in draft.setup["seats"]:
        if seat["level"]:
            seat.update({"name": "", "level": None})
