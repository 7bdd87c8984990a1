"""A set-up while it is being changed. Trying another preset or another size of table loses nothing."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypedDict

from cardtable.core.errors import BadRecord
from cardtable.core.options import Numbers, Rules, applying, complete_rules, differences, find_option
from cardtable.core.presets import nearest_preset
from cardtable.core.spec import USUAL_LEVEL, GameSpec
from cardtable.sessions.seats import INVITED, ChosenSeat
from cardtable.setup.kept import NamedRules, read_kept, tidy_rules_name
from cardtable.setup.links import read_deal
from cardtable.setup.search import Search
from cardtable.setup.setups import Remembered, Setup, check_setup, invites_anyone, last_setup, solo_setup

#: Links that are still about give this name to rules that had none.
_NO_NAME = "House rules"

#: "device" is for this device's own, where the kept ones are a table's.
SetKind = Literal["sent", "kept", "device", "preset", "custom"]


class RuleSet(NamedTuple):
    """Rules that can be chosen. Two may have the same values, and a family's may have a preset's name."""

    kind: SetKind
    #: Empty for the custom rules, and for those that were sent without one.
    name: str
    rules: Rules

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.name}"

    @property
    def family_name(self) -> str:
        return "" if self.kind == "preset" else self.name


class DraftState(TypedDict):
    """The page holds this between changes, so that a worker which dies loses nothing."""

    setup: Setup
    #: What came in a link, until it is kept.
    sent: NamedRules | None
    #: The latest rules that were none of the other sets.
    custom: Rules | None
    #: The id of the set that was last chosen, changed since or not.
    chosen: str | None
    #: Those that a smaller table has no room for.
    spare_seats: list[ChosenSeat]
    #: Options that were objected to. They stay in sight, so that putting one right does not take it away.
    refused: list[str]
    has_tried_to_start: bool
    search: Search | None


class Draft:
    def __init__(self, spec: GameSpec, remembered: Remembered, state: DraftState | None = None) -> None:
        """Without a state, it begins at the last set-up."""
        self.spec = spec
        self.kept = read_kept(spec, remembered["kept"])
        self.on_device: dict[str, Rules] = {}
        self.state: DraftState = state or {
            "setup": last_setup(spec, remembered) or solo_setup(spec),
            "sent": None,
            "custom": None,
            "chosen": None,
            "spare_seats": [],
            "refused": [],
            "has_tried_to_start": False,
            "search": None,
        }
        self.setup = self.state["setup"]
        if state:
            return
        if name := self.setup["rules_name"]:
            self._receive(name, self.rules, may_differ_idly=True)
        else:
            presets = (each for each in self._listed() if each.kind == "preset" and self.plays_as(each.rules))
            self.state["chosen"] = next((each.id for each in presets), None)
            self.set_rules(self.rules)

    @property
    def rules(self) -> Rules:
        return self.setup["rules"]

    @property
    def players(self) -> int:
        return len(self.setup["seats"])

    def _listed(self) -> list[RuleSet]:
        """What was sent, the family's own from the newest, the defaults, the common game and the rest."""
        sent, (defaults, *others) = self.state["sent"], self.spec.presets
        presets = [defaults, *sorted(others, key=lambda preset: not preset.common)]
        return [
            *([RuleSet("sent", sent["name"], sent["rules"])] if sent else []),
            *(RuleSet("kept", name, rules) for name, rules in reversed(self.kept.items())),
            *(
                RuleSet("device", name, rules)
                for name, rules in reversed(self.on_device.items())
                if self.kept.get(name) != rules
            ),
            *(RuleSet("preset", preset.name, preset.rules_for(self.players)) for preset in presets),
        ]

    def sets(self) -> list[RuleSet]:
        """Ends with the custom rules, unless they come to one of the others."""
        listed, custom = self._listed(), self.state["custom"]
        if custom and not any(self.plays_as(each.rules, custom) for each in listed):
            listed.append(RuleSet("custom", "", custom))
        return listed

    def current(self) -> RuleSet:
        """The set that the rules are now."""
        matching = [each for each in self._listed() if self.plays_as(each.rules)]
        chosen = [each for each in matching if each.id == self.state["chosen"]]
        return next(iter(chosen + matching), RuleSet("custom", "", self.rules))

    def suggested_name(self) -> str:
        """That of the family's set which the rules are, or were before they were changed."""
        chosen = (each.family_name for each in self._listed() if each.id == self.state["chosen"])
        return self.setup["rules_name"] or next(chosen, "")

    def plays_as(self, others: Rules, rules: Rules | None = None) -> bool:
        """Whether they come to the same game at this table as the rules, which are the draft's by default."""
        rules = rules or self.rules
        return not differences(applying(self.spec.options, rules, self.players), rules, others)

    def set_rules(self, rules: Rules) -> None:
        self.setup["rules"] = complete_rules(self.spec.options, rules)
        current = self.current()
        self.setup["rules_name"] = current.family_name
        if current.kind == "custom":
            self.state["custom"] = self.rules

    def set_rule(self, name: object, value: object) -> None:
        option = find_option(self.spec.options, name)
        before = self.rules[option.name]
        changed = {option.name: option.from_form(value, before)}
        if isinstance(option, Numbers) and option.sets_rounds and len(changed[option.name]) < len(before):
            changed |= self._cut_to(len(changed[option.name]))
        self.set_rules(self.rules | changed)

    def _cut_to(self, rounds: int) -> Rules:
        """The rules that change by round, for a game of this many."""
        values = {option.name: self.rules[option.name] for option in self.spec.options if option.by_round}
        return {name: value[:rounds] for name, value in values.items() if isinstance(value, list)}

    def changed_options(self) -> list[str]:
        """Those that the summary names: they differ from the nearest preset."""
        nearest = nearest_preset(self.spec.presets, self.spec.options, self.rules, self.players)
        return [option.name for option in nearest.changes]

    def choose(self, id: str) -> None:
        """Nothing happens if the set has gone, as it may have in another tab."""
        for each in self.sets():
            if each.id == id:
                self.state["refused"] = []
                if each.kind != "custom":
                    self.state["chosen"] = id
                self.set_rules(each.rules)

    def resize(self, players: int) -> None:
        """A family's own rules stay as they are, and others follow their preset."""
        is_own = self.current().kind in ("sent", "kept", "device")
        rules = self.rules if is_own else self._resized(self.rules, players)
        if custom := self.state["custom"]:
            self.state["custom"] = self._resized(custom, players)
        level = INVITED if invites_anyone(self.setup["seats"]) else USUAL_LEVEL
        seats = self.setup["seats"] + self.state["spare_seats"]
        seats += [{"name": "", "level": level} for _ in range(len(seats), players)]
        self.setup["seats"], self.state["spare_seats"] = seats[:players], seats[players:]
        self.set_rules(rules)

    def _resized(self, rules: Rules, players: int) -> Rules:
        options = self.spec.options
        preset = nearest_preset(self.spec.presets, options, rules, self.players).preset
        own = {
            each.name: rules[each.name]
            for each in differences(options, rules, preset.rules_for(self.players))
        }
        return complete_rules(options, preset.rules_for(players) | own)

    def invite_others(self, own_name: str) -> None:
        seats = self.setup["seats"]
        own = next((number for number, seat in enumerate(seats) if seat["level"] is None), 0)
        self.setup["seats"] = [{"name": "", "level": INVITED} for _ in seats]
        self.setup["seats"][own] = {"name": own_name or seats[own]["name"], "level": None}

    def open_link(self, query: Mapping[str, str]) -> None:
        """Takes a link's rules. A table of named players keeps its size, if the rules can be played at it."""
        rest = dict(query)
        name = tidy_rules_name(rest.pop("name", ""))
        deal = read_deal(self.spec, rest)
        rules, players = deal["rules"], deal["players"]
        wants_to_stay = "players" not in query or any(seat["name"].strip() for seat in self.setup["seats"])
        if not (wants_to_stay and self._can_play(rules)):
            self.resize(players)
        if name and name != _NO_NAME:
            self._receive(name, rules)
        elif preset := nearest_preset(self.spec.presets, self.spec.options, rules, players).exact_name:
            self.choose(RuleSet("preset", preset, rules).id)
        else:
            self._receive("", rules)

    def _can_play(self, rules: Rules) -> bool:
        try:
            check_setup(self.spec, {**self.setup, "rules": rules})
        except BadRecord:
            return False
        return True

    def _receive(self, name: str, rules: Rules, *, may_differ_idly: bool = False) -> None:
        """Chooses rules from elsewhere. They are listed as sent, unless they are kept here already."""
        kept = self.kept.get(name)
        is_kept = kept is not None and (self.plays_as(kept, rules) if may_differ_idly else kept == rules)
        self.state["sent"] = None if is_kept else {"name": name, "rules": rules}
        self.state["chosen"] = RuleSet("kept" if is_kept else "sent", name, rules).id
        self.set_rules(rules)
