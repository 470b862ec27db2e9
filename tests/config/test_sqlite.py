import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import IntegrityError, connection, transaction

from lobby.models import Heartbeat

pytestmark = pytest.mark.django_db(transaction=True)


def in_a_thread(pool, job):
    def run():
        try:
            return job()
        finally:
            connection.close()

    return pool.submit(run)


def test_a_writer_that_never_rests_does_not_shut_out_another():
    rounds, is_over = [], Event()

    def hog():
        while not is_over.is_set() and len(rounds) < 300:
            with transaction.atomic():
                rounds.append(None)
                time.sleep(0.01)

    with ThreadPoolExecutor() as pool:
        in_a_thread(pool, hog)
        while not rounds:
            time.sleep(0.001)
        for number in range(5):
            Heartbeat.objects.create(pk=number)
        is_over.set()
    assert len(rounds) < 100


def test_a_failed_write_and_a_closed_connection_give_up_their_turn():
    Heartbeat.objects.create(pk=1)
    with pytest.raises(IntegrityError), transaction.atomic():
        Heartbeat.objects.create(pk=1)
    with pytest.raises(IntegrityError):
        Heartbeat.objects.create(pk=1)
    with ThreadPoolExecutor() as pool:
        in_a_thread(pool, lambda: connection.cursor().execute("BEGIN IMMEDIATE")).result()
        assert in_a_thread(pool, lambda: Heartbeat.objects.create(pk=2)).result().pk == 2
