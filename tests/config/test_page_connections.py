from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil

from tests.support.hall import Hall

LASTING_THREADS = 5  # the commands', the three workers' and the beat's


def test_a_page_closes_its_database_connection(tmp_path):
    with Hall(tmp_path) as hall, httpx.Client(trust_env=False) as http:
        with ThreadPoolExecutor(4) as visitors:
            answers = list(visitors.map(http.get, [hall.url] * 40))
        files = psutil.Process(hall.process.pid).open_files()
    assert {answer.status_code for answer in answers} == {200}
    # SQLite opens the log once for each connection. The last page may still be closing.
    assert 1 <= sum(file.path.endswith("-wal") for file in files) <= LASTING_THREADS + 1
