"""Tables for the measurements to open."""

import time
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Page

import cardtable
from cardtable.core.match import make_config
from cardtable.core.shuffle import Chance
from cardtable.games import GAMES
from cardtable.tables import founding, hosting, membership, storage
from cardtable.tables.game import Game
from cardtable.tables.ledger import Outcome
from cardtable.tables.replica import Membership
from cardtable.tables.rows import Fact
from cardtable.tables.seating import Place, Terms
from cardtable.tables.table import Table
from tools.site import Site

NAMES = ["Gran", "Ana", "Bob", "Dedo", "Ema", "Faruk", "Hana"]
_WEEK = 7 * 86_400


def begun(name: str, people: int, players: int, rules: dict[str, Any]) -> Game:
    """At a new table, with normal bots in the seats after the people's."""
    table, spec = founding.new_table(NAMES[0], "", NAMES[1:people]), GAMES[name]
    places = [*map(Place, table.roster.people), *[Place(level="normal")] * (players - people)]
    return hosting.begin(table, Terms(spec, make_config(spec, players, "bench", rules)), places)


def moves_of(game: Game) -> Iterator[None]:
    """Plays it out, with a normal bot's moves for everyone, each person on a device of their own."""
    bot, device = cardtable.bot(game.terms.spec.name, "normal", "bench"), game.replica.member.device
    while to_move := game.head.to_move:
        move = bot.choose(game.head.view(to_move[0]))
        person = game.seating.places[to_move[0]].person
        game.replica.member.people, game.replica.member.device = [person], person[::-1]
        game.play(to_move[0], move, "" if move == "deal" else person)
        game.replica.member.device = device
        yield


def device_of(table: Table, name: str) -> Table:
    copy = Table(Membership(table.member.code))
    for page in table.pages.values():
        copy.receive(page.text)
    membership.claim_name(copy, name)
    copy.see_all()
    return copy


def in_last_round() -> tuple[list[Table], str]:
    """Two people's devices, in the fourth round of Hand and Foot with two bots."""
    game = begun("hand-and-foot", 2, 4, {})
    next(_ for _ in moves_of(game) if game.head.round.number == 4 and not game.draft)
    return [device_of(game.replica, name) for name in NAMES[:2]], game.id  # type: ignore[arg-type]


def after_years(games: int) -> Table:
    """Six people, of whom four have played each week, and a game that is going on."""
    game, chance = begun("hand-and-foot", 6, 6, {}), Chance("years")
    table = game.replica
    assert isinstance(table, Table)
    for week in range(games):
        at, id = time.time() - (games - week) * _WEEK * 520 / games, hosting.game_id(str(week))
        scores = (chance.below(15_000), chance.below(15_000))
        outcome = Outcome(
            tuple(chance.shuffled(table.roster.people)[:4]), scores, (scores.index(max(scores)),)
        )
        text = outcome.spelled(int(at * 1000), time.strftime("%Y-%m-%d", time.localtime(at)))
        table.write(hosting.list_game(table, id, "hand-and-foot"), [Fact(f"{id}/outcome", 500, text)])
    next(_ for _ in moves_of(game) if len(game.moves) > 300 and not game.draft)
    return device_of(table, NAMES[0])


def store(page: Page, site: Site, table: Table) -> None:
    page.goto(site.url + "notices.txt")
    script = (
        "texts => Object.entries(texts).forEach(([key, text]) => localStorage['cardtable.' + key] = text)"
    )
    page.evaluate(script, storage.texts_of(table))


def stored(page: Page) -> Table:
    """The page's one table."""
    texts = {
        key.removeprefix("cardtable."): text for key, text in page.evaluate("({...localStorage})").items()
    }
    code = next(key for key in texts if key.startswith(storage.TABLE)).removeprefix(storage.TABLE)
    table = Table(Membership(code.partition("/")[0]))
    storage.load(table, texts)
    return table
