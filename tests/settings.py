from tools.settings import *  # noqa: F403
from tools.settings import DATA_DIR, DATABASES, USES_SQLITE

if USES_SQLITE:  # a file, so that threads share it as they do in a running hall
    DATABASES["default"]["TEST"] = {"NAME": f"{DATA_DIR}/test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
