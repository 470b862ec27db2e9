"""Probes, metrics, logs and Django's own checks."""

import logging
import subprocess
from datetime import timedelta

import pytest
from django.conf import settings as site_settings
from django.db import OperationalError
from django.middleware.common import CommonMiddleware
from django.urls import reverse

from accounts.models import Invitation
from config.database import startup
from lobby.models import Heartbeat
from lobby.rooms import timers
from tests.config.test_startup import complaint
from tests.support.hall import MANAGE, environment
from tests.support.programs import ROOT

TOKEN = "7QK2M9XWHD4RT8VBN3CFJ6PZ"


def fail(*arguments, **options):
    raise OperationalError("gone")


def test_check_deploy_is_clean_with_the_settings_that_ship(tmp_path):
    lines = (ROOT / "deploy" / "example.env").read_text().splitlines()
    example = dict(line.split("=") for line in lines if line and not line.startswith("#"))
    example |= {"PUBLIC_URL": f"https://{example['DOMAIN']}", "TRUSTED_PROXIES": "127.0.0.1"}
    done = subprocess.run(
        [*MANAGE, "check", "--deploy"],
        env=environment(DUSKHALL_DATA=str(tmp_path), **example),
        capture_output=True,
        text=True,
    )
    assert done.stdout + done.stderr == "System check identified no issues (0 silenced).\n"


@pytest.mark.parametrize("name", ["DATABASE_URL", "REDIS_URL", "TRUSTED_PROXIES"])
def test_a_mistyped_setting_gets_one_line_without_its_password(tmp_path, name):
    line = complaint("--data", tmp_path, **{name: f"mysql://me:{TOKEN}@db/hall"})
    assert (line.startswith(f"{name} must"), TOKEN in line) == (True, False)


def test_a_database_that_never_answers_gets_one_line(monkeypatch):
    monkeypatch.setattr(startup, "SECONDS_TO_WAIT", -1)
    monkeypatch.setattr(startup.connection, "ensure_connection", fail)
    monkeypatch.setattr(startup.connection, "vendor", "postgresql")
    with pytest.raises(SystemExit, match="check DATABASE_URL"):
        startup.migrate()


def test_readiness_follows_the_sweep_and_health_the_database(client, db, clock, monkeypatch):
    def probes():
        return [client.get(path).status_code for path in ("/healthz", "/readyz")]

    assert probes() == [200, 503]
    timers.sweep()
    assert probes() == [200, 200]
    clock.now += timedelta(seconds=16)
    assert probes() == [200, 503]
    assert client.get("/readyz").text == "database: ok\nsweep: failing\n"
    monkeypatch.setattr(Heartbeat.objects, "exists", fail)
    assert probes() == [503, 503]


def test_metrics_need_a_token_and_do_not_move_with_a_secret(admin_client, party, settings):
    def read(token):
        return admin_client.get("/metrics", headers={"Authorization": f"Bearer {token}"})

    assert read("").status_code == 404
    settings.METRICS_TOKEN = TOKEN
    assert read("wrong").status_code == 404
    party.deal("Ann Bo", "wolf seer villager villager")
    before = read(TOKEN).text
    assert "duskhall_running_matches 1.0" in before
    assert "duskhall_stalled_matches 0.0" in before
    party.play("Bo", "check", 1)
    assert read(TOKEN).text == before
    party.clock.now += timedelta(minutes=10)
    assert "duskhall_stalled_matches 1.0" in read(TOKEN).text


@pytest.fixture
def log(caplog):
    """As the hall's own handler would write it."""
    (console,) = (it for it in logging.getLogger().handlers if it.name == "console")
    assert not site_settings.LOG_DETAILS
    return lambda: "\n".join(map(console.format, caplog.records))


def test_a_failing_page_logs_where_but_no_link_password_or_code(client, db, log, monkeypatch):
    def quote_everything(middleware, request):
        raise ValueError(f"{request.get_full_path()} {request.POST}")

    client.raise_request_exception = False
    monkeypatch.setattr(CommonMiddleware, "process_request", quote_everything)
    links = [reverse(name, args=[TOKEN]) for name in ("first_admin", "personal_link")]
    links += [Invitation(code=TOKEN).get_absolute_url(), f"/login/?next=/me/{TOKEN}/", "/recover/"]
    links += [f"/r/{TOKEN[:6]}/", f"/nights/{TOKEN[:6]}/", f"/hall/me/{TOKEN.lower()}/"]
    for link in links[:-1]:
        assert client.post(link, {"code": TOKEN, "password": TOKEN}).status_code == 500
    for link in links:
        logging.getLogger("daphne").warning("<WebRequest uri=%s> took too long", link)
    assert TOKEN[:6] not in log().upper()
    assert "Internal Server Error: /first-admin/[withheld]/" in log()
    assert "in quote_everything" in log()


def test_an_error_is_quoted_only_if_it_is_about_the_machine(log):
    card = "wolf"
    for error in (KeyError(f"seat 3 is the {card}"), OSError(f"no redis://:{TOKEN}@cache/0")):
        try:
            raise RuntimeError("wrapped") from error
        except RuntimeError:
            logging.getLogger("celery").exception("Task raised %r", error)
    assert "OSError: no redis://[withheld]@cache/0" in log()
    assert ("is the wolf" in log(), TOKEN in log()) == (False, False)
