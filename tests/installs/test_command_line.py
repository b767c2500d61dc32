"""The real command, in processes of its own."""

import os
import socket
import stat
import urllib.request

import pytest

from tests.support import story
from tests.support.install import eventually
from tests.support.model_server import Refuse, knows_the_story


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def worker_pid(install):
    [name] = eventually(lambda: install.ask("[worker.name for worker in Worker.objects.alive()]"))
    return int(name.split("-")[-2])


def test_help_and_grade_leave_the_home_folder_unmade(new_install):
    assert "leaderboard" in new_install.run("--help").stdout
    assert "--budget" in new_install.run("run", "--help").stdout
    files = {
        "vocabulary": story.TROPES,
        "gold": story.GOLD[:1],
        "answers": [{"passage": "fisherman", "response": "hazard"}],
    }
    options = [
        f"--{name}={story.write(new_install.folder / f'{name}.jsonl', rows)}" for name, rows in files.items()
    ]
    assert new_install.json("grade", *options)["f1"] == 1
    assert not new_install.home.exists()


@pytest.mark.both_setups
def test_first_commands_that_start_together_set_up_one_private_home(new_install):
    started = [new_install.start("benchmark", "add", f"b{n}") for n in range(3)]
    assert [process.wait(120) for process in started] == [0, 0, 0]
    assert stat.S_IMODE(new_install.home.stat().st_mode) == 0o700
    assert (
        "No such file"
        in new_install.run("import", "passages", "nowhere.csv", "--benchmark=b0", succeeds=False).stderr
    )


def test_serve_opens_on_the_demo_and_ctrl_c_stops_all_of_it(new_install):
    server = new_install.serve()
    with urllib.request.urlopen(server.link) as page:
        assert b"Create the first account" in page.read()
    assert len(new_install.json("leaderboard", "demo-1")["rows"]) == 8
    assert stat.S_IMODE((new_install.home / "secret-key").stat().st_mode) == 0o600

    killed = worker_pid(new_install)
    os.kill(killed, 9)
    eventually(lambda: "started again" in server.log.read_text())
    new_install.ask("Worker.objects.all().delete()")
    restarted = worker_pid(new_install)
    new_install.interrupt(server)
    assert restarted != killed
    assert not is_alive(restarted)
    assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize("output", ["out.xlsx", "/dev/full"])
def test_an_export_with_no_room_ends_with_its_message_and_no_traceback(install, output):
    rows = [{"id": n, "text": f"Passage {n}. " * 400} for n in range(60)]
    install.run("import", "passages", story.write(install.folder / "passages.jsonl", rows))
    install.program = ["bash", "-c", 'ulimit -f 64 && exec "$@"', "-", *install.program]
    said = install.run("export", "passages", "--output", output, succeeds=False).stderr
    assert said.endswith(("File too large.\n", "No space left on device.\n"))


def test_a_taken_port_is_reported(install):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert (
            "Try another --port"
            in install.run("serve", "--port", taken.getsockname()[1], succeeds=False).stderr
        )


@pytest.mark.both_setups
def test_run_fails_with_the_cause_and_the_same_command_resumes(install, model_server):
    install.release_the_story()
    install.start_worker_if_needed()
    install.run("model", "add", "m", "openai/m", "--api-base", model_server.url)
    model_server.answer = lambda passage: (
        Refuse(400, "too long") if "bus" in passage else knows_the_story(passage)
    )
    [failed] = install.json("run", "v1", "m", succeeds=False)["runs"]
    assert ("too long" in failed["status"], failed["f1"]) == (True, None)

    model_server.answer = knows_the_story
    [resumed] = install.json("run", "v1", "m")["runs"]
    assert (resumed["status"], resumed["f1"], len(model_server.requests)) == ("complete", 1, 4)
    assert install.ask("Worker.objects.count()") == install.is_team  # its own worker has ended with it


def test_migrate_can_be_the_first_command(new_install):
    assert "vocabulary.0001_initial... OK" in new_install.run("migrate").stdout
