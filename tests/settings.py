"""The real settings, kept away from the real install.

TEST_SETUP=team runs the whole suite on TEST_POSTGRES_URL and TEST_REDIS_URL.
"""

import atexit
import os
import shutil
import tempfile

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL", "")
TEST_REDIS_URL = os.environ.get("TEST_REDIS_URL", "")
IS_TEAM = os.environ.get("TEST_SETUP") == "team"

_home = tempfile.mkdtemp(prefix="tropebench-tests-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
os.environ |= {
    "TROPEBENCH_HOME": _home,
    "DATABASE_URL": os.environ["TEST_POSTGRES_URL"] if IS_TEAM else "",
    "REDIS_URL": os.environ["TEST_REDIS_URL"] if IS_TEAM else "",
}

from tropebench.settings import *  # noqa: E402, F403
from tropebench.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # else every test client lists the static files again
if not IS_TEAM:
    DATABASES["default"]["TEST"] = {
        "NAME": f"{_home}/tests.sqlite3"
    }  # a file, so that threads can race on it
