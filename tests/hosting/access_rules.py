"""Who may use each route and socket. `test_access` fails on one that has no line here.

A stranger has no session. The player has an account, and owns the private room, match and run
that the walk asks for. The guest, the host and the moderator have nothing to do with those.
"""

from dataclasses import dataclass, field, replace

VISITORS = ("stranger", "guest", "player", "host", "moderator")


@dataclass(frozen=True)
class Rule:
    admits: tuple[str, ...]
    writers: tuple[str, ...] | None = None
    arguments: dict = field(default_factory=dict)
    fields: dict = field(default_factory=dict)

    def at(self, **arguments):
        """In place of the usual `ARGUMENTS`."""
        return replace(self, arguments=arguments)

    def sending(self, **fields):
        """As a query, and as a form."""
        return replace(self, fields=fields)

    def changed_by(self, rule):
        """For a route that answers all alike, but whose POST may store something only for some."""
        return replace(self, writers=rule.admits)


ANYONE = Rule(VISITORS)
SIGNED_IN = Rule(VISITORS[1:])
ACCOUNTS = Rule(VISITORS[2:])
ITS_PLAYER, HOSTS, MODERATORS = Rule(("player",)), Rule(("host",)), Rule(("moderator",))
ADMINS = Rule(())  # none of the five is one
SECRET_HOLDERS = Rule(())  # of a token, which none of the five has

# What fills a route's parameters. Braces name things of `world.build`.
ARGUMENTS = {
    "code": "{room.code}",
    "match_id": "{match.pk}",
    "run_id": "{run.pk}",
    "user_id": "{player.pk}",
    "bot_id": "{bot.pk}",
    "board_id": "{board.pk}",
    "season_id": "{season.pk}",
    "report_id": "{report.pk}",
    "action_id": "{action.pk}",
    "day": "{day}",
    "key": "{player.avatar}",
    "number": "{match.pictured}",
    "style": "{match.picture_style}",
    "slug": "werewolf",
    "language": "en",
    "page": "1",
    "token": "23456789ABCDEFGHJKMNPQRS",
    "object_id": "1",
    "id": "1",
}
NIGHT = {"code": "{night.code}"}
DAILY = {"run_id": "{daily_run.pk}"}

