"""Each game in real Firefox and WebKit."""

import pytest

from tests.engines import drivers
from tests.engines.games import play


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    with getattr(drivers, request.param)(tmp_path_factory.mktemp(request.param)) as driver:
        yield request.param, driver


def test_a_game_is_played_to_its_end(hall, engine, game):
    name, driver = engine
    play(driver, hall, name, game)
