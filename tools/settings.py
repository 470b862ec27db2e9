"""The real settings, kept away from any real hall that the environment points to."""

import atexit
import os
import shutil
import tempfile

_scratch = tempfile.mkdtemp(prefix="duskhall-scratch-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
os.environ["DUSKHALL_DATA"] = _scratch
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
for _name in ("REDIS_URL", "PUBLIC_URL", "ALLOWED_HOSTS", "TRUSTED_PROXIES", "NEWCOMERS_PER_HOUR"):
    os.environ.pop(_name, None)

from config.settings import *  # noqa: E402, F403

TIME_BUDGET = float("inf")  # a client may last for a whole walk of the site
