"""What can be done at the set-up form. Each change is answered with the form, and with what to store."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, NotRequired, TypedDict

from cardtable.core.errors import BadRecord
from cardtable.core.match import checked_players, make_config
from cardtable.core.spec import GameSpec
from cardtable.core.words import Message, msg, typed
from cardtable.sessions.seats import ChosenSeat
from cardtable.setup import kept
from cardtable.setup.draft import Draft, DraftState, RuleSet
from cardtable.setup.form import Form, form_of
from cardtable.setup.search import matching
from cardtable.setup.setups import (
    NEWCOMERS_LEVEL,
    Remembered,
    Setup,
    as_stored,
    check_setup,
    last_setup,
    solo_setup,
)

ChangeKind = Literal[
    "open",
    "choose",
    "rule",
    "search",
    "list_changes",
    "players",
    "name",
    "level",
    "open_hands",
    "extra",
    "keep",
    "rename",
    "forget",
    "learn",
    "start",
    # Only at a table.
    "sitter",
    "partners",
]


class Change(TypedDict):
    """`Editor.apply` shows what each kind takes."""

    kind: ChangeKind
    #: Which option, seat or kept set it is about.
    key: NotRequired[str | int]
    value: NotRequired[Any]


class Clash(TypedDict):
    """Nothing was kept, since other rules have that name. The player may replace them or keep both."""

    name: str
    free_name: str


class Answer(TypedDict):
    form: Form
    #: None for what stays as it is.
    store: Remembered
    confirmation: Message | None
    clash: Clash | None


def answer(spec: GameSpec, remembered: Remembered, state: DraftState | None, change: Change) -> Answer:
    """Raises BadRecord, and changes nothing, for a bad link or a name that will not do."""
    editor = Editor(spec, remembered, state)
    confirmation = editor.apply(change)
    return {
        "form": form_of(editor.draft),
        "store": editor.store,
        "confirmation": confirmation,
        "clash": editor.clash,
    }


class Editor:
    def __init__(self, spec: GameSpec, remembered: Remembered, state: DraftState | None) -> None:
        self._spec = spec
        self._remembered = remembered
        self.draft = Draft(spec, remembered, state)
        self.store = Remembered(setup=None, kept=None)
        self.clash: Clash | None = None

    def apply(self, change: Change) -> Message | None:
        """Gives any words that confirm it."""
        draft, setup = self.draft, self.draft.setup
        match change["kind"], change.get("key"), change.get("value"):
            case "open", _, {"query": query, "inviter": inviter}:
                if query:
                    draft.open_link(query)
                if inviter is not None and self._spec.has["turns"]:
                    draft.invite_others(inviter)
            case "choose", _, str(id):
                draft.choose(id)
            case "rule", name, value:
                draft.set_rule(name, value)
            case "search", _, {"typed": str(text), "wording": wording}:
                draft.state["search"] = {"typed": text, "found": matching(text, wording)} if text else None
            case "list_changes", _, _:
                draft.state["search"] = {"typed": "", "found": draft.changed_options()}
            case "players", _, count:
                draft.resize(checked_players(self._spec, count))
            case "name", int(seat), str(name):
                self._seat(seat)["name"] = name
            case "level", int(seat), level:
                self._seat(seat)["level"] = level
            case "open_hands", _, bool(is_on):
                setup["open_hands"] = is_on
            case "extra", str(key), value:
                setup["extra"] = {**setup["extra"], key: value}
            case "keep", _, {"name": name, "labels": labels, "if_taken": if_taken}:
                return self._keep(_checked_name(name, labels), if_taken)
            case "rename", str(old), {"name": name, "labels": labels}:
                return self._rename(old, _checked_name(name, labels, [n for n in draft.kept if n != old]))
            case "forget", str(name), _:
                self._follow(name, "", kept.without(self._remembered["kept"], name))
                return msg("“{name}” is forgotten.", name=typed(name))
            case "learn", _, _:
                self._leave_for_lesson()
            case "start", _, _:
                draft.state["has_tried_to_start"] = True
                with suppress(BadRecord):
                    check_setup(self._spec, setup)
                    self._remember(setup)
            case _:
                raise ValueError(f"The form has no change like {change}.")
        return None

    def _seat(self, number: int) -> ChosenSeat:
        """One that was in sight when it was changed may have become a spare since."""
        return [*self.draft.setup["seats"], *self.draft.state["spare_seats"]][number]

    def _check_rules(self) -> None:
        make_config(self._spec, self.draft.players, "", self.draft.rules)

    def _remember(self, setup: Setup) -> None:
        """Play needs someone to play, which the form may lack for now."""
        seats = list(setup["seats"])
        if all(seat["level"] for seat in seats):
            seats[0] = {"name": "", "level": None}
        self.store["setup"] = as_stored(self._spec, {**setup, "seats": seats})

    def _leave_for_lesson(self) -> None:
        """The lesson ends in a real game, under the last set-up, so what was sent or chosen must be that."""
        setup, untouched = self.draft.setup, solo_setup(self._spec)
        if setup == untouched:
            return
        seats = setup["seats"]
        if all(seat in untouched["seats"] for seat in seats):
            seats = [
                {**seat, "level": seat["level"] and (self._spec.first_level or NEWCOMERS_LEVEL)}
                for seat in seats
            ]
        with suppress(BadRecord):
            self._check_rules()
            self._remember({**setup, "seats": seats})

    def _keep(self, name: str, if_taken: Literal["ask", "replace", "both"]) -> Message | None:
        draft = self.draft
        self._check_rules()
        free = kept.free_name(draft.kept, name, draft.rules)
        if free != name and if_taken == "ask":
            self.clash = {"name": name, "free_name": free}
            return None
        name = free if if_taken == "both" else name
        if draft.current().kind == "sent":
            draft.state["sent"] = None
        self._store_kept(
            [*kept.without(self._remembered["kept"], name), {"name": name, "rules": draft.rules}]
        )
        draft.choose(RuleSet("kept", name, draft.rules).id)
        self._remember(draft.setup)
        return msg("Kept as “{name}”. Play now uses these rules.", name=typed(name))

    def _rename(self, old: str, new: str) -> Message:
        self._follow(old, new, kept.renamed(self._remembered["kept"], old, new))
        return msg("Renamed to “{name}”.", name=typed(new))

    def _follow(self, old: str, new: str, stored: list[Any]) -> None:
        """The draft and the last set-up follow a kept set to its new name, which is empty if it has gone."""
        draft, last = self.draft, last_setup(self._spec, self._remembered)
        # Rules that were sent and played may have the name of others that are kept.
        if last and last["rules_name"] == old and not Draft(self._spec, self._remembered).state["sent"]:
            self._remember({**last, "rules_name": new})
        if draft.state["chosen"] == RuleSet("kept", old, {}).id:
            draft.state["chosen"] = RuleSet("kept", new, {}).id
        self._store_kept(stored)
        draft.set_rules(draft.rules)

    def _store_kept(self, stored: list[Any]) -> None:
        self.store["kept"] = stored
        self.draft.kept = kept.read_kept(self._spec, stored)


def _checked_name(given: str, labels: Sequence[str], taken: Sequence[str] = ()) -> str:
    """`labels` are what the list calls the rules that have no family's name, in the player's language."""
    name = kept.tidy_rules_name(given)
    if not name:
        raise BadRecord("name", "is missing.", msg("Type a name first."))
    if name in taken or name.casefold() in map(str.casefold, labels):
        raise BadRecord("name", "is in use.", msg("That name is in the list already. Choose another."))
    return name
