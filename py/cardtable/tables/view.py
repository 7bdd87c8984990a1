"""What the page shows of a table. It holds no card and no seed."""

from typing import Literal, TypedDict

from cardtable.core.english import YOU
from cardtable.core.options import Rules
from cardtable.core.words import Message, in_a_row, msg, plural, typed
from cardtable.sessions.seats import Seat
from cardtable.tables import hosting, menus, talk
from cardtable.tables.codes import short_name
from cardtable.tables.game import Game
from cardtable.tables.ledger import Listing
from cardtable.tables.offers import Offer, offer
from cardtable.tables.pages import RULES, NeedsUpdate
from cardtable.tables.people import Person
from cardtable.tables.seating import Place
from cardtable.tables.standings import title_of, to_change_mark, who_marked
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
    whereabouts: Message | None


class SeatCard(TypedDict):
    kind: Literal["free", "bot", "person"]
    name: str
    #: A person's id.
    person: str
    is_ours: bool
    is_here: bool
    has_stand_in: bool
    whereabouts: Message
    offer: Offer | None


class News(TypedDict):
    words: Message
    answer: Offer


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
    #: The same as a board knows them. Someone who has a device to themselves is "You" on it.
    board_seats: list[Seat]
    #: Changes when a screen that shows the game has to be built again.
    seating: str
    sides: list[list[int]]
    #: Empty unless it is being played.
    scores: list[int]
    waits_for_us: bool
    #: The person elsewhere whose turn it is, if any.
    waits_for: str
    is_nudged: bool
    #: Whether someone here has a seat.
    has_us: bool
    #: Whether it has us, and has never been opened here.
    is_new: bool
    has_moves_to_show: bool
    #: A rematch that is going on, if any.
    rematch: str
    #: For a game that is over with no rematch going on, another that this device is wanted at.
    next_game: str
    #: What the people here are to be told of their own seats and moves.
    news: News | None
    #: What was played while they were away.
    missed: list[Message]
    #: What brings a game that is waiting or put aside nearer to being played.
    next_step: Offer | None
    put_aside: Offer | None


class TableView(TypedDict):
    code: str
    title: Message
    #: As it was typed; empty if it never was.
    name: str
    call: str
    is_found: bool
    is_kept: bool
    #: Whether this device is anyone's.
    is_anyones: bool
    menu: list[Offer]
    #: Why there is no more play at this link, if there is none.
    moved: Message | None
    needs_update: bool
    has_unsent: bool
    is_online: bool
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
    going.sort(key=lambda card: (not card["waits_for_us"], not card["is_new"], not card["has_us"]))
    ours = [
        card
        for card in going
        if card["has_us"] or any(s["kind"] == "free" and s["offer"] for s in card["seats"])
    ]
    moved = _moved(table)
    our_game = ours[0]["id"] if ours and not moved else ""
    for card in cards:
        card["next_game"] = our_game if card["phase"] == "over" and not card["rematch"] else ""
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
        "is_anyones": bool(own),
        "menu": menus.for_table(table),
        "moved": moved,
        "needs_update": bool(table.too_new),
        "has_unsent": bool(table.unsent),
        "is_online": table.is_online,
        "people": [_person_card(each, each.id in own, each.id in here) for each in roster.by_name],
        "games": cards,
        "our_game": our_game,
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


def _person_card(person: Person, is_ours: bool, is_here: bool) -> PersonCard:
    absent = None if person.has_joined else msg("Not joined yet")
    return {
        "id": person.id,
        "name": person.name,
        "is_ours": is_ours,
        "is_here": is_here,
        "has_joined": person.has_joined,
        "is_retired": person.is_retired,
        "whereabouts": msg("No longer playing")
        if person.is_retired
        else _present(is_ours, is_here) or absent,
    }


