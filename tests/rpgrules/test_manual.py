"""The modder's page is true, and the classic pack is data."""

import ast
import json
import re
import subprocess
import sys
from io import BytesIO, TextIOWrapper

import pytest
from django.core.management import call_command

from rpgrules import services
from rpgrules.engine import CLASSIC, classic, load
from rpgrules.pages import appearance
from tests.rpgrules.packs import BARD, MANUAL, examples, hero, texts
from tests.support.hall import MANAGE, environment
from tests.support.programs import ROOT


@pytest.fixture
def bard(tmp_path):
    (file := tmp_path / "bard.json").write_text(BARD, encoding="utf-8")
    return file


def test_the_example_becomes_a_class_in_the_rulebook(bard, db, client, capsys):
    call_command("checkpack", bard)
    assert "+ Archetypes bard/bard" in capsys.readouterr().out
    services.enable(services.upload(bard.read_bytes(), bard.name))
    assert "/rulebook/classes/bard/bard/" in client.get("/rulebook/").text
    assert "reads `16 (+3)`" in MANUAL
    assert "16 (+3)" in client.get("/rulebook/builder/?class=bard/bard&level=2").text


def test_checkpack_prints_the_error_that_the_page_shows(bard, tmp_path):
    bard.write_text(BARD.replace("a.cha", "a.chr"), encoding="utf-8")
    variables = environment(DUSKHALL_DATA=str(tmp_path / "data"))
    done = subprocess.run(
        [*MANAGE, "checkpack", bard], env=variables, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, done.stdout) == (1, examples("text")[0])
    assert not (tmp_path / "data").exists()


def test_checkpack_speaks_chinese_and_json_and_prints_the_schema(bard, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    with pytest.raises(SystemExit):
        call_command("checkpack", bard, bard.with_name("absent.json"), "--json")
    (error,) = json.loads(capsys.readouterr().out)["errors"]
    assert (error["kind"], error["fix"]) == ("file", "请检查文件名。")
    call_command("checkpack", "--schema")
    assert "Archetypes" in json.loads(capsys.readouterr().out)["properties"]


def test_checkpack_prints_to_a_terminal_that_knows_only_ascii(bard, monkeypatch):
    monkeypatch.setattr(sys, "stdout", terminal := TextIOWrapper(BytesIO(), "ascii"))
    call_command("checkpack", bard)
    terminal.flush()
    assert rb"Name.zh: \u4e71\u5f26" in terminal.buffer.getvalue()


def test_the_patch_example_loads():
    assert load(CLASSIC, examples("json")[1]).skills["classic/fireball"].pierce == 0


def test_the_python_example_runs_without_django(bard):
    program = examples("python")[0] + "import sys; print('django' in sys.modules)"
    variables = environment(PYTHONPATH=str(ROOT))
    output = subprocess.check_output(
        [sys.executable, "-c", program], cwd=bard.parent, env=variables
    )
    assert output.decode().splitlines() == ["16 (+3)", "False"]


def test_the_page_lists_the_pictures_that_exist():
    listed = set(re.search(r"Icons: `(.*?)`", MANUAL, re.DOTALL)[1].split())
    assert listed == appearance.icons() - {"rulebook"} >= set(appearance.ICON_ALIASES.values())
    portraits = {file.stem for file in (ROOT / "static/rpgrules/portraits").iterdir()}
    assert portraits == set(appearance.PORTRAITS)


def test_the_classic_pack_names_everything_in_both_languages():
    rules = classic()
    assert all(each.name.en and each.name.zh for each in (*rules.packs, *rules.entities.values()))
    words = {each.type for each in rules.items.values()} | {s.group for s in rules.stats.values()}
    assert words == set(rules.packs[0].data["Words"])


def test_no_id_or_number_of_the_classic_pack_is_in_the_code():
    """The engine's only numbers are named ones, such as limits, and 0, 1 and 2."""
    ids = set(classic().entities) - {"damage"}
    for file in (ROOT / "rpgrules").rglob("*.py"):
        tree = ast.parse(file.read_text(encoding="utf-8"))
        assert not ids & {n.value for n in ast.walk(tree) if isinstance(n, ast.Constant)}, file
        bodies = [node.body for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        inside = (node for body in bodies for statement in body for node in ast.walk(statement))
        numbers = {n.value for n in inside if type(getattr(n, "value", None)) in (int, float)}
        assert "engine" not in file.relative_to(ROOT).parts or numbers <= {0, 1, 2}, file


def test_the_engine_plays_a_game_that_shares_nothing_with_the_classic_pack():
    stats = [{"Id": "hull", "Formula": "level * 7", "Binds": "health"}]
    rules = load({"Id": "ships", "Stats": stats, "Archetypes": [{"Id": "sloop"}]})
    assert texts(rules, hero(rules, "sloop", 2)) == {"hull": "14/14"}