PAGES = {
    # The hall
    "": ANYONE,
    "language/": ANYONE,
    "app/<slug:language>.webmanifest": ANYONE,
    "app/<slug:purpose>-<int:size>.png": ANYONE.at(purpose="any", size="192"),
    "healthz": ANYONE,
    "readyz": ANYONE,
    "metrics": SECRET_HOLDERS,
    # Rooms. The code is the invitation.
    "rooms/": ANYONE,
    "rooms/new/<slug:slug>/": ANYONE,
    "join/": ANYONE.sending(code="{room.code}"),
    "r/<str:code>/": ANYONE,
    "r/<str:code>/qr.svg": ANYONE,
    "r/<str:code>/display/": ANYONE,
    # A private match
    "history/": SIGNED_IN,
    "matches/<uuid:match_id>/": ITS_PLAYER,
    "matches/<uuid:match_id>/log.txt": ITS_PLAYER,
    "matches/<uuid:match_id>/pictures/<int:number>/": ITS_PLAYER,
    "matches/<uuid:match_id>/pictures/<int:number>/<slug:style>/<slug:language>/<int:page>.png": (
        ITS_PLAYER
    ),
    "matches/<uuid:match_id>/replay/": ITS_PLAYER,
    "matches/<uuid:match_id>/replay/frame/": ITS_PLAYER,
    "matches/<uuid:match_id>/share/": ITS_PLAYER,
    "matches/<uuid:match_id>/preview/<slug:language>.png": ITS_PLAYER,
    # Accounts
    "register/": ANYONE,
    "login/": ANYONE,
    "logout/": ANYONE,
    "recover/": ANYONE,
    "me/<str:token>/": SECRET_HOLDERS,
    "first-admin/<str:token>/": SECRET_HOLDERS,
    "account/": SIGNED_IN,
    "account/name/": SIGNED_IN,
    "account/password/": ACCOUNTS,
    "account/recovery-code/": ACCOUNTS,
    "account/recovery-code/new/": ACCOUNTS,
    "account/personal-link/": SIGNED_IN,
    "account/guest/": SIGNED_IN,
    "account/browser/": SIGNED_IN,
    "account/data.json": SIGNED_IN,
    "account/delete/": SIGNED_IN,
    "account/profile/": SIGNED_IN,
    "account/profile/avatar/remove/": SIGNED_IN,
    "account/profile/title/": SIGNED_IN,
    "avatars/<key>.svg": ANYONE,
    "avatars/<key>.jpg": ANYONE,
    # Records
    "players/<int:user_id>/": ANYONE,
    "ratings/<slug:slug>/": ANYONE,
    "leaderboards/": ANYONE,
    "leaderboards/<slug:slug>/": ANYONE,
    "seasons/": HOSTS,
    "seasons/<int:season_id>/": HOSTS,
    "seasons/<int:season_id>/cancel/": HOSTS,
    # Game nights
    "calendar/": HOSTS,
    "nights/": ANYONE,
    "nights/soon/": ANYONE,
    "nights/new/": HOSTS,
    "nights/<slug:code>/": ANYONE.at(**NIGHT),
    "nights/<slug:code>/news/": ANYONE.at(**NIGHT),
    "nights/<slug:code>/sign-up/": ANYONE.at(**NIGHT),
    "nights/<slug:code>/withdraw/": ANYONE.at(**NIGHT).changed_by(ITS_PLAYER),
    "nights/<slug:code>/night.ics": ANYONE.at(**NIGHT),
    "nights/<slug:code>/edit/": HOSTS.at(**NIGHT),
    "nights/<slug:code>/cancel/": HOSTS.at(**NIGHT),
    "nights/<slug:code>/remove/<int:user_id>/": HOSTS.at(**NIGHT),
    # Werewolf and Damned
    "werewolf/cards/": ANYONE,
    "werewolf/board/": ANYONE,
    "werewolf/board/verdict/": ANYONE,
    "werewolf/board/save/": SIGNED_IN,
    "werewolf/board/<int:board_id>/forget/": SIGNED_IN.changed_by(ITS_PLAYER),
    "damned/rules/": ANYONE,
    # The Tower
    "tower/": ANYONE,
    "tower/runs/new/": ANYONE,
    "tower/runs/<uuid:run_id>/": ITS_PLAYER,
    "tower/runs/<uuid:run_id>/spar/": ITS_PLAYER,
    "tower/runs/<uuid:run_id>/summary/": ITS_PLAYER,
    "tower/runs/<uuid:run_id>/replay/": ITS_PLAYER,
    "tower/runs/<uuid:run_id>/replay/reels/<int:index>/": ITS_PLAYER.at(index="0"),
    "tower/runs/<uuid:run_id>/replay/panels/<int:step>/": (
        ITS_PLAYER.at(step="0").sending(name="bag")
    ),
    "tower/runs/<uuid:run_id>/go-on/": SIGNED_IN.changed_by(ITS_PLAYER),
    "tower/runs/<uuid:run_id>/set-aside/": SIGNED_IN,
    "tower/runs/<uuid:run_id>/resume/": SIGNED_IN,
    "tower/runs/<uuid:run_id>/keep/": SIGNED_IN.sending(choice="0").changed_by(ITS_PLAYER),
    "tower/runs/<uuid:run_id>/share/": SIGNED_IN.changed_by(ITS_PLAYER),
    "tower/runs/<uuid:run_id>/preview/<str:language>.png": ANYONE.at(run_id="{shared_run.pk}"),
    "tower/journal/": ANYONE,
    "tower/lore/": ANYONE,
    "tower/lore/<path:subject>/": ITS_PLAYER.at(subject="sentry"),  # who has met one
    "tower/crystals/": ANYONE,
    "tower/talents/": ANYONE,
    "tower/talents/buy/": SIGNED_IN,
    "tower/looks/": ANYONE,
    "tower/looks/change/": SIGNED_IN,
    "tower/achievements/": ANYONE,
    "tower/heirlooms/": ANYONE,
    "tower/daily/": ANYONE,
    "tower/daily/begin/": (
        SIGNED_IN.sending(day="{daily_run.attempt.daily_id}", hero="classic/warrior")
    ).changed_by(ACCOUNTS),
    "tower/daily/cards/<uuid:run_id>/": ANYONE.at(**DAILY),
    "tower/daily/cards/<uuid:run_id>/<slug:language>.png": ANYONE.at(**DAILY),
    "tower/daily/plan/": HOSTS,
    "tower/daily/plan/<daily_day:day>/": HOSTS,
    "tower/daily/plan/<daily_day:day>/cancel/": HOSTS,
    "tower/boards/": ANYONE,
    "tower/boards/<slug:kind>/": ANYONE.at(kind="season"),
    # The rulebook
    "rulebook/": ANYONE,
    "rulebook/classes/<path:id>/": ANYONE.at(id="classic/warrior"),
    "rulebook/gear/": ANYONE,
    "rulebook/skills/": ANYONE,
    "rulebook/rules/": ANYONE,
    "rulebook/builder/": ANYONE,
    "rulebook/spar/": ANYONE,
    "rulebook/pack.schema.json": ANYONE,
    "rulebook/classic_rpg_pack.json": ANYONE,
    # Reports and blocks
    "r/<str:code>/report/": ITS_PLAYER,  # who is in the room
    "matches/<uuid:match_id>/report/": ITS_PLAYER,
    "players/<int:user_id>/report/": SIGNED_IN,
    "runs/<uuid:run_id>/report/": SIGNED_IN.at(**DAILY),
    "reports/": SIGNED_IN,
    "players/<int:user_id>/block/": SIGNED_IN,
    "account/blocked/": SIGNED_IN,
    "account/notices/": SIGNED_IN,
    "account/ban/": ANYONE,
    # The API. A session opens none of it; tests/api walks it with tokens.
    "account/bots/": ACCOUNTS,
    "account/bots/<int:bot_id>/token/": ITS_PLAYER,
    "account/bots/<int:bot_id>/revoke/": ITS_PLAYER,
    "account/bots/<int:bot_id>/delete/": ITS_PLAYER,
    "api/v1/me/": SECRET_HOLDERS,
    "api/v1/games/": SECRET_HOLDERS,
    "api/v1/rooms/": SECRET_HOLDERS,
    "api/v1/rooms/<str:code>/join/": SECRET_HOLDERS,
    "api/v1/players/<int:user_id>/": SECRET_HOLDERS,
    "api/v1/matches/": SECRET_HOLDERS,
    "api/v1/matches/<uuid:match_id>/": SECRET_HOLDERS,
    "api/v1/matches/<uuid:match_id>/log/": SECRET_HOLDERS,
    "api/v1/boards/<slug:slug>/": SECRET_HOLDERS,
    "api/v1/boards/tower/<slug:kind>/": SECRET_HOLDERS.at(kind="season"),
    "api/<path:rest>": Rule(()).at(rest="v0/"),  # any other address
    # Admin. What is for ADMINS alone may be stated with a star.
    "admin/": MODERATORS,
    "admin/login/": ANYONE,
    "admin/logout/": MODERATORS,
    "admin/password_change/": MODERATORS,
    "admin/password_change/done/": MODERATORS,
    "admin/jsi18n/": MODERATORS,
    "admin/moderation/report/": MODERATORS,
    "admin/moderation/report/<uuid:report_id>/change/": MODERATORS,
    "admin/moderation/report/<uuid:report_id>/avatar.jpg": MODERATORS,
    "admin/moderation/action/": MODERATORS,
    "admin/moderation/action/<int:action_id>/undo/": MODERATORS,
    "admin/moderation/action/player/<int:user_id>/": MODERATORS,
    "admin/moderation/action/room/<str:code>/": MODERATORS,
    "admin/accounts/user/": MODERATORS,  # to look only, as with rooms
    "admin/accounts/user/<path:object_id>/change/": MODERATORS.at(object_id="{player.pk}"),
    "admin/accounts/user/<path:object_id>/history/": MODERATORS.at(object_id="{player.pk}"),
    "admin/lobby/room/": MODERATORS,
    "admin/lobby/room/<path:object_id>/change/": MODERATORS.at(object_id="{room.pk}"),
    "admin/lobby/room/<path:object_id>/history/": MODERATORS.at(object_id="{room.pk}"),
    "admin/autocomplete/": ADMINS,
    "admin/r/<path:content_type_id>/<path:object_id>/": ADMINS.at(
        content_type_id="{invitation_type.pk}", object_id="{invitation.pk}"
    ),
    "admin/<app_label>/": ADMINS.at(app_label="tower"),
    "admin/<url>": ADMINS.at(url="nowhere/"),
    **{
        f"admin/{app}/*": ADMINS
        for app in (
            *("accounts", "auth", "axes", "lobby", "nights", "records", "rpgrules"),
            *("tower", "contests", "progress"),
        )
    },
}

SOCKETS = {
    "r/<slug:code>/socket/": ITS_PLAYER,  # who is in the room
    "api/v1/rooms/<slug:code>/socket/": SECRET_HOLDERS,
    "tower/socket/": SIGNED_IN,  # each request then names a run, which must be theirs
    "": Rule(()),  # any other address
}
