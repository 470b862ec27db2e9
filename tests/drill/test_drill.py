"""The drill itself, as ./run starts it."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.support.hall import environment, migrated_database
from tests.support.programs import ROOT, needed, running, until
from tools.rig.programs import find_postgresql, find_redis, lives

DRILL = [sys.executable, "-m", "tools.drill"]


def drill(options):
    command = [*DRILL, "--json", "--tables=2", *options.split()]
    env = environment(RIG_MIGRATED_DATA=str(migrated_database()))
    with running(command, cwd=ROOT, env=env, stdout=subprocess.PIPE) as process:
        report = json.loads(process.communicate(timeout=900)[0])
    return process.returncode, report


@needed()
def need_a_cluster():
    find_postgresql()
    find_redis()


def test_a_short_drill_loses_nothing():
    mode = os.environ.get("TEST_DRILL_MODE", "embedded")  # a cluster costs twice the time
    faults, outages, kinds = {"embedded": (12, 4, 10), "cluster": (22, 6, 16)}[mode]
    status, report = drill(f"--mode={mode} --faults={faults} --outages={outages}")
    assert report["findings"] == []
    assert [status, *(report[key] for key in ("lost", "doubled", "stuck"))] == [0, 0, 0, 0]
    assert (report["faults"], len(report["faults_by_kind"])) == (faults, kinds)
    assert report["games_by_kind"].keys() == {"werewolf", "damned", "tower"}
    assert report["checked"].keys() >= {"commands", "steps", "timeouts", "records", "boards"}


def test_a_planted_loss_doubling_and_stall_are_each_noticed():
    status, report = drill("--mode=embedded --faults=1 --patience=20 --plant loss double stall")
    findings = {(finding["kind"], finding["sort"]) for finding in report["findings"]}
    assert status == 1
    assert findings >= {("lost", "steps"), ("doubled", "records"), ("stuck", "games")}
    assert findings & {("lost", "commands"), ("lost", "chat")}
    assert min(report[key] for key in ("lost", "doubled", "stuck")) > 0


def test_ctrl_c_leaves_no_process_and_no_file():
    need_a_cluster()
    with TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)  # PostgreSQL may run as another user
        env = environment(TMPDIR=folder)
        with running([*DRILL, "--mode=cluster"], cwd=ROOT, env=env) as process:
            until(lambda: any(Path(folder).glob("*/web.log")), 120)
            started = psutil.Process(process.pid).children(recursive=True)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        assert len(started) > 3
        assert not any(map(lives, started))
        assert os.listdir(folder) == []


def test_a_missing_program_is_named_in_the_terminals_language():
    env = environment(PATH="", LANG="zh_CN.UTF-8")
    done = subprocess.run(DRILL, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (2, "")
    assert "未找到 Redis。安装方法：sudo apt install redis-server" in done.stderr
    assert "--mode embedded" in done.stderr
