import pytest


@pytest.fixture
def climber(stage):
    """Makes players in the browser and the hall of the module's own `stage`."""
    climbers = []

    def arrive(kind, **options):
        climbers.append(kind(*stage, **options))
        return climbers[-1]

    yield arrive
    for each in climbers:
        each.context.close()
    assert [error for each in climbers for error in each.errors] == []
