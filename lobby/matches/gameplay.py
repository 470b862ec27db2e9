"""A match from its deal to its record."""

import secrets
from typing import Any

from common import sql
from lobby import bot_code
from lobby.chat.messages import check_words, notify
from lobby.journal import Steps
from lobby.kit.rules import HOST, Actor, Command, Refused, Step
from lobby.matches import albums, fair_play, roster
from lobby.models import Match, Member, Player
from lobby.signals import match_ended
from lobby.table import Table


def start(table: Table) -> None:
    roster.require_waiting(table)
    if table.objection:
        raise Refused(table.objection)
    if table.unready:
        raise Refused("not_all_ready")
    game, room = table.game, table.room
    if game.draws_seats(table.options):
        roster.draw_seats(table)
    room.stream_start = room.version
    room.match = Match.objects.create(
        room=room,
        game=game.slug,
        format=game.rules.format,
        bot_seed=secrets.randbits(63),
        clock_zero=table.now.timestamp(),
        picture_style=game.pictures.style(table.options),
        started_at=table.now,
        is_public=room.is_public,
        bot_code=bot_code.digest(game.slug),
        unrated=Match.GUESTS if any(m.user and m.user.is_guest for m in table.seated) else "",
    )
    table.players = Player.objects.bulk_create(
        Player(
            match=room.match,
            seat=seat,
            user=member.user,
            bot_number=member.bot_number,
            is_program=member.is_program,
        )
        for seat, member in enumerate(table.seated, 1)
    )
    fair_play.note_host(table)
    setup = game.setup({**table.options, "cast_seed": secrets.randbits(52)}, len(table.players))
    _record(table, HOST, Command("start"), game.rules.start(setup, secrets.randbits(63), 0))


def play(table: Table, member: Member, phase: str, data: Any, as_host: bool = False) -> None:
    """A person's command, from their seat or from the host's."""
    table.running_match()
    act(table, member, phase, table.game.rules.read_command(data), as_host)


def act(table: Table, member: Member, phase: str, command: Command, as_host: bool = False) -> None:
    match, is_timeless = table.running_match(), command.do in table.game.rules.timeless
    if match.paused_at and not is_timeless:
        raise Refused("paused")
    actor: Actor
    if as_host:
        actor = HOST
    elif member.seat is None:
        raise Refused("not_seated")
    elif table.holders[member.seat].bot_stands_in:
        raise Refused("bot_in_seat")
    else:
        actor = member.seat
    is_this_match = phase.startswith(str(match.pk))
    if phase != table.phase_name(table.view()) and not (is_timeless and is_this_match):
        raise Refused("too_late")
    if typed := table.game.words.in_command(command):
        check_words(member, typed)
    apply(table, actor, command)
    table.has_persons_move = True


def apply(table: Table, actor: Actor, command: Command) -> None:
    take_step(table, actor, command, table.step_for(actor, command))


def take_step(table: Table, actor: Actor, command: Command, step: Step[Any, Any]) -> None:
    match = table.running_match()
    table.moves.append((actor, command))
    for number in _record(table, actor, command, step):
        albums.order_first(match, number, table.room.language)


def _record(table: Table, actor: Actor, command: Command, step: Step[Any, Any]) -> range:
    steps = Steps(table.running_match(), table.game.rules, step)
    steps.add(actor, command, step)
    return record(table, steps)


def record(table: Table, steps: Steps) -> range:
    """Gives the numbers of their events that have pictures."""
    match, rules, step = table.running_match(), table.game.rules, steps.last
    for entry in steps.entries:
        entry.version, entry.at = table.room.version, table.now
    sql.insert(*steps.entries)
    table.events += steps.events
    table.state, table.bot_moves = step.state, {}
    match.snapshot, match.format, match.failures = steps.snapshot, rules.format, 0
    match.deadlines = [[timer.do, timer.due] for timer in step.timers]
    if outcome := rules.outcome(step.state):
        match.ended_at, match.ending, match.paused_at = table.now, outcome.ending, None
        match.is_public &= table.room.is_public
        if match.bot_code != bot_code.digest(match.game):  # the hall was upgraded in mid-game
            match.bot_code = ""
        for player in table.players:
            result = outcome.seats[player.seat - 1]
            player.role, player.camp, player.won = result.role, result.camp, result.won
        sql.update(table.players, ["role", "camp", "won"])
        match_ended.send(Match, match=match, players=table.players)
    first = match.pictured + 1
    match.pictured += sum(table.game.pictures.shows(told.event) for told in steps.events)
    return range(first, match.pictured + 1)


def abort(table: Table, by: Member) -> None:
    """Ends the match with no record. It works on one whose state is broken too."""
    fair_play.charge_for_abort(table)
    _reseat(table)
    discard(table)
    notify(table, "aborted", by)


def discard(table: Table) -> None:
    match = table.running_match()
    table.room.match, table.players = None, []
    match.delete()


def rematch(table: Table) -> None:
    """The same table again: at once if nobody else has to say that they are ready."""
    reopen(table)
    if not (table.unready or table.objection) and len(table.members) == len(table.seated):
        start(table)
    elif (
        table.game.starts_by_itself and (host := table.member_of(table.room.host_id)) and host.seat
    ):
        roster.set_ready(table, host, True)


def reopen(table: Table) -> None:
    """From a game's result back to the waiting room."""
    if table.match is None or table.is_running:
        raise Refused("not_over")
    _reseat(table)
    table.room.match, table.players = None, []


def _reseat(table: Table) -> None:
    """Everyone keeps their seat, and bots fill those of people who left."""
    for seat in table.holders:
        if table.member_in(seat) is None:
            roster.seat_bot(table, seat)
    for member in table.members:
        member.is_ready = member.volunteers = False
    table.room.members.update(is_ready=False, volunteers=False)
    table.room.stream_start = table.room.version
