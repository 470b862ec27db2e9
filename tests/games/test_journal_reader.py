from itertools import pairwise

import pytest

from lobby.kit import snapshots


@pytest.mark.parametrize("length", [1, 16, 17, 50, 5000])
def test_any_stretch_of_a_journal_is_read_in_each_steps_own_format(length):
    stored = [(b"state %d" % step, 1 + step // 20) for step in range(length)]
    changes = [snapshots.change(*pair) for pair in pairwise([b"", *(it for it, _ in stored)])]
    steps = zip(changes, (format for _, format in stored), strict=True)
    reader = snapshots.JournalReader(steps, lambda *state: state)
    for first in {*range(min(length, 50)), length - 1}:
        assert reader.state_at(first) == stored[first]
        assert list(reader.states(first, first + 40)) == stored[first : first + 41]
