"""Draws what a setup leaves open, and refuses one that no game could reach."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import product
from random import Random

from msgspec import structs

from damned.rules import cards
from damned.rules.board import GRID, HALL, MOST_SHUT, Colour, Floorplan, Function, Priority, Room
from damned.rules.board import numbers_of as rooms_on
from damned.rules.cards import Card, Role
from damned.rules.manor import Bomb, Manor, Pawn
from damned.rules.options import Fittings, Setup
from damned.rules.state import Hand, State
from lobby.kit.chance import stream
from lobby.kit.rules import Refused

LOCKS, KEYS = 6, 3
PRIORITIES: tuple[Priority, ...] = ("L", "S")


def deal(setup: Setup, seed: int) -> State:
    players = setup.players
    _require(players in cards.SIZES, "table_size")
    mini = cards.is_mini(players)
    roles = setup.roles or _draw_roles(setup, stream(seed, "roles"))
    rooms = _draw_rooms(mini, stream(seed, "rooms")) if setup.rooms is None else setup.rooms
    safe = stream(seed, "safe").choice(rooms_on(mini)) if setup.safe is None else setup.safe
    _check_roles(roles, mini)
    _check_rooms(rooms, mini)
    _require(safe in rooms_on(mini), "bad_safe")
    fittings = setup.fittings or _draw_fittings(rooms, len(setup.keys), stream(seed, "fittings"))
    _check_fittings(fittings, len(setup.keys), mini)
    board = Floorplan(rooms, *(tuple(sorted(part)) for part in structs.astuple(fittings)))

    held = (None,) * players if setup.clues is None else setup.clues
    _require(len(held) == players, "bad_seats")
    decks = _decks(setup, cards.true_cards(board, safe, players), held, stream(seed, "decks"))
    bomb = setup.bomb or (Bomb.NONE if mini else Bomb.LIVE)
    manor = Manor(board, _pawns(setup, board, held), tuple(map(len, decks)), setup.round, bomb)
    _require((bomb is Bomb.NONE) == mini, "bad_bomb")
    _require(1 <= setup.round < manor.end_round, "bad_round")
    hands = tuple(Hand(role, card) for role, card in zip(roles, held, strict=True))
    return State(seed, setup.options, manor, safe, hands, decks)


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Refused(otherwise)


def _are_among(some: Sequence[object], whole: Collection[object]) -> bool:
    return len(set(some)) == len(some) and all(each in whole for each in some)


def _draw_roles(setup: Setup, chance: Random) -> tuple[Role, ...]:
    while True:
        drawn = [*chance.sample(cards.pile(setup.players, setup.sp), setup.players), Role.TRAITOR]
        roles = tuple(chance.sample(drawn, setup.players))
        as_asked = setup.traitor in (None, Role.TRAITOR in roles)
        if as_asked and not (setup.options.guided and roles[0] is Role.TRAITOR):
            return roles


def _check_roles(roles: tuple[Role, ...], mini: bool) -> None:
    allowed = [Role.TRAITOR] if mini else [Role.TRAITOR, Role.EX, Role.SP]
    _require(_are_among([role for role in roles if role is not Role.VICTIM], allowed), "bad_roles")


def _tiles(mini: bool) -> tuple[list[tuple[Function, Priority]], list[Colour]]:
    count = len(rooms_on(mini))
    return list(product(list(Function)[1:], PRIORITIES))[:count], list(Colour) * (count // 4)


def _draw_rooms(mini: bool, chance: Random) -> tuple[Room | None, ...]:
    functions, colours = _tiles(mini)
    chance.shuffle(functions)
    chance.shuffle(colours)
    rooms = {n: Room(*functions.pop(), colours.pop()) for n in rooms_on(mini)}
    rooms[HALL] = Room(Function.HALL, chance.choice(PRIORITIES))
    return tuple(map(rooms.get, range(len(GRID))))


def _check_rooms(rooms: tuple[Room | None, ...], mini: bool) -> None:
    present = {n: room for n, room in enumerate(rooms) if room}
    _require(len(rooms) == len(GRID) and tuple(present) == (HALL, *rooms_on(mini)), "bad_rooms")
    hall, (functions, colours) = present.pop(HALL), _tiles(mini)
    _require(
        hall == Room(Function.HALL, hall.priority)
        and {(room.function, room.priority) for room in present.values()} == set(functions)
        and Counter(room.colour for room in present.values()) == Counter(colours),
        "bad_rooms",
    )


def _draw_fittings(rooms: tuple[Room | None, ...], keys_held: int, chance: Random) -> Fittings:
    bare = Floorplan(rooms)
    while not bare.is_mini:
        drawn = tuple(chance.sample(bare.numbers, LOCKS + KEYS))
        locks, locked, keys = drawn[:LOCKS], drawn[:MOST_SHUT], drawn[LOCKS:]
        if not Floorplan(rooms, locks, locked).steps_from(HALL).keys().isdisjoint(keys):
            return Fittings(locks, locked, keys[keys_held:])
    return Fittings()


def _check_fittings(fittings: Fittings, keys_held: int, mini: bool) -> None:
    _require(
        len(fittings.locks) == (0 if mini else LOCKS)
        and _are_among(fittings.locks + fittings.floor_keys, rooms_on(mini))
        and _are_among(fittings.locked, fittings.locks)
        and len(fittings.locked) <= MOST_SHUT,
        "bad_locks",
    )
    _require(keys_held + len(fittings.floor_keys) <= (0 if mini else KEYS), "bad_keys")


def _decks(
    setup: Setup, true_cards: list[Card], held: tuple[Card | None, ...], chance: Random
) -> tuple[tuple[Card, ...], ...]:
    decks = []
    for level, given in zip(cards.LEVELS, setup.decks, strict=True):
        free = [card for card in true_cards if cards.level_of(card) == level and card not in held]
        decks.append(tuple(chance.sample(free, len(free))) if given is None else given)
        _require(_are_among(decks[-1], free), "bad_cards")
    _require(_are_among([card for card in held if card is not None], true_cards), "bad_cards")
    return tuple(decks)


def _pawns(setup: Setup, board: Floorplan, held: tuple[Card | None, ...]) -> tuple[Pawn, ...]:
    seats = range(1, setup.players + 1)
    at = (HALL,) * setup.players if setup.at is None else setup.at
    _require(len(at) == len(seats) and set(at) <= {HALL, *board.numbers}, "bad_seats")
    _require(_are_among(setup.cured, seats) and _are_among(setup.keys, seats), "bad_seats")
    levels = (0 if card is None else cards.level_of(card) for card in held)
    return tuple(
        Pawn(room, seat in setup.cured, seat in setup.keys, level)
        for seat, room, level in zip(seats, at, levels, strict=True)
    )
