"""Each player's chain of rooms, and what each stop brought."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from damned.display.board import Tile
from damned.display.wording import FUNCTIONS, card_name, room_name, room_title
from damned.recap.content import Fate, Stop, Tone
from damned.recap.timeline import Moment, key_passed_by, room_locked_by
from damned.rules import events as e
from damned.rules.board import HALL
from lobby.display.plain_text import aside
from lobby.kit.rules import Seat


class Gain(NamedTuple):
    seat: Seat
    text: str
    tone: Tone = "plain"
    is_idle: bool = False


def stops(moments: Sequence[Moment], fate: Fate) -> tuple[Stop, ...]:
    """A stop lasts until the next move, so it takes in the next round's rooms and speeches."""
    seat = fate.person.seat
    tiles: dict[int, Tile] = {}
    gains: dict[int, list[Gain]] = defaultdict(list)
    latest = 0
    for moment in moments:
        if isinstance(moment.event, e.Moved) and moment.event.seat == seat:
            latest, room = moment.manor.round, moment.event.route[-1]
            tiles[latest] = Tile(room, moment.manor.board[room])
        gains[latest] += (gain for gain in _gains(moment) if gain.seat == seat)
    gains[latest].append(Gain(seat, fate.end, fate.tone))
    return tuple(_stop(number, tile, gains[number]) for number, tile in tiles.items())


def _stop(number: int, tile: Tile, gains: list[Gain]) -> Stop:
    place = room_title(tile.number)
    if tile.number != HALL:
        place = aside(place, FUNCTIONS[tile.room.function])
    brought = tuple(gain.text for gain in gains) or (pgettext("stop", "Nothing"),)
    tones: list[Tone] = [gain.tone for gain in gains if gain.tone != "plain"]
    tone = tones[-1] if tones else "plain"
    return Stop(number, tile, place, brought, tone, all(gain.is_idle for gain in gains))


def _gains(moment: Moment) -> Iterator[Gain]:
    card = {"what": "" if moment.shown is None else card_name(moment.shown)}
    if passed := key_passed_by(moment.event):
        yield Gain(passed[0], _("Key went to #%(seat)d") % {"seat": passed[1]})
        yield Gain(passed[1], _("Got the key of #%(seat)d") % {"seat": passed[0]})
    match moment.event:
        case e.Moved(seat, _route, key, timed_out) as move:
            if timed_out:
                yield Gain(seat, _("Random move"), is_idle=True)
            if key == "unlock":
                yield Gain(seat, _("Unlocked it"))
            elif (room := room_locked_by(move)) is not None:
                yield Gain(seat, _("Locked %(room)s") % {"room": room_name(room)})
        case e.KeyFound(_room, int(seat)):
            yield Gain(seat, _("Found a key"))
        case e.Cured(_room, seat):
            yield Gain(seat, pgettext("stop", "Cured"), "good")
        case e.Fogged(seats):
            yield from (Gain(seat, _("Poisoned by the fog"), "bad") for seat in seats)
        case e.MissedOut(seats=seats):
            yield from (Gain(seat, _("Another came first"), is_idle=True) for seat in seats)
        case e.Drew(_room, seat):
            yield Gain(seat, _("Drew: %(what)s") % card)
        case e.Discarded(_room, seat):
            yield Gain(seat, _("Discarded a card"))
        case e.Watched(_room, seat, target):
            yield Gain(seat, _("Watched #%(seat)d: %(what)s") % {"seat": target, **card})
        case e.Merged(_function, seat, partner, None):
            for one in (seat, partner):
                did_it = one in moment.saboteurs
                yield Gain(one, _("Sabotaged the merge") if did_it else _("Merge failed"), "bad")
        case e.Merged(_function, seat, partner):
            yield Gain(seat, _("Merged: %(what)s") % card)
            yield Gain(partner, _("Gave a card to #%(seat)d’s merge") % {"seat": seat})
        case e.Defusal(result):
            yield from (_at_the_bomb(moment, seat, result) for seat in moment.manor.crew())


def _at_the_bomb(moment: Moment, seat: Seat, result: str) -> Gain:
    if seat in moment.saboteurs and result == "ambush":
        return Gain(seat, _("Sabotaged: an ambush"))
    if seat in moment.saboteurs:
        return Gain(seat, _("Sabotaged the defusal"), "bad")
    if result == "failure":
        return Gain(seat, _("Defusal failed"), "bad")
    return Gain(seat, _("Defusal succeeded"), "good")
