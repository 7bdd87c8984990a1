"""The set-up form at a table: whom it seats, and the rules that the table keeps."""

import pytest

from cardtable.core.english import english
from cardtable.core.errors import BadRecord, IllegalMove
from cardtable.games import GAMES
from cardtable.tables import founding, hosting, house_rules, membership, next_game
from cardtable.tables.next_game import TableEditor
from cardtable.tables.pages import RULES
from tests.engine.tables.family import SHORT, Family


class Form:
    def __init__(self, device, game="zandari", setup=None, kept=None):
        self.table, self.spec, self.remembered = device.table, GAMES[game], {"setup": setup, "kept": kept}
        self.form = {"draft": None}
        self.send("open")

    def send(self, kind, value=None, key=None):
        editor = TableEditor(self.table, self.spec, self.remembered, self.form["draft"])
        confirmation = editor.apply({"kind": kind, "key": key, "value": value})
        self.form = editor.form()
        return confirmation and english(confirmation)

    def keep(self, name, **rules):
        for option, value in rules.items():
            self.send("rule", value, option)
        return self.send("keep", {"name": name, "labels": [], "if_taken": "ask"})

    def start(self):
        return next_game.begin(self.table, self.spec, self.setup)

    @property
    def setup(self):
        return self.form["draft"]["setup"]

    @property
    def seated(self):
        return " ".join(self.form["seated"]).replace("@", "")

    @property
    def named_sets(self):
        return [each["id"] for each in self.form["sets"] if each["rules_name"]]


def seats_of(device, id):
    game = device.table.games[id]
    return [place.level or name for place, name in zip(game.seating.places, game.seat_names, strict=True)]


@pytest.mark.parametrize(
    ("game", "names", "seated", "left_out"),
    [
        ("zandari", "A", "A normal", None),
        ("zandari", "ABC", "A B C", None),
        ("zandari", "ABCDE", "A B C D E normal", None),
        ("zandari", "ABCDEFGH", "A B C D E F", "G and H are not playing."),
        ("hand-and-foot", "ABCDE", "A B C D E", None),
    ],
)
def test_a_first_game_seats_everyone_that_it_can(game, names, seated, left_out):
    family = Family("A")
    [device] = family.devices
    for name in names[1:]:
        family.clock.seconds += 1
        membership.add(device.table, name, is_own=False)
    form = Form(device, game)
    assert (form.seated, form.form["problem"]) == (seated, None)
    assert (form.form["left_out"] and english(form.form["left_out"])) == left_out
    assert seats_of(device, form.start()) == seated.split()


def test_the_next_game_is_the_last_with_whoever_is_here_or_has_joined_since():
    family = Family("Ana", "Bo", "Cy", "Di")
    ana, bo, cy, _ = family.devices
    family.clock.seconds += 60
    family.begin(["Bo", "bot", "Ana"], rules={"target": 7})
    assert (Form(bo).seated, Form(bo).setup["rules"]["target"]) == ("Bo easy Ana", 7)
    ana.table.receive(cy.table.presence.call("", is_arriving=True))
    assert Form(ana).seated == "Bo Cy Ana"
    family.clock.seconds += 10
    family.join("Ed")
    assert Form(ana).seated == "Bo Cy Ana Ed"
    membership.retire(ana.table, ana.id_of("Bo"), is_retired=True)
    assert Form(ana).seated == "Cy Ed Ana"


def test_rules_people_and_partners_outlast_the_last_games_pages():
    family = Family("Ana", "Bo")
    family.clock.seconds += 60
    id = family.begin(["Ana", "Bo", "bot", "bot"], partners="rotated", rules_name="Gran's")
    family.play(id)
    for _ in range(3):
        family.clock.seconds += 8 * 86_400
        hosting.mark(family.devices[0].table, family.begin(["Ana", "Bo"], "hand-and-foot"), "aside")
    family.settle()
    bo = family.devices[1].reloaded()
    assert id not in bo.table.games
    form = Form(bo)
    assert sorted(form.seated.split()) == ["Ana", "Bo", "normal", "normal"]
    assert (form.form["current"], form.form["partners"]) == ("kept:Gran's", "rotated")
    assert form.setup["rules"]["target"] == SHORT["zandari"]["target"]