def _present(is_ours: bool, is_here: bool) -> Message | None:
    return msg("At this device") if is_ours else msg("Here now") if is_here else None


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
        title=title_of(listing.game),
        phase="unreadable",
        status=NeedsUpdate().for_players if is_too_new else msg("This game has not reached this device yet."),
        begun=listing.begun,
        rules={},
        rules_name="",
        seats=[],
        board_seats=[],
        seating="room",
        sides=[],
        scores=[],
        waits_for_us=False,
        waits_for="",
        is_nudged=False,
        has_us=False,
        is_new=False,
        has_moves_to_show=False,
        rematch="",
        next_game="",
        news=None,
        missed=[],
        next_step=None,
        put_aside=menus.to_put_aside(listing.id, title_of(listing.game)) if listing.is_open else None,
    )
    if game := table.games.get(listing.id):
        _fill_in(card, table, game, here)
    return card


def _fill_in(card: GameCard, table: Table, game: Game, here: dict[str, set[str]]) -> None:
    listing, seating, own = game.listing, game.seating, table.own_people
    unseated = [id for id in own if seating.seat_of(id) is None]
    sitter, own_seats = next(iter(unseated), ""), game.own_seats
    card["has_us"] = bool(own_seats)
    for seat, (place, name) in enumerate(zip(seating.places, game.seat_names, strict=True)):
        is_ours, is_here = seat in own_seats, place.person in here
        absent = msg("Not here just now") if seating.has_started else msg("Seat {number}", number=seat + 1)
        card["seats"].append(
            {
                "kind": "person" if place.person else "bot" if place.level else "free",
                "name": name,
                "person": place.person,
                "is_ours": is_ours,
                "is_here": is_here,
                "has_stand_in": place.has_stand_in,
                "whereabouts": _bot_in(place) or _present(is_ours, is_here) or absent,
                "offer": menus.at_seat(game, seat, sitter) if own and listing.is_open else None,
            }
        )
        card["board_seats"].append(
            {"name": name, "bot": {"level": place.level, "seed": ""}}
            if place.level
            else {"name": YOU if own_seats == [seat] else name, "elsewhere": not is_ours}
        )
    card["rules"], card["sides"] = game.terms.config.rules, game.terms.config.sides
    card["rules_name"], card["missed"] = game.terms.rules_name, game.missed
    if news := _news(game, [id for id in unseated if id in seating.unseated]):
        answer = offer(msg("OK"), "change_game", game=game.id, change="see_news")
        card["news"] = {"words": in_a_row(news), "answer": answer}
    else:
        card["news"] = _stand_in_news(card)
    coming = game.moves[game.shown or 0 :][:1]
    card["has_moves_to_show"] = any(move != "deal" for _, move in coming)
    if not listing.is_open:
        latest, _ = hosting.rematch_of(table, game.id)
        card["rematch"] = latest if table.ledger[latest].is_open else ""
        card["phase"], card["status"] = "over", msg("This game is over.")
        if not listing.outcome:
            card["phase"], card["status"] = "aside", who_marked(table, listing)
            card["next_step"] = to_change_mark(listing)
    elif not seating.has_started:
        free = len(seating.free_seats)
        card["phase"], card["next_step"] = "waiting", menus.towards_start(game, sitter) if own else None
        card["status"] = (
            plural("{count} seat is still free.", "{count} seats are still free.", free)
            if free
            else msg("Everyone has a seat.")
        )
    else:
        card["phase"], card["scores"] = "playing", game.head.scores
        card["is_new"] = game.shown is None and card["has_us"]
        _say_whose_turn(card, game, here)
        card["is_nudged"] = talk.is_nudged(table, card["waits_for"])
    if card["phase"] in ("playing", "over"):
        card["seating"] = repr(
            [(s["name"], s["is_ours"], s["is_ours"] and s["has_stand_in"]) for s in card["seats"]]
        )


def _bot_in(place: Place) -> Message | None:
    return msg("Bot") if place.level else msg("A bot is playing") if place.has_stand_in else None


def _stand_in_news(card: GameCard) -> News | None:
    for seat, seen in zip(card["seats"], card["board_seats"], strict=True):
        if seat["has_stand_in"] and seat["offer"]:
            theirs = msg("A bot is playing for {name}.", name=typed(seat["name"]))
            words = msg("A bot is playing for you.") if seen["name"] == YOU else theirs
            return {"words": words, "answer": seat["offer"]}
    return None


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
