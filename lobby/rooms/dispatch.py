"""The one way in for what people send: who may ask for what, and exactly once."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Any

from msgspec import convert, structs

from common import sql
from lobby import requests as ask
from lobby.chat import typed_commands
from lobby.display import wording
from lobby.journal import Steps
from lobby.kit.rules import Refused
from lobby.matches import clock, countdown, gameplay, roster, seats, skipping, speech
from lobby.matches.roster import find
from lobby.models import Member, Receipt
from lobby.rooms import failures, lifecycle, presence
from lobby.rooms.locking import locked
from lobby.table import Table
from lobby.typed import Order

SERVICES: dict[type[ask.Request], Callable[[Table, Member, Any], None]] = {
    ask.Play: lambda table, me, r: gameplay.play(table, me, r.phase, r.command),
    ask.Say: lambda table, me, r: speech.speak(table, me, r.channel, r.text, r.phase),
    ask.Sit: lambda table, me, r: roster.sit(table, me),
    ask.Stand: lambda table, me, r: roster.stand(table, me),
    ask.Ready: lambda table, me, r: roster.set_ready(table, me, r.on),
    ask.Hold: lambda table, me, r: countdown.cancel(table, me),
    ask.Volunteer: lambda table, me, r: seats.volunteer(table, me, r.on),
    ask.Reclaim: lambda table, me, r: seats.reclaim(table, me),
    ask.Skip: lambda table, me, r: skipping.skip_to_end(table, me),
    ask.TakeOver: lambda table, me, r: presence.end_long_pause(table, me),
    ask.Leave: lambda table, me, r: lifecycle.leave(table, me),
    ask.Direct: lambda table, me, r: gameplay.play(table, me, r.phase, r.command, as_host=True),
    ask.Configure: lambda table, me, r: lifecycle.configure(table, r.options, r.size, r.roster),
    ask.Speak: lambda table, me, r: lifecycle.set_language(table, r.language),
    ask.Publish: lambda table, me, r: lifecycle.set_public(table, r.on),
    ask.AddBot: lambda table, me, r: roster.add_bot(table),
    ask.RemoveBot: lambda table, me, r: roster.remove_bot(table),
    ask.Fill: lambda table, me, r: roster.fill(table, r.size),
    ask.Unseat: lambda table, me, r: roster.stand(table, _person(table, r.member)),
    ask.Kick: lambda table, me, r: lifecycle.kick(table, find(table, r.member)),
    ask.Promote: lambda table, me, r: presence.hand_over(table, _person(table, r.member)),
    ask.Replace: lambda table, me, r: seats.hand_seat(
        table, r.seat, None if r.member is None else _person(table, r.member)
    ),
    ask.Start: lambda table, me, r: gameplay.start(table),
    ask.Pause: lambda table, me, r: clock.pause(table, me),
    ask.Resume: lambda table, me, r: clock.resume(table, me),
    ask.AddTime: lambda table, me, r: clock.add_time(table, me),
    ask.Abort: lambda table, me, r: gameplay.abort(table, by=me),
    ask.Rematch: lambda table, me, r: gameplay.rematch(table),
}


AnyRequest: Any = reduce(or_, SERVICES)
# Typed by the host after a game, these first lead back to the waiting room.
BETWEEN_GAMES = (
    ask.Start | ask.Ready | ask.Sit | ask.Stand | ask.Unseat
    | ask.Configure | ask.Fill | ask.AddBot | ask.RemoveBot
)  # fmt: skip
PLAY_OUTS = 3  # tries at a skip, which a move that was under way may outdate


def submit(
    room_id: int, user_id: int, request: ask.Request, known: Table | None = None
) -> Order | None:
    """Returns once the request is committed, now or by an earlier copy; else raises Refused.

    For a typed command it gives what that came to, which may include an answer for its sender.
    An earlier reading of the room, if one is `known`, may spare chat and moves most of theirs.
    """
    played_out = None
    for _ in range(PLAY_OUTS):
        try:
            return attempt(room_id, user_id, request, known, played_out)
        except skipping.NotPlayedOutError:
            with failures.contained(room_id):
                played_out = skipping.play_the_rest(room_id)
    return attempt(room_id, user_id, request, known, played_out)


def attempt(
    room_id: int,
    user_id: int,
    request: ask.Request,
    known: Table | None = None,
    played_out: Steps | None = None,
) -> Order | None:
    """The same, but always quick: a skip that is not `played_out` yet is refused."""
    is_play = isinstance(request, ask.Play | ask.Say | ask.Direct)
    known = known if known and is_play and _is_free_of_sanctions(known, user_id) else None
    with failures.contained(room_id), locked(room_id, known) as table:
        receipt = Receipt(room_id=room_id, user_id=user_id, command_id=request.id)
        if not sql.insert(receipt, or_ignore=True):
            return None
        member = table.member_of(user_id)
        if member is None or (member.user and member.user.is_banned):
            raise Refused("not_in_room")
        table.room.active_at, table.played_out = table.now, played_out
        if isinstance(request, ask.Say) and (order := typed_commands.read(table, member, request)):
            if not order.requests or (order.question and not request.confirmed):
                # Nothing is changed, so a copy is answered again.
                Receipt.objects.filter(room=room_id, user=user_id, command_id=request.id).delete()
                return typed_commands.answered(table, member, order)
            return _carry_out(table, member, request, structs.replace(order, question=""))
        _serve(table, member, request)
        table.is_up_to_date = is_play or isinstance(request, ask.Ready)
        return None


def _is_free_of_sanctions(known: Table, user_id: int) -> bool:
    """Then and now. A mute or a ban does not count as a change to the room."""
    user = getattr(known.member_of(user_id), "user", None)
    query = "SELECT muted_until, banned_until FROM accounts_user WHERE id = %s"
    then = user and [(user.muted_until, user.banned_until)]
    return bool(then == sql.select(query, user_id) == [(None, None)])


def _serve(table: Table, member: Member, request: ask.Request) -> None:
    if isinstance(request, ask.HostRequest) and not table.is_host(member):
        raise Refused("host_only")
    SERVICES[type(request)](table, member, request)


def _carry_out(table: Table, member: Member, line: ask.Say, order: Order) -> Order:
    table.read_people()
    member, is_over = find(table, member.pk), table.match is not None and not table.is_running
    for data in order.requests:
        meant = convert({"id": line.id, "phase": line.phase, **data}, AnyRequest)
        if not (is_over and isinstance(meant, BETWEEN_GAMES)):
            _serve(table, member, meant)
        elif not table.is_host(member):
            raise Refused("host_starts_again")
        elif isinstance(meant, ask.Start):
            if hindrance := _start_again(table):
                order = structs.replace(order, text=wording.refusal_text(hindrance, table.game))
        else:
            if table.match:
                gameplay.reopen(table)
            _serve(table, member, meant)
    return typed_commands.answered(table, member, order)


def _start_again(table: Table) -> str | None:
    """Gives the reason if the table gets no further than the waiting room."""
    if table.match:
        gameplay.rematch(table)
    if table.match:
        return None
    if not (hindrance := table.objection or ("not_all_ready" if table.unready else None)):
        gameplay.start(table)
    return hindrance


def _person(table: Table, member_id: int) -> Member:
    member = find(table, member_id)
    if member.user_id is None:
        raise Refused("no_such_member")
    return member
