"""A real server in a folder of its own, from this checkout or from an earlier release's."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from labapp.labs.backends.local.backend import LocalBackend
from labapp.settings import Settings

from .common import ROOT
from .visitor import Visitor

ENROL = """
import secrets, sys
from labapp.accounts.links import Links
from labapp.accounts.models import Role
from labapp.accounts.service import Accounts
from labapp.db import Database
from labapp.settings import Settings
db = Database(Settings.from_env())
for _ in range(int(sys.argv[1])):
    print(Links(db).to_sign_in(Accounts(db).create(f"{secrets.token_hex(6)}@example.test", "Learner", Role.LEARNER)))
"""
"""It runs on the server's own code, which alone knows its database."""


class School:
    def __init__(self, checkout: Path, env: dict[str, str], link: str, server: psutil.Process, seconds: float) -> None:
        self._checkout, self._env, self.url = checkout, env, link.partition("/sign-in")[0]
        self.settings, self.server, self.admins_link, self.start_seconds = Settings.from_env(env), server, link, seconds

    def enrol(self, count: int) -> list[Visitor]:
        command = [sys.executable, "-c", ENROL, str(count)]
        paths = subprocess.check_output(command, cwd=self._checkout, env=self._env, text=True).split()
        return [Visitor(self.url + path) for path in paths]

    def labs(self) -> list[str]:
        return [path.name for path in self.settings.data_path("labs").iterdir()]


@contextlib.contextmanager
def school(spares: int, checkout: Path = ROOT, **settings: str) -> Iterator[School]:
    with tempfile.TemporaryDirectory() as data:
        own = {"LABAPP_DATA_DIR": data, "LABAPP_SPARES": str(spares), "LABAPP_MAX_LABS": "1000", **settings}
        env, command = {**os.environ, "PYTHONPATH": str(checkout), **own}, [sys.executable, "-m", "labapp", "serve"]
        began = time.monotonic()
        with subprocess.Popen(
            [*command, "--port", "0"], cwd=checkout, env=env, stdout=subprocess.PIPE, text=True, start_new_session=True
        ) as server:
            link = next(filter(None, (re.search(r"http://\S+", line) for line in server.stdout or ())))[0]
            opened = School(checkout, env, link, psutil.Process(server.pid), time.monotonic() - began)
            try:
                yield opened
            finally:
                server.terminate()
                server.wait()
                for name in opened.labs():
                    LocalBackend(opened.settings).attach(name).destroy()
