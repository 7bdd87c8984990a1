"""Operations of the set-up form for a table's next game."""

from cardtable.bridge.open_tables import TableUpdate, find
from cardtable.bridge.table_changes import Changed, table_at
from cardtable.core.words import Message
from cardtable.games import find_game
from cardtable.setup.changes import Change, Clash
from cardtable.setup.draft import DraftState
from cardtable.setup.setups import Remembered, Setup
from cardtable.tables import next_game
from cardtable.tables.next_game import TableEditor, TableForm


class TableAnswer(TableUpdate):
    form: TableForm
    confirmation: Message | None
    clash: Clash | None


def change_table_setup(
    code: str, game: str, remembered: Remembered, draft: DraftState | None, change: Change
) -> TableAnswer:
    editor = TableEditor(table_at(code), find_game(game), remembered, draft)
    confirmation = editor.apply(change)
    return {**find(code).update(), "form": editor.form(), "confirmation": confirmation, "clash": editor.clash}


def begin_table_game(code: str, setup: Setup) -> Changed:
    made = next_game.begin(table_at(code), find_game(setup["game"]), setup)
    return {**find(code).update(), "made": made}
