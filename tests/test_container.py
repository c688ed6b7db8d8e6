"""The image, with no more privileges than docker-compose.yml gives it."""

import contextlib
import json

import pytest

from benchmarks.visitor import Visitor
from tests.containers import Engine, compose_config
from tests.postgres import Postgres
from tests.support import ROOT, Server, run

pytestmark = pytest.mark.slow

EXERCISE = "probes-three-ways"


@pytest.fixture
def engine(tmp_path_factory):
    made = Engine(tmp_path_factory.mktemp("engine"))
    made.build()
    yield made
    made.remove()


def test_a_learner_solves_an_exercise_and_keeps_it_when_the_container_is_replaced(engine, tmp_path):
    services, volumes = compose_config()["services"], {name: tmp_path / name for name in ("data", "secret")}
    for folder in volumes.values():
        folder.mkdir()

    def password():
        drawing = engine.command_for(services["password"], volumes, "--entrypoint=sh")
        run(*drawing, "-ec", services["password"]["command"][0].replace("$$", "$"))
        return (volumes["secret"] / "password").read_text()

    drawn, app = password(), services["app"]
    assert (len(drawn), password()) == (48, drawn)
    with contextlib.ExitStack() as stack:
        stack.callback((postgres := Postgres().start()).remove)
        url = postgres.login("labapp", drawn)
        settings = [f"--env=LABAPP_DATABASE_URL={url}", f"--env=PGPASSFILE={app['environment']['PGPASSFILE']}"]
        options = ["--name=app", "--volume", f"{postgres.folder}:{postgres.folder}", *settings]
        server = Server(tmp_path, program=engine.command_for(app, volumes, *options)).start()
        learner = stack.enter_context(contextlib.closing(Visitor(server.link)))
        health = [word.replace("8080", str(server.port)) for word in app["healthcheck"]["test"][1:]]
        run(*engine.podman("exec", "app", *health))

        learner.start(EXERCISE)
        learner.await_set_up(EXERCISE)
        learner.save(EXERCISE, "solve.sh", (ROOT / f"exercises/probes/{EXERCISE}/solutions/1-manifests.sh").read_text())
        with learner.terminal(EXERCISE) as terminal:
            terminal.run("bash solve.sh")
        assert "9 of 9 points" in learner.check(EXERCISE).text
        run(*engine.podman("exec", "app", "labapp", "backup", "/data/backup.tar.gz"))
        assert "solve.sh" in run("tar", "-tf", volumes["data"] / "backup.tar.gz")

        server.stop()
        stack.callback(server.start().stop)
        assert "9 of 9 points" in learner.ask("GET", f"/exercises/{EXERCISE}").text
        learner.start(EXERCISE)
        assert "solve.sh" in json.loads(learner.ask("GET", f"/exercises/{EXERCISE}/files").text)["names"]
