"""What the page shows of a table. It holds no card and no seed."""

from itertools import chain, count
from typing import Literal, TypedDict, get_args

from cardtable.core.options import Rules
from cardtable.core.words import Message, msg, plural, typed
from cardtable.sessions.seats import BOT_NAMES, name_key
from cardtable.tables import hosting, talk
from cardtable.tables.codes import short_name
from cardtable.tables.game import Game
from cardtable.tables.hosting import SeatChange
from cardtable.tables.ledger import Listing
from cardtable.tables.pages import RULES, NeedsUpdate
from cardtable.tables.standings import title_of
from cardtable.tables.table import Chores, Table
from cardtable.tables.talk import Said


class PersonCard(TypedDict):
    id: str
    name: str
    #: Whether this device is theirs.
    is_ours: bool
    #: Whether they have the table in sight on another device.
    is_here: bool
    has_joined: bool
    is_retired: bool
    #: The names of those who were merged into them.
    also: list[str]


class SeatCard(TypedDict):
    kind: Literal["free", "bot", "person"]
    name: str
    #: A person's id, and a bot's level.
    person: str
    level: str
    is_ours: bool
    is_here: bool
    has_stand_in: bool
    allows: list[SeatChange]


class GameCard(TypedDict):
    id: str
    game: str
    title: Message
    #: "unreadable" until its pages have come, and if only a newer version can play it.
    phase: Literal["unreadable", "waiting", "playing", "over", "aside"]
    status: Message
    begun: int
    rules: Rules
    rules_name: str
    seats: list[SeatCard]
    sides: list[list[int]]
    #: Empty unless it is being played.
    scores: list[int]
    waits_for_us: bool
    #: The person elsewhere whose turn it is, if any.
    waits_for: str
    is_nudged: bool
    #: Who at this device would take a seat; empty if all have one.
    sitter: str
    #: Whether someone here has a seat, and it has never been opened here.
    is_new: bool
    has_moves_to_show: bool
    #: A rematch that is going on, if any.
    rematch: str
    #: What the people here are to be told of their own seats and moves.
    news: list[Message]
    #: What was played while they were away.
    missed: list[Message]


class TableView(TypedDict):
    code: str
    title: Message
    #: As it was typed; empty if it never was.
    name: str
    call: str
    is_found: bool
    is_kept: bool
    #: Why there is no more play at this link, if there is none.
    moved: Message | None
    needs_update: bool
    has_unsent: bool
    people: list[PersonCard]
    #: Those going on, the latest first, and then those whose moves are still here.
    games: list[GameCard]
    #: The game that the table's link opens at this device; empty for the table's own page.
    our_game: str
    #: The game to offer a rematch of, if any.
    last_game: str
    #: Whether it was founded here, and inviting its people is still the next thing to do.
    is_new: bool
    #: For the lobby.
    status: Message
    talk: list[Said]
    #: What can be said in one tap, each with its code.
    phrases: list[tuple[str, Message]]
    notices: list[Said]
    #: Changes when the standings or the past games may have.
    history: str
    #: Changes when the rules that the table keeps may have.
    house_rules: str
    chores: Chores
    #: Rises when a device arrives and asks who is here.
    greetings: int


