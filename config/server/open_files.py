"""Raises the limit on open files. Each socket is one, and a shell allows only 256 or 1,024."""

import sys
from contextlib import suppress

PLENTY = 65_536


def allow_many() -> int:
    """Raises this process's limit as far as it may, and gives the new one."""
    if sys.platform == "win32":
        return PLENTY
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = PLENTY if hard == resource.RLIM_INFINITY else min(hard, PLENTY)
    with suppress(ValueError, OSError):  # a system may have a lower ceiling of its own
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
