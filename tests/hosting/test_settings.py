"""Variables are taken as they are given, and the README's recipe for a tunnel is safe."""

import json
import re
import runpy
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from tests.hosting.proxy import make_certificate
from tests.support.hall import Hall, environment
from tests.support.programs import ROOT, free_port, needed
from tools.rig.programs import Redis

CONNECT = """
import django, json, sys; django.setup()
from config.celery import app
def connects(url):
    try:
        with app.connection_for_write(url) as broker:
            return broker.ensure_connection(max_retries=0).default_channel.client.ping()
    except Exception as error:
        return "certificate" if "CERTIFICATE_VERIFY_FAILED" in repr(error) else repr(error)
print(json.dumps([connects(url) for url in sys.argv[1:]]))
"""


@pytest.mark.parametrize("name", ["SECRET_KEY", "METRICS_TOKEN"])
@pytest.mark.parametrize("value", ["$k9x!q", "$HOME", "$$"])
def test_a_value_may_begin_with_a_dollar(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert runpy.run_path(ROOT / "config" / "settings.py")[name] == value


def test_a_number_that_is_none_gets_one_line(monkeypatch):
    monkeypatch.setenv("NEWCOMERS_PER_HOUR", "$100")
    with pytest.raises(SystemExit, match="NEWCOMERS_PER_HOUR must be a whole number"):
        runpy.run_path(ROOT / "config" / "settings.py")


@contextmanager
def redis_with_tls(folder):
    certificate, port = make_certificate(folder), free_port()
    with needed():
        server = Redis(folder)
    server.command += ["--tls-port", str(port), "--tls-auth-clients", "no"]
    server.command += ["--tls-cert-file", certificate, "--tls-key-file", folder / "privkey.pem"]
    with server:
        yield port, certificate


def test_celery_checks_the_certificate_and_the_name_of_redis(tmp_path):
    with redis_with_tls(tmp_path) as (port, certificate):
        plain, trusting = f"rediss://127.0.0.1:{port}/0", f"?ssl_ca_certs={certificate}"
        urls = [plain, plain + trusting, f"rediss://localhost:{port}/0{trusting}"]
        env = environment(
            DUSKHALL_DATA=str(tmp_path), DJANGO_SETTINGS_MODULE="config.settings", REDIS_URL=plain
        )
        printed = subprocess.check_output([sys.executable, "-c", CONNECT, *urls], cwd=ROOT, env=env)
    assert json.loads(printed) == ["certificate", True, "certificate"]


def test_behind_the_readmes_tunnel_nobody_can_lock_anothers_name(tmp_path):
    readme = (ROOT / "README.md").read_text("utf-8")
    (recipe,) = (line for line in readme.splitlines() if "tunnel" in line and "PUBLIC_URL" in line)
    variables = dict(re.findall(r"([A-Z_]+)=([^\s`]+)", recipe))
    origin, token = variables["PUBLIC_URL"], "t" * 32

    def post(address, path, password):
        headers = {"X-Forwarded-For": address, "X-Forwarded-Proto": "https", "Origin": origin}
        headers |= {"Host": origin.removeprefix("https://"), "Cookie": f"duskhall_csrf={token}"}
        form = {"csrfmiddlewaretoken": token, "name": "Ann", "username": "Ann"}
        form["password"] = password
        return httpx.post(hall.url + path, data=form, headers=headers, trust_env=False, timeout=60)

    with Hall(tmp_path, **variables) as hall:
        assert "duskhall_session" in post("192.0.2.1", "/register/", "lantern-light").cookies
        guesses = [post("192.0.2.66", "/login/", f"guess-{n}").status_code for n in range(6)]
        assert guesses[-1] == 429
        assert post("192.0.2.1", "/login/", "lantern-light").headers["location"] == "/"