def table_view(table: Table) -> TableView:
    roster, own, here = table.roster, table.own_people, table.presence.games_on_show
    listings = [each for each in reversed(table.ledger.values()) if each.is_open or each.id in table.games]
    cards = [_game_card(table, each, here) for each in sorted(listings, key=lambda each: not each.is_open)]
    going = [card for card in cards if card["phase"] in ("waiting", "playing")]
    going.sort(key=lambda card: (not card["waits_for_us"], not card["is_new"], not _has_us(card)))
    ours = [
        card
        for card in going
        if _has_us(card) or any("sit" in s["allows"] and s["kind"] == "free" for s in card["seats"])
    ]
    moved = _moved(table)
    ledgers = [
        page.digest for name, page in sorted(table.pages.items()) if name.startswith(("ledger", "people"))
    ]
    return {
        "code": table.member.code,
        "title": roster.title,
        "name": roster["name"],
        "call": roster.call,
        "is_found": table.is_found,
        "is_kept": table.is_kept and not table.member.is_leaving,
        "moved": moved,
        "needs_update": bool(table.too_new),
        "has_unsent": bool(table.unsent),
        "people": [
            {
                "id": id,
                "name": name,
                "is_ours": id in own,
                "is_here": id in here,
                "has_joined": has_joined,
                "is_retired": is_retired,
                "also": [roster.given_names[other] for other in roster.merged_with(id)],
            }
            for id, name, has_joined, is_retired in sorted(
                roster.people.values(), key=lambda p: name_key(p.name)
            )
        ],
        "games": cards,
        "our_game": ours[0]["id"] if ours and not moved else "",
        "last_game": _last_game(table),
        "is_new": _is_new(table),
        "status": moved or _lobby_status(going),
        "talk": talk.talk(table),
        "phrases": list(talk.PHRASES.items()),
        "notices": talk.notices(table),
        "history": short_name("history", "".join([table.today, *ledgers, *table.games])),
        "house_rules": table[RULES].digest,
        "chores": table.chores,
        "greetings": table.presence.greetings,
    }


def seat_names(game: Game) -> list[str]:
    """No bot has the name of anyone at the table. A free seat has none."""
    roster = game.replica.roster
    numbered = (f"{name} {number}" for number in count(2) for name in BOT_NAMES)
    spare = (name for name in chain(reversed(BOT_NAMES), numbered) if not roster.called(name))
    places = game.seating.places
    usual = [BOT_NAMES[seat] if place.level else "" for seat, place in enumerate(places)]
    spare = (name for name in spare if name not in usual)
    return [
        roster.name(place.person) if place.person else next(spare) if name and roster.called(name) else name
        for place, name in zip(places, usual, strict=True)
    ]


def _has_us(card: GameCard) -> bool:
    return any(seat["is_ours"] for seat in card["seats"])


def _last_game(table: Table) -> str:
    """The one that ended last, unless another has begun since or one of its people has retired."""
    over = (game for game in table.games.values() if game.listing.outcome)
    last = max(over, key=lambda game: game.listing.ended, default=None)
    if not last or any(each.is_open and each.begun > last.listing.begun for each in table.ledger.values()):
        return ""
    retired = {person.id for person in table.roster.people.values() if person.is_retired}
    return "" if any(place.person in retired for place in last.seating.places) else last.id


def _is_new(table: Table) -> bool:
    roster = table.roster
    joined = [person.has_joined for person in roster.people.values() if not person.is_retired]
    is_complete = len(joined) > 1 and all(joined)
    return roster.real(roster["founder"]) in table.own_people and not table.ledger and not is_complete


def _moved(table: Table) -> Message | None:
    if not table.roster["moved"]:
        return None
    name = typed(table.roster.name(table.roster["moved"]))
    return msg("This table has moved to a new link. Ask {name} to send it to you.", name=name)


def _lobby_status(going: list[GameCard]) -> Message:
    if not going:
        return msg("No game is going on.")
    card = going[0]
    if card["is_new"] and card["phase"] == "playing" and not card["waits_for_us"]:
        return msg("A game of {game} has begun.", game=card["title"])
    return msg("{game}: {status}", game=card["title"], status=card["status"])


def _game_card(table: Table, listing: Listing, here: dict[str, set[str]]) -> GameCard:
    is_too_new = listing.id in table.too_new
    card = GameCard(
        id=listing.id,
        game=listing.game,
        title=title_of(listing),
        phase="unreadable",
        status=NeedsUpdate().for_players if is_too_new else msg("This game has not reached this device yet."),
        begun=listing.begun,
        rules={},
        rules_name="",
        seats=[],
        sides=[],
        scores=[],
        waits_for_us=False,
        waits_for="",
        is_nudged=False,
        sitter="",
        is_new=False,
        has_moves_to_show=False,
        rematch="",
        news=[],
        missed=[],
    )
    if game := table.games.get(listing.id):
        _fill_in(card, table, game, here)
    return card


