"""A NUL, which PostgreSQL refuses in any text. `test_postgresql` runs these there."""

from asgiref.sync import async_to_sync
from django.db import connection

from lobby.live import logins

COOKIE = r'duskhall_session="abcdefgh\000ijklmnop"'


def refuse_nul(execute, sql, parameters, many, context):
    assert "\\x00" not in repr(parameters)
    return execute(sql, parameters, many, context)


def test_a_cookie_with_a_nul_gets_a_new_session(client, transactional_db):
    with connection.execute_wrapper(refuse_nul):
        assert client.get("/", headers={"Cookie": COOKIE}).status_code == 200
        opened = client.post("/rooms/new/werewolf/", {"name": "Ann"}, headers={"Cookie": COOKIE})
    assert opened.cookies["duskhall_session"].value.isalnum()
    scope = async_to_sync(logins.identify)({"headers": [(b"cookie", COOKIE.encode())]})
    assert (scope["user_id"], scope["session_key"]) == (None, None)