def test_seats_are_swapped_and_bots_are_the_first_to_go():
    family = Family("Ana", "Bo")
    form = Form(family.devices[0])
    form.send("players", 4)
    form.send("sitter", "@Bo", 3)
    assert form.seated == "Ana normal normal Bo"
    form.send("players", 2)
    form.send("sitter", "expert", 3)
    assert form.seated == "Ana Bo"
    form.send("sitter", "expert", 0)
    form.send("sitter", "easy", 1)
    assert english(form.form["problem"]["words"]) == "Give at least one seat to a person."
    with pytest.raises(IllegalMove):
        form.start()
    form.send("players", 4)
    assert form.seated == "expert easy Ana Bo"


def test_an_open_seat_waits_and_play_starts_when_it_is_filled():
    family = Family("Ana")
    form = Form(family.devices[0])
    form.send("sitter", "invited", 1)
    id = form.start()
    family.settle()
    bo = family.join("Bo")
    assert bo.card(id)["phase"] == "waiting"
    # A device that belongs to the table, and has no seat, takes one by a link as any other does.
    assert founding.arrive(bo.table, {"seat": "1", "name": "Bo"}, []) is None
    family.settle()
    assert (bo.card(id)["phase"], seats_of(bo, id)) == ("playing", ["Ana", "Bo"])


def test_a_person_who_is_renamed_meanwhile_keeps_their_seat():
    [ana, _] = Family("Ana", "Bo").devices
    form = Form(ana)
    membership.rename(ana.table, ana.id_of("Bo"), "Bob")
    form.send("open")
    assert form.seated == "Ana Bob"


def test_kept_rules_reach_every_device_and_are_listed_with_its_own():
    family = Family("Ana", "Bo")
    ana, bo = family.devices
    form = Form(ana)
    assert form.keep("Gran's", target=31) == "Kept as “Gran's”, for everyone at this table."
    assert [(key, value) for key, _, value in ana.table[RULES].rows] == [
        ("kept/zandari/Gran's", '{"target":31}')
    ]
    family.settle()
    assert english(bo.view["notices"][-1]["words"]) == "Ana changed the rules that the table keeps."
    own = [{"name": "Mine", "rules": {"target": 9}}, {"name": "Gran's", "rules": {"target": 31}}]
    assert Form(bo, kept=own).named_sets == ["kept:Gran's", "device:Mine"]
    assert Form(bo, "hand-and-foot").named_sets == []

    form.send("rename", {"name": "Nana's", "labels": []}, "Gran's")
    form.start()
    family.settle()
    other = Form(bo)
    assert (other.named_sets, other.form["current"]) == (["kept:Nana's"], "kept:Nana's")
    other.send("forget", key="Nana's")
    family.settle()
    assert (Form(ana).named_sets, Form(ana).setup["rules"]["target"]) == ([], 31)


def test_a_devices_own_rules_become_the_tables_once_they_are_played_there():
    family = Family("Ana", "Bo")
    last = {"seats": [{}, {}], "rules": {"target": 9}, "rules_name": "Mine"}
    form = Form(family.devices[0], setup=last, kept=[{"name": "Mine", "rules": {"target": 9}}])
    assert form.form["current"] == "device:Mine"
    form.start()
    family.settle()
    assert Form(family.devices[1]).form["current"] == "kept:Mine"


def test_a_table_keeps_only_so_many_sets():
    form = Form(Family("Ana").devices[0])
    for number in range(house_rules.MOST_SETS):
        form.keep(f"Set {number}", target=30 + number)
    before = form.table[RULES]
    with pytest.raises(BadRecord) as refusal:
        form.keep("One more", target=99)
    assert english(refusal.value.for_players).startswith("A table keeps at most 12 sets of rules")
    assert form.table[RULES] is before
    form.send("rename", {"name": "First", "labels": []}, "Set 0")


@pytest.mark.parametrize("text", ['{"newer": 1}', '{"target": "x"}', "[1]", "{"])
def test_rules_that_cannot_be_played_here_are_not_offered(text):
    [ana] = Family("Ana").devices
    ana.table.state(RULES, {"kept/zandari/Odd": text, "last/zandari": f'{{"rules": {text}}}'})
    assert (Form(ana).named_sets, Form(ana).form["problem"]) == ([], None)


def test_a_race_is_refused():
    with pytest.raises(BadRecord):
        Form(Family("Ana").devices[0], "california-speed")
