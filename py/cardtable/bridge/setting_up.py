"""Operations of the set-up form and the rules page."""

from cardtable.core.options import Rules, sound_rules
from cardtable.core.shuffle import seed_from_typed
from cardtable.games import find_game
from cardtable.setup import changes, summary
from cardtable.setup.changes import Answer, Change
from cardtable.setup.draft import DraftState
from cardtable.setup.printing import Sheets, sheets_of
from cardtable.setup.setups import Remembered, last_setup, solo_setup
from cardtable.setup.summary import RulesInForce, RulesPage


def change_setup(game: str, remembered: Remembered, draft: DraftState | None, change: Change) -> Answer:
    return changes.answer(find_game(game), remembered, draft, change)


def sum_up_rules(game: str, rules: Rules, players: int, name: str | None) -> RulesInForce:
    spec = find_game(game)
    return summary.in_force(spec, sound_rules(spec.options, rules), players, name)


def read_rules(game: str, rules: Rules, players: int, name: str | None) -> RulesPage:
    spec = find_game(game)
    return summary.rules_page(spec, sound_rules(spec.options, rules), players, name)


def sum_up_last_rules(game: str, remembered: Remembered) -> RulesInForce:
    return sum_up_rules(game, *_last_table(game, remembered))


def read_last_rules(game: str, remembered: Remembered) -> RulesPage:
    return read_rules(game, *_last_table(game, remembered))


def write_sheets(game: str, query: dict[str, str]) -> Sheets:
    return sheets_of(find_game(game), query)


def read_deal_code(typed: str) -> str:
    return seed_from_typed(typed)


def _last_table(game: str, remembered: Remembered) -> tuple[Rules, int, str]:
    spec = find_game(game)
    setup = last_setup(spec, remembered) or solo_setup(spec)
    return setup["rules"], len(setup["seats"]), setup["rules_name"]
