"""A table at one device: it takes in what the others send, and says which pages it wants and what it owes."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from cardtable.core.errors import BadRecord
from cardtable.tables.game import Game, seats_page
from cardtable.tables.ledger import GAMES_A_PAGE, MOST_GAMES, ledger_page, listings_on
from cardtable.tables.pages import NOTICES, PEOPLE, PRESENCE, RULES, TALK, NeedsUpdate, Page, read_page
from cardtable.tables.presence import Presence
from cardtable.tables.replica import Membership, Replica
from cardtable.tables.seating import read_terms, seating_of

DAY_MS = 86_400_000
#: A closed game's moves are kept while it is one of the latest, or is this recent. Its result stays for good.
_CLOSED_KEPT, _RECENT_MS = 3, 7 * DAY_MS
_MOST_EARLY = 2000

#: Whether this device should play a bot or file a result now, or only if nobody else has in a few seconds.
Chores = Literal["none", "now", "soon"]


class Table(Replica):
    def __init__(self, member: Membership, clock: Callable[[], float] = time.time) -> None:
        super().__init__(member, clock)
        #: False while the table is only being looked at. Nothing is then stored or sent.
        self.is_kept = False
        self.presence = Presence(self)
        self.games: dict[str, Game] = {}
        #: The games that this version cannot play; with "" if a page of a newer protocol has come.
        self.too_new: set[str] = set()
        #: The day on which it last changed or was opened here.
        self.used = 0
        #: Pages that came before those that they build on.
        self._early: dict[str, Page] = {}
        #: Games that were closed elsewhere while moves made here were still unsent.
        self._overtaken: set[str] = set()

    @property
    def is_found(self) -> bool:
        return PEOPLE in self.pages

    @property
    def ledger_pages(self) -> int:
        named = self.roster.facts.get("ledgers")
        held = [int(name[7:]) + 1 for name in self.pages if name.startswith("ledger/")]
        return min(max(1, named.clock if named else 0, *held), MOST_GAMES // GAMES_A_PAGE)

    @property
    def wanted(self) -> list[str]:
        """The names of the pages to listen for, and to keep at the relays."""
        names = [PEOPLE, NOTICES, TALK, RULES, *map(ledger_page, reversed(range(self.ledger_pages)))]
        for id in self._wanted_games:
            names += self.games[id].page_names if id in self.games else [seats_page(id)]
        return names

    @property
    def chores(self) -> Chores:
        games = self.games.values() if self.own_people else ()
        if any(game.owes_bots and game.is_bot_to_move for game in games):
            return "now"
        return "soon" if self._overtaken or any(game.has_chores for game in games) else "none"

    def mark_used(self) -> None:
        self.used = self.now // DAY_MS * DAY_MS

    def see_all(self) -> None:
        self.see(NOTICES)
        self.see(TALK)

    def see(self, name: str) -> None:
        """Marks a page of remarks as read, and forgets those that have left both pages."""
        held = {remark.id for page in (NOTICES, TALK) for remark in self[page].rows}
        self.seen = (self.seen & held) | {remark.id for remark in self[name].rows}

    def receive(self, text: str) -> tuple[str, str] | None:
        """Merges in a page from elsewhere, and gives its name and digest. What is unsound changes nothing."""
        try:
            page = read_page(text)
            if page.name == PRESENCE:
                self.presence.hear(page.rows)
            elif not self._take_in(page):
                self._early[page.digest] = page
                if len(self._early) > _MOST_EARLY:
                    del self._early[next(iter(self._early))]
            elif self._early:
                self._take_in_early()
        except NeedsUpdate:
            self.too_new.add("")
            return None
        except BadRecord:
            return None
        return page.name, page.digest

    def take_stored(self, page: Page) -> None:
        """This device checked it before it stored it. `follow` is still to be called."""
        if page.name in self.pages:
            self.merge(page.name, page.rows)
        else:
            self.keep(page)

    def follow(self) -> None:
        """Takes up whatever the pages now say of the games."""
        held = {name[6:] for name in self.pages if name.startswith("seats/")} & self.ledger.keys()
        for id in sorted(held - self.games.keys() - self.too_new):
            try:
                self.games[id] = Game(self, id)
            except BadRecord:
                self.too_new.add(id)
        for game in self.games.values():
            game.follow()

    def delivered(self, name: str, digest: str) -> None:
        if self[name].digest == digest:
            self.unsent.discard(name)

    def set_online(self, is_online: bool) -> None:
        self.is_online = is_online
        self.follow()

    def do_chores(self, *, are_overdue: bool) -> bool:
        """Does the next, and gives whether there was one."""
        while are_overdue and self._overtaken:
            game = self.games[self._overtaken.pop()]
            if game.listing.outcome and not game.head.winners:
                game.give_up_unsent()
        for game in self.games.values() if self.own_people else ():
            if (are_overdue or game.owes_bots) and game.has_chores:
                game.do_chores()
                return True
        return False

    def forget_old_games(self) -> None:
        latest = self._latest_closed
        for id, game in list(self.games.items()):
            listing = game.listing
            is_recent = self.now - max(listing.begun, listing.closed) < _RECENT_MS
            is_owed = game.lost or not self.unsent.isdisjoint(game.page_names)
            if not (listing.is_open or id in latest or is_recent or is_owed):
                for name in self.games.pop(id).page_names:
                    self.pages.pop(name, None)

    @property
    def _latest_closed(self) -> list[str]:
        closed = [listing for listing in self.ledger.values() if not listing.is_open]
        return [each.id for each in sorted(closed, key=lambda each: each.closed)[-_CLOSED_KEPT:]]

    @property
    def _wanted_games(self) -> list[str]:
        going = [id for id, listing in self.ledger.items() if listing.is_open]
        return list(dict.fromkeys([*going, *reversed(self._latest_closed), *self.games]))

    def _take_in(self, page: Page) -> bool:
        """Raises BadRecord if it is unsound, and gives False if it is too early to tell."""
        kind, _, rest = page.name.partition("/")
        id = rest.partition("/")[0]
        merged = self[page.name].merged(page.rows)
        if merged.rows == self[page.name].rows:
            return True
        if kind == "ledger":
            self._overtaken |= {
                id
                for id, listing in listings_on(page).items()
                if listing.outcome and id in self.games and self._has_unsent_moves(self.games[id])
            }
        elif kind == "seats":
            if id not in self._wanted_games:
                return False
            try:
                seating_of(merged.rows, read_terms(merged.rows).config.players)
            except NeedsUpdate:
                self.too_new.add(id)
                return True
        elif kind == "moves" and not (id in self.games and self.games[id].check(page)):
            return False
        self.keep(page if merged.rows == page.rows else merged)
        self.mark_used()
        if kind == "moves":
            self.games[id].follow()
        elif kind in ("ledger", "seats", PEOPLE):
            self.follow()
        return True

    def _take_in_early(self) -> None:
        """In an order in which none builds on a later one."""
        order = sorted(
            self._early.values(), key=lambda page: (page.name[0] == "m", len(page.name), page.name)
        )
        for page in order:
            del self._early[page.digest]
            with suppress(BadRecord):
                if not self._take_in(page):
                    self._early[page.digest] = page

    def _has_unsent_moves(self, game: Game) -> bool:
        return game.listing.is_open and bool(game.draft or self.unsent.intersection(game.page_names[1:]))
