"""The nginx configuration of deploy/, run for real on loopback with a throwaway certificate."""

import os
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import httpx
from websockets.sync import client

from tests.support.programs import ROOT, free_port, listens, require, running, until
from tests.support.sockets import Caller

TEMPLATE = Template((ROOT / "deploy" / "nginx.conf.template").read_text("utf-8"))
BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def make_certificate(folder):
    subprocess.run(
        [
            require("OpenSSL", "openssl"),
            *("req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"),
            *("-subj", "/CN=hall", "-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"),
        ],
        check=True,
        capture_output=True,
    )
    return folder / "fullchain.pem"


@contextmanager
def nginx(certificate, *web_ports, port=None):
    program = require("nginx", "nginx", "/usr/sbin/nginx")
    port, plain_port = port or free_port(), free_port()
    with TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)  # under root, its workers are nobody
        log = folder / "log"
        site = TEMPLATE.safe_substitute(
            DOMAIN="127.0.0.1",
            WEB_SERVERS=" ".join(f"server 127.0.0.1:{each};" for each in web_ports),
            CERTIFICATES=certificate.parent,
            HTTP_ADDRESS=f"127.0.0.1:{plain_port}",
            HTTPS_ADDRESS=f"127.0.0.1:{port}",
            ACCESS_LOG=log,
        )
        paths = "".join(f"{kind}_temp_path {folder / kind};" for kind in BUFFERS)
        http = f"access_log {log}; {paths}\n{site}"  # in nginx's own format, as Debian has it
        main = f"daemon off; pid {folder}/pid; events {{}} http {{ {http} }}"
        (folder / "nginx.conf").write_text(main, "utf-8")
        command = [program, "-e", "stderr", "-c", folder / "nginx.conf"]
        with log.open("ab") as errors, running(command, stderr=errors) as process:
            until(lambda: listens(port) or process.poll() is not None)
            assert process.poll() is None, log.read_text()
            yield SimpleNamespace(url=f"https://127.0.0.1:{port}", plain_port=plain_port, log=log)


def connect(url, **options):
    """The client reads and writes from two threads, which now and then hangs under TLS 1.3."""
    if url.startswith("wss:"):
        options["ssl"] = ssl.create_default_context()
        options["ssl"].maximum_version = ssl.TLSVersion.TLSv1_2
    return client.connect(url, open_timeout=60, **options)


class SecureCaller(Caller):
    """It trusts the certificate that SSL_CERT_FILE names, as its sockets do."""

    def __init__(self, url):
        super().__init__(url)
        trusted = ssl.create_default_context(cafile=os.environ["SSL_CERT_FILE"])
        self.http = httpx.Client(
            base_url=url, verify=trusted, headers={"Origin": url}, trust_env=False, timeout=60
        )

    def post(self, path, **form):
        """Without the page that sets the cookie, which costs as much again."""
        if "duskhall_csrf" not in self.http.cookies:
            self.http.cookies.set("duskhall_csrf", "x" * 32, domain="127.0.0.1")
        token = self.http.cookies["duskhall_csrf"]
        return self.http.post(path, data={"csrfmiddlewaretoken": token, **form})

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
