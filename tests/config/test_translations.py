import shutil
from collections import defaultdict

import pytest
from babel.messages.pofile import read_po
from django.core.management import CommandError, call_command

from config.bootstrap.paths import LOCALE
from config.management.commands import messages


def test_every_text_has_its_chinese():
    call_command("messages", check=True)


def test_the_check_notices_a_text_without_it(tmp_path, monkeypatch):
    shutil.copytree(messages.LOCALE, tmp_path, dirs_exist_ok=True)
    (catalogue,) = tmp_path.glob("werewolf/*/*/django.po")
    catalogue.write_bytes(catalogue.read_bytes().replace('"天黑请闭眼"'.encode(), b'""'))
    monkeypatch.setattr(messages, "LOCALE", tmp_path)
    with pytest.raises(CommandError, match="The village sleeps"):
        call_command("messages", "werewolf", check=True)


def test_a_text_reads_the_same_in_every_catalogue():
    readings = defaultdict(set)
    for path in LOCALE.glob("*/*/*/django.po"):
        with path.open("rb") as file:
            for message in read_po(file):
                readings[message.context, message.id].add(message.string)
    assert {text: found for text, found in readings.items() if text[1] and len(found) > 1} == {}
