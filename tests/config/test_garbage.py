import gc
import weakref

from config.server import garbage_collection


class Cycle:
    def __init__(self):
        self.own = self


def test_young_garbage_goes_at_once_and_old_after_many_sockets_have_ended(monkeypatch):
    monkeypatch.setattr(gc, "set_threshold", lambda *_: None)
    collector = garbage_collection.Collector()
    try:
        held = Cycle()
        young, old = weakref.ref(Cycle()), weakref.ref(held)
        collector.collect()
        del held
        collector.collect()
        assert (young(), bool(old())) == (None, True)
        collector.endings = garbage_collection.ENDINGS_TO_A_FULL_ONE
        collector.collect()
        assert old() is None
    finally:
        gc.unfreeze()
