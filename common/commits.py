from collections.abc import Callable
from typing import ParamSpec

from django.db import transaction

P = ParamSpec("P")


def after_commit(hint: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    """If the hint fails, that is logged, and the change stands as a success.

    Never hand `on_commit(robust=True)` a partial: Django 5.2 raises while it logs the failure.
    """
    transaction.on_commit(lambda: hint(*args, **kwargs), robust=True)