def _fill_in(card: GameCard, table: Table, game: Game, here: dict[str, set[str]]) -> None:
    listing, seating, own = game.listing, game.seating, table.own_people
    unseated = [id for id in own if seating.seat_of(id) is None]
    sitter = card["sitter"] = next(iter(unseated), "")
    card["seats"] = [
        {
            "kind": "person" if place.person else "bot" if place.level else "free",
            "name": name,
            "person": place.person,
            "level": place.level,
            "is_ours": place.person in own,
            "is_here": place.person in here,
            "has_stand_in": place.has_stand_in,
            "allows": [
                change
                for change in (get_args(SeatChange) if own and listing.is_open else ())
                if not hosting.why_not(game, change, seat, sitter)
            ],
        }
        for seat, (place, name) in enumerate(zip(seating.places, seat_names(game), strict=True))
    ]
    card["rules"], card["sides"] = game.terms.config.rules, game.terms.config.sides
    card["rules_name"], card["missed"] = game.terms.rules_name, game.missed
    card["news"] = _news(game, [id for id in unseated if id in seating.unseated])
    coming = game.moves[game.shown or 0 :][:1]
    card["has_moves_to_show"] = any(move != "deal" for _, move in coming)
    if not listing.is_open:
        latest, _ = hosting.rematch_of(table, game.id)
        card["rematch"] = latest if table.ledger[latest].is_open else ""
        card["phase"] = "over" if listing.outcome else "aside"
        card["status"] = (
            msg("This game is over.") if listing.outcome else msg("This game has been put aside.")
        )
    elif not seating.has_started:
        free = len(seating.free_seats)
        card["phase"] = "waiting"
        card["status"] = (
            plural("{count} seat is still free.", "{count} seats are still free.", free)
            if free
            else msg("Everyone has a seat.")
        )
    else:
        card["phase"], card["scores"] = "playing", game.head.scores
        card["is_new"] = game.shown is None and _has_us(card)
        _say_whose_turn(card, game, here)
        card["is_nudged"] = talk.is_nudged(table, card["waits_for"])


def _say_whose_turn(card: GameCard, game: Game, here: dict[str, set[str]]) -> None:
    seat = game.seat_to_move
    if seat is None:
        card["waits_for_us"] = game.is_on and bool(game.played_here) and not game.head.winners
        card["status"] = (
            msg("Waiting for the next deal.")
            if game.is_on
            else msg("This game goes on at the table's new link.")
        )
        return
    place = card["seats"][seat]
    name = typed(place["name"])
    if game.is_bot_to_move:
        card["status"] = msg("Waiting for {name}…", name=name)
    elif place["has_stand_in"]:
        card["status"] = msg("A bot will play for {name} as soon as there is a connection.", name=name)
    elif place["is_ours"]:
        card["waits_for_us"] = True
        is_alone = len(game.replica.own_people) == 1
        card["status"] = msg("It is your turn.") if is_alone else msg("It is your turn, {name}.", name=name)
    else:
        card["waits_for"] = place["person"]
        if not game.replica.is_online:
            card["status"] = msg("Waiting for {name}…", name=name)
        elif game.id in here.get(place["person"], ()):
            card["status"] = msg("{name} is in the middle of a turn.", name=name)
        elif place["is_here"]:
            card["status"] = msg("Waiting for {name}, who is at the table.", name=name)
        else:
            card["status"] = msg("Waiting for {name}, who is not here just now.", name=name)


def _news(game: Game, unseated: list[str]) -> list[Message]:
    news = [
        msg("{name} has no seat in this game: it was freed, or someone else took it first.", name=typed(name))
        for name in map(game.replica.roster.name, unseated if game.listing.is_open else [])
    ]
    if game.lost:
        news.append(
            plural(
                "Play went on without {count} move made here, which came too late. It has been undone.",
                "Play went on without {count} moves made here, which came too late. They have been undone.",
                game.lost,
            )
        )
    elif game.lost is not None:
        news.append(msg("Two devices played the same turn. The game now shows the play that everyone has."))
    return news
