"""The tables that the page has open. Every operation on one answers with what to store, send and show."""

from typing import TypedDict

from cardtable.bridge.open_games import NotOpen
from cardtable.bridge.site_clock import site_time
from cardtable.saves.device import Write
from cardtable.tables import storage
from cardtable.tables.codes import derived
from cardtable.tables.pages import Page
from cardtable.tables.replica import Membership
from cardtable.tables.table import Table
from cardtable.tables.view import TableView, table_view


class Channel(TypedDict):
    """In hex: what relays file the table under, the key that they never see, and this device's own."""

    topic: str
    secret: str
    key: str


class PostedPage(TypedDict):
    address: str
    #: None for one that is only listened for.
    text: str | None
    digest: str
    days: int
    #: Whether it was changed here, so that no other device will send it.
    is_own: bool


class TableUpdate(TypedDict):
    #: To be stored before anything is sent or shown.
    writes: list[Write]
    view: TableView
    channel: Channel
    #: What has changed among the pages to keep at the relays.
    pages: list[PostedPage]
    dropped: list[str]


class OpenTable:
    def __init__(self, code: str) -> None:
        self.table = Table(Membership(code), site_time)
        self._stored: dict[str, str] = {}
        self._posted: dict[str, tuple[Page | None, bool]] = {}
        #: The name of each page by its address.
        self.names: dict[str, str] = {}

    def load(self, texts: dict[str, str | None], *, is_afresh: bool) -> None:
        """`texts` is all that is stored if it is afresh, and otherwise what another tab has changed."""
        if is_afresh:
            self._stored, self._posted = {}, {}
        storage.load(self.table, texts)
        self._stored = {key: text for key, text in (self._stored | texts).items() if text is not None}
        if is_afresh:
            self.table.forget_old_games()

    def update(self) -> TableUpdate:
        table, code = self.table, self.table.member.code
        before, self._stored = self._stored, storage.texts_of(table)
        writes = [Write(key=key, text=text) for key, text in self._stored.items() if before.get(key) != text]
        writes += [Write(key=key, text=None) for key in before.keys() - self._stored.keys()]
        posted, pages = self._posted, table.pages if table.is_kept else {}
        self._posted = {name: (pages.get(name), name in table.unsent) for name in table.wanted}
        return {
            "writes": writes,
            "view": table_view(table),
            "channel": {
                "topic": derived("topic 2", code).hex(),
                "secret": derived("secret 2", code).hex(),
                "key": table.member.key,
            },
            "pages": [
                self._to_post(name, *now) for name, now in self._posted.items() if posted.get(name) != now
            ],
            "dropped": [self._address(name) for name in posted.keys() - self._posted.keys()],
        }

    def _to_post(self, name: str, page: Page | None, is_own: bool) -> PostedPage:
        text, digest, days = (page.text, page.digest, page.days) if page else (None, "", 0)
        return {
            "address": self._address(name),
            "text": text,
            "digest": digest,
            "days": days,
            "is_own": is_own,
        }

    def _address(self, name: str) -> str:
        address = derived(f"page {name}", self.table.member.code).hex()[:32]
        self.names[address] = name
        return address


tables: dict[str, OpenTable] = {}


def find(code: str) -> OpenTable:
    if code not in tables:
        raise NotOpen
    return tables[code]
