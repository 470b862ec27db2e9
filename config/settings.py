"""Settings, all from the environment. docs/hosting.md lists the variables."""

import os
import secrets
import ssl
from ipaddress import ip_network
from typing import Any
from urllib.parse import urlsplit

import environ

from config.bootstrap import catalogues, data_folder, paths
from config.bootstrap import environment as env
from config.bootstrap.terminal import CannotStart
from config.bootstrap.terminal import gettext as _
from config.database.sqlite3.files import has_wal_reset_race

DATA_DIR = paths.data_folder()
SECRET_KEY = os.environ.get("SECRET_KEY") or data_folder.secret_key(DATA_DIR)
DEBUG = env.flag("DEBUG", False)
DATABASE_URL = env.text("DATABASE_URL")
REDIS_URL = env.text("REDIS_URL")
# The libraries' own complaints would quote the password.
if DATABASE_URL and not DATABASE_URL.startswith(("postgres", "psql:", "pgsql:", "sqlite:")):
    raise CannotStart(_("DATABASE_URL must look like postgres://user:password@host/database."))
if REDIS_URL and not REDIS_URL.startswith(("redis://", "rediss://")):
    raise CannotStart(_("REDIS_URL must look like redis://host:6379/0."))

# Addresses

_public = urlsplit(env.text("PUBLIC_URL"))
if _public.geturl() and not (_public.scheme in ("http", "https") and _public.hostname):
    raise CannotStart(_("PUBLIC_URL must be a whole address, such as https://example.com/hall."))
_default_port = ":443" if _public.scheme == "https" else ":80"
_public_host = _public.netloc.lower().removesuffix(_default_port)
PUBLIC_ORIGIN = f"{_public.scheme}://{_public_host}" if _public_host else ""
PATH_PREFIX = _public.path.rstrip("/")
FORCE_SCRIPT_NAME = PATH_PREFIX or None
LISTENS_ON_LAN = False  # the server sets this as it starts
# Friends arrive by whatever name or address their network gives this machine.
ALLOWED_HOSTS = env.words("ALLOWED_HOSTS", "*")
CSRF_TRUSTED_ORIGINS = [PUBLIC_ORIGIN] if PUBLIC_ORIGIN else []
try:
    TRUSTED_PROXIES = [ip_network(each, strict=False) for each in env.words("TRUSTED_PROXIES")]
except ValueError:
    raise CannotStart(
        _("TRUSTED_PROXIES must list addresses or networks, such as 127.0.0.1,10.0.0.0/8.")
    ) from None
# Only a trusted proxy can tell us that a request was encrypted. Without one this would loop.
SECURE_SSL_REDIRECT = _public.scheme == "https" and bool(TRUSTED_PROXIES)
SECURE_SSL_HOST = _public_host or None
SECURE_REDIRECT_EXEMPT = [r"(^|/)(healthz|readyz|metrics)$"]  # asked from behind the proxy
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if SECURE_SSL_REDIRECT else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = env.flag("HSTS_WHOLE_DOMAIN", False)
METRICS_TOKEN = env.text("METRICS_TOKEN")

# Apps

GAME_APPS = ["werewolf", "damned", "tower"]
HALL_APPS = [
    "api",
    "nights",
    "replays",
    "moderation",
    "records",
    "rpgrules",
    "lobby",
    "pictures",
    "accounts",
]
INSTALLED_APPS = [
    "config",
    *GAME_APPS,
    "tower.contests",
    "tower.progress",
    *HALL_APPS,
    "axes",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.web.compression.CompressionMiddleware",
    "config.ops.metrics.count_responses",
    "csp.middleware.CSPMiddleware",
    "accounts.repeats.middleware.answer_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "lobby.views.link_tails.LinkTailMiddleware",
    "config.web.time_budget.TimeBudgetMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "config.web.visits.note_visit",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "accounts.wechat.explain_downloads",
    "moderation.middleware.BanMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [paths.ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "lobby.display.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.repeats.tokens.marked_token",
                "accounts.wechat.context",
                "lobby.views.context.my_game",
            ],
        },
    }
]

# Store, fan-out and timers

DATABASES: dict[str, dict[str, Any]] = {
    "default": environ.Env.db_url_config(DATABASE_URL)
    if DATABASE_URL
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "duskhall.sqlite3"}
}
USES_SQLITE = DATABASES["default"]["ENGINE"].endswith("sqlite3")
if USES_SQLITE:
    DATABASES["default"]["ENGINE"] = "config.database.sqlite3"
    DATABASES["default"]["CONN_MAX_AGE"] = None
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",  # else a reader that turns writer fails without waiting
        "timeout": 20,
        # A task empties the log long before a commit would have to, with its table waiting.
        # A commit's own checkpoint runs outside the write lock, where it could race.
        "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL;"
        f"PRAGMA wal_autocheckpoint={0 if has_wal_reset_race() else 10_000}",
    }
else:
    DATABASES["default"]["ENGINE"] = "config.database.postgresql"
    DATABASES["default"].setdefault("OPTIONS", {}).update(
        pool={
            "min_size": 2,
            "max_size": 12,
            "timeout": 10,
            # Begin again every few seconds. Left alone, the pauses between tries grow to minutes.
            "reconnect_timeout": 2,
            "reconnect_failed": lambda pool: pool.check(),
        },
        application_name=f"duskhall-{secrets.token_hex(4)}",  # by which a restore sees the others
    )
    DATABASES["default"]["OPTIONS"].setdefault("connect_timeout", 5)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_TIMEOUTS = {"socket_timeout": 3, "socket_connect_timeout": 3, "socket_keepalive": True}
CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, **REDIS_TIMEOUTS}]},
    }
    if REDIS_URL
    else {"BACKEND": "config.server.channel_layer.LocalLayer"}
}

CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {
        **REDIS_TIMEOUTS,
        "max_retries": 0,  # of a sender, whose hint would be stale
        # Tasks are hints. Acknowledging one that came before a restart of Redis crashes the worker.
        "ack_emulation": False,
    }
    if REDIS_URL
    else {"polling_interval": 0.1}  # seconds that a task for now may wait; a countdown is punctual
)
if REDIS_URL.startswith("rediss://"):  # left alone, kombu accepts any certificate
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # a worker never gives up
CELERY_TASK_DEFAULT_QUEUE = "timers"
CELERY_TASK_ROUTES = {
    "config.tasks.tidy": {"queue": "pictures"},
    "records.tasks.*": {"queue": "pictures"},
    "lobby.tasks.draw": {"queue": "pictures"},
    "tower.contests.tasks.verify": {"queue": "pictures"},
    "tower.contests.tasks.catch_up": {"queue": "pictures"},
    "tower.contests.tasks.repair": {"queue": "pictures"},
}
CELERY_TASK_IGNORE_RESULT = True
CELERY_DB_REUSE_MAX = 1000 if USES_SQLITE else None  # opening the file costs more than most tasks
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 0  # or waiting countdowns would hold up the tasks that are due
CELERY_BEAT_SCHEDULER = "config.server.beat:Scheduler"
CELERY_BEAT_MAX_LOOP_INTERVAL = 1  # or a step of the clock could put it to sleep for minutes
CELERY_BEAT_SCHEDULE = {
    "settle-runs": {
        "task": "tower.progress.tasks.catch_up",
        "schedule": 120.0,
        "options": {"queue": "pictures", "expires": 120},
    },
    "tidy": {"task": "config.tasks.tidy", "schedule": 600.0, "options": {"expires": 600}},
    "sweep": {"task": "lobby.tasks.sweep", "schedule": 1.0, "options": {"expires": 5}},
    "records": {"task": "records.tasks.keep_up", "schedule": 30.0, "options": {"expires": 600}},
    "nights": {"task": "nights.tasks.tend", "schedule": 3.0, "options": {"expires": 10}},
    "repair boards": {
        "task": "tower.contests.tasks.repair",
        "schedule": 600.0,
        "options": {"expires": 600},
    },
    "dailies": {
        "task": "tower.contests.tasks.open_days",
        "schedule": 20.0,
        "options": {"expires": 20},
    },
    "boards": {
        "task": "tower.contests.tasks.catch_up",
        "schedule": 20.0,
        "options": {"expires": 600},
    },
}
if USES_SQLITE:
    CELERY_BEAT_SCHEDULE["checkpoint"] = {
        "task": "config.tasks.checkpoint",
        "schedule": 10.0,
        "options": {"expires": 10},
    }

# The pace of a room, in seconds

BOT_PAUSE = (1.0, 3.0)
START_COUNTDOWN = 10.0
TAKEOVER_AFTER = 90.0
GRACE_AFTER_OUTAGE = 8.0  # at most; a page reconnects and resends well within it
IDLE_HOST_AFTER = 300.0  # between games a host often leaves the page to send the invitation
ROOM_EXPIRES_AFTER = 6 * 3600.0
WEREWOLF_CLOCKS: dict[str, float] = {}  # over the defaults of werewolf.rules.options.Clocks
DAMNED_CLOCKS: dict[str, float] = {}  # over those of damned.rules.options.Clocks

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "home"
NEWCOMERS_PER_HOUR = env.number("NEWCOMERS_PER_HOUR", 100)  # guests and accounts, from one address
AXES_CLIENT_IP_CALLABLE = "config.web.proxies.address_of"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = 0.25  # hours
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]  # together: a party shares one address
AXES_USERNAME_CALLABLE = "accounts.names.attempted_name"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False  # accounts.admin_logins has its page
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"

_A_YEAR = 365 * 24 * 3600
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = _A_YEAR  # a guest has nothing but the cookie
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_NAME = "duskhall_session"
CSRF_COOKIE_NAME = "duskhall_csrf"
LANGUAGE_COOKIE_NAME = "duskhall_language"
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = LANGUAGE_COOKIE_PATH = PATH_PREFIX or "/"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _public.scheme == "https" else None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
TIME_BUDGET = 30.0  # seconds of processor time that a visitor's pages may take at once
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024

# Languages and static files

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
FORMAT_MODULE_PATH = "config.formats"
catalogues.compile_stale(paths.LOCALE)
LOCALE_PATHS = sorted(paths.LOCALE.glob("*"))
TIME_ZONE = env.text("TIME_ZONE", "UTC")

STATIC_URL = f"{PATH_PREFIX}/static/"
STATICFILES_DIRS = [paths.ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.web.static_files.VersionedStorage"},
}

LOG_DETAILS = env.flag("LOG_DETAILS", DEBUG)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "logging.Formatter" if LOG_DETAILS else "config.ops.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"full_disk": {"()": "config.ops.logs.WithoutFullDiskTracebacks"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["full_disk"],
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "kombu.connection": {"level": "ERROR"},
    },
}
