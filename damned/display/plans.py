"""For the mover: each room's route, what would come of ending there, and the ways to do it."""

from collections.abc import Iterator
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec import Struct, structs

from damned.display import layout, reminders, wording
from damned.display.wording import room_name
from damned.rules.board import HALL, MOST_SHUT, Function, Number, without
from damned.rules.commands import KeyUse
from damned.rules.forecast import forecast
from damned.rules.manor import Manor
from damned.rules.moves import legal_moves, route
from damned.rules.views import View
from lobby.display.tags import everyone, sentence, who
from lobby.games import Face
from lobby.kit.rules import Seat


class Plan(Struct, frozen=True):
    manor: Manor
    faces: tuple[Face, ...]
    seat: Seat
    room: Number
    keys: tuple[KeyUse | None, ...]  # empty if the room is out of reach
    to_move: tuple[Seat, ...]  # after this seat
    coming: tuple[Seat, ...] = ()  # those of them who have named this room

    @property
    def function(self) -> Function:
        return self.manor.board[self.room].function

    @property
    def centre(self) -> layout.Spot:
        return layout.centre(self.room)

    @property
    def route(self) -> tuple[Number, ...]:
        return route(self.manor.board, self.manor[self.seat].room, self.room) or ()

    @property
    def points(self) -> str:
        return " ".join(f"{spot.x},{spot.y + 20}" for spot in map(layout.centre, self.route))

    @property
    def buttons(self) -> list[tuple[KeyUse | None, str]]:
        stays, start = len(self.route) == 1, {"room": room_name(self.route[0])}
        labels = {
            None: _("Stay here") if stays else _("Go there"),
            "unlock": _("Unlock and stay") if stays else _("Unlock and enter"),
            "lock": _("Lock it and stay") if stays else _("Go and lock it"),
            "lock_behind": _("Go and lock %(room)s") % start,
        }
        return [(key, labels[key]) for key in self.keys]

    @property
    def obstacle(self) -> str:
        board, here = self.manor.board, self.manor[self.seat].room
        if self.room == here:
            return _("You cannot stay: you must move.")
        if here in board.locked:
            return _("You are locked in.")
        if self.route:
            return _("It is locked, and you have no key.")
        is_near = any(self.room in board.neighbours(middle) for middle in board.neighbours(here))
        return _("A locked room bars the way.") if is_near else _("It is over two steps away.")

    @property
    def outlook(self) -> Iterator[SafeString]:
        """Who would get the room, if nobody else came or went, and who has said that they will."""
        if self.room == HALL:
            yield sentence(wording.USES["hall"])
        elif self.manor.moves_left > 1:
            yield from self._as_things_stand()
        if self.coming:
            yield self._about(_("Also heading there: %(all)s."), self.coming)
        board, pawn = self.manor.board, self.manor[self.seat]
        open_locks = {self.room, pawn.room}.intersection(board.locks).difference(board.locked)
        if pawn.key and open_locks and len(board.locked) >= MOST_SHUT and None in self.keys:
            yield sentence(_("Three rooms are shut already, so you cannot lock another."))

    def _as_things_stand(self) -> Iterator[SafeString]:
        there = self.manor.with_pawn(self.seat, room=self.room)
        expected = forecast(there, self.room)
        if expected.idle:
            text = _("As things stand nobody would use it: %(why)s.")
            if expected.asked_first:
                text = _("As things stand %(why)s.")
            yield sentence(text, why=wording.IDLE[expected.idle])
        elif self.function is Function.DEFUSE:
            yield self._about(_("As things stand the crew would be %(all)s."), expected.users)
        elif expected.users == (self.seat,):
            yield sentence(_("As things stand you would get it."))
        else:
            yield self._about(_("As things stand %(all)s would get it."), expected.users)
        if expected.users and expected.asked_first:
            yield self._about(
                _("%(all)s could use it up first by discarding."), expected.asked_first
            )
        if undecided := tuple(s for s in there.occupants(self.room) if s in self.to_move):
            yield self._about(_("Still to move from there: %(all)s."), undecided)
        if there.key_finder(self.room) == self.seat:
            yield sentence(_("You would pick up the key."))
        elif finder := there.key_finder(self.room):
            yield sentence(_("%(who)s would pick up the key."), who=who(self.faces[finder - 1]))

    @property
    def warnings(self) -> Iterator[str]:
        manor, pawn = self.manor, self.manor[self.seat]
        if manor.moves_left == 1:
            yield _("The last move: you end the game there, and no room acts.")
        if self.room == HALL and manor.is_foggy:
            cured = _("Fog: stopping in the hall poisons you again.")
            yield cured if pawn.cured else _("Fog: the hall poisons the cured who stop there.")

    def _about(self, text: Any, seats: tuple[Seat, ...]) -> SafeString:
        return sentence(text, all=everyone(self.faces[seat - 1] for seat in seats))


def plans(view: View, faces: tuple[Face, ...]) -> tuple[Plan, ...]:
    seat, said = view.deciders[0], reminders.goals(view)
    return tuple(
        Plan(
            view.manor,
            faces,
            seat,
            room,
            tuple(move.key for move in view.choices if move.to == room),
            view.queue,
            tuple(
                other
                for other in view.queue
                if said.get(other) == room and _could_follow(view.manor, other, room, seat)
            ),
        )
        for room in (HALL, *view.manor.board.numbers)
    )


def _could_follow(manor: Manor, seat: Seat, room: Number, mover: Seat) -> bool:
    """Whether a seat could end its move in a room, once the mover has gone in and unlocked it."""
    if manor[mover].key and route(manor.board, manor[mover].room, room):
        board = structs.replace(manor.board, locked=without(manor.board.locked, room))
        manor = structs.replace(manor, board=board)
    return any(move.to == room for move in legal_moves(manor, seat))
