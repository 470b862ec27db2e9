import pytest

from tests.support.hall import Hall
from tests.tower.climbers import SHORT_RUN, enable


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    # Damned's last two rounds, and a Tower of two floors.
    settings = {"IS_STAGED": True, "UNDRAWN": True, "TAKEOVER_AFTER": 3600}
    settings["WEREWOLF_CLOCKS"] = {"earliest_dawn": 4, "latest_held_dawn": 5}  # time for a look
    with Hall(tmp_path_factory.mktemp("hall"), settings=settings) as hall:
        enable(hall, SHORT_RUN)
        yield hall


@pytest.fixture(params=["werewolf", "damned", "tower"])
def game(request):
    return request.param
