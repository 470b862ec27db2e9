"""The real settings, kept away from any real hall that the environment points to."""

import atexit
import os
import shutil
import tempfile

_scratch = tempfile.mkdtemp(prefix="duskhall-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
os.environ["DUSKHALL_DATA"] = _scratch
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
for _name in ("REDIS_URL", "PUBLIC_URL", "ALLOWED_HOSTS", "TRUSTED_PROXIES", "NEWCOMERS_PER_HOUR"):
    os.environ.pop(_name, None)

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES, USES_SQLITE  # noqa: E402

if USES_SQLITE:  # a file, so that threads share it as they do in a running hall
    DATABASES["default"]["TEST"] = {"NAME": f"{_scratch}/test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
TIME_BUDGET = float("inf")  # a client may last for a whole walk of the site
