"""The lobby's codes, as words."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from lobby.games import Game

REFUSALS = {
    "already_seated": _("You already have a seat."),
    "bad_arguments": _("That command is incomplete, or has too much after it. Nobody else saw it."),
    "looks_secret": _("That looks like a command, so nobody saw it. A command begins with # or /."),
    "roster_changed": _("Someone sat down or left meanwhile. Please look again, then confirm."),
    "unknown_seat": _("That is no seat number, and nobody here has that name. Nobody else saw it."),
    "unknown_typed": _(
        "There is no such command, and nobody else saw it. Type /help for the list."
    ),
    "bad_options": _("Those are not this game’s options."),
    "bad_target": _("You cannot choose that seat."),
    "blocked_word": _("That holds a word that is not allowed in this hall."),
    "bot_in_seat": _("A bot is playing for you. Take your seat back first."),
    "cannot_substitute": _("That person cannot take this seat."),
    "chat_closed": _("That chat closed before your message was sent, so nobody has read it."),
    "chat_quiet": _("You cannot speak right now. Your message is kept for later."),
    "empty_line": _("Write something first."),
    "failed": _("Something went wrong on the server, and nothing was changed. Please try again."),
    "game_off": _("This game has been switched off on this site."),
    "game_over": _("The game is over."),
    "game_started": _("The game has already started."),
    "host_only": _("Only the host can do that."),
    "host_starts_again": _("Stay here: the host can start another game."),
    "long_line": _("A message can have 500 characters at most."),
    "malformed": _("The server could not read that message."),
    "muted": _("A moderator has muted you for now. You can still play with the buttons."),
    "name_taken": _("Someone in this room has that name. Please choose another."),
    "no_clock": _("No more time can be added now."),
    "no_game": _("No game is running."),
    "no_such_member": _("They are no longer in this room."),
    "no_such_seat": _("There is no such seat."),
    "not_all_ready": _("Not everyone is ready yet."),
    "not_in_room": _("You are not in this room."),
    "not_now": _("You cannot do that now."),
    "not_over": _("The game is not over yet."),
    "not_seated": _("Only seated players can do that."),
    "not_yourself": _("You cannot remove yourself. Leave the room instead."),
    "paused": _("The game is paused."),
    "people_still_play": _("Someone is still playing."),
    "removed": _("The host has removed you from this room."),
    "room_closed": _("This room has closed."),
    "room_full": _("This room is full."),
    "seat_in_use": _("That seat cannot change hands now."),
    "short_pause": _("The pause has not lasted five minutes yet."),
    "table_full": _("Every seat is taken."),
    "table_size": _("This game cannot be played with that many players."),
    "too_fast": _("You are sending too fast. Wait a moment."),
    "too_large": _("That message is too large."),
    "too_late": _("Too late: the game has moved on."),
    "in_too_many_rooms": _("You are in too many rooms. Leave one of them first."),
    "too_many_rooms": _("You host too many rooms. Leave one of them first."),
    "unknown_command": _("This game has no such command."),
}
NOTICES = {
    "aborted": _("%(who)s ended the game. It will not be recorded."),
    "failed": _("A server error ended the game."),  # in stored chat only
    "suspended": _("The game kept running into a server error, so it has been stopped and saved."),
    "unsuspended": _("The hall has restarted, and the game goes on."),
    "banned": _("%(who)s was removed by a moderator."),
    "countdown_stopped": _("%(who)s stopped the countdown."),
    "display": _("A table display has been connected."),
    "joined": _("%(who)s sat down."),
    "kicked": _("%(who)s was removed from the room."),
    "left": _("%(who)s left."),
    "new_host": _("%(who)s is now the host."),
    "paused": _("%(who)s paused the game."),
    "reclaimed": _("%(who)s is back in their seat."),
    "resumed": _("%(who)s resumed the game."),
    "skipped": _("%(who)s skipped to the end."),
    "stand_in": _("A bot is playing for %(who)s."),
    "substituted": _("%(who)s took over the seat."),
    "time_added": _("%(who)s added 30 seconds."),
}
CHANNELS = {"table": _("Everyone"), "gallery": _("Spectators")}


def refusal(code: str, game: Game | None = None) -> str:
    return str(refusal_text(code, game))


def refusal_text(code: str, game: Game | None = None) -> Any:
    """Not yet in any language."""
    return (game and game.refusals.get(code)) or REFUSALS[code]


def channel(code: str, game: Game) -> str:
    return str(game.channels.get(code) or CHANNELS[code])
