"""A real PostgreSQL for the tests. `python -m tests.postgres` fetches it into the cache."""

import asyncio
import contextlib
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg

from labapp.labs.toolchain.cache import Entry
from labapp.settings import Settings
from tests.support import eventually

SPEC = "postgresql=17"
# PostgreSQL refuses to run as root. In a user namespace, root is someone else and can still read its own cache.
NOT_ROOT = ["unshare", "--map-user=1000", "--map-group=1000"] if os.getuid() == 0 else []


def programs():
    def install(target):
        import rattler

        found = asyncio.run(rattler.solve(["conda-forge"], [SPEC], virtual_packages=rattler.VirtualPackage.detect()))
        with tempfile.TemporaryDirectory() as downloads:
            options = {"cache_dir": Path(downloads), "show_progress": False, "alternative_target_prefix": entry.path}
            asyncio.run(rattler.install(found, target, **options))

    entry = Entry.named(Settings.from_env().cache_dir, "postgresql", extra=SPEC)
    return entry.ensure(install) / "bin"


class Postgres:
    """It listens only on a socket in its own folder."""

    def __init__(self):
        self._programs, self._folder = programs(), tempfile.mkdtemp(prefix="postgres-")
        options = ["--username=tests", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run([*NOT_ROOT, self._programs / "initdb", *options, self._folder], check=True, capture_output=True)

    def start(self):
        options = ["-D", self._folder, "-k", self._folder, "-h", "", "-F", "--logging_collector=on"]
        tied = ["setpriv", "--pdeathsig", "QUIT"]
        self._process = subprocess.Popen([*NOT_ROOT, *tied, self._programs / "postgres", *options])
        eventually(self._answers)
        return self

    def _answers(self):
        assert self._process.poll() is None
        with contextlib.suppress(psycopg.OperationalError):
            return self.run("SELECT 1")

    def crash(self):
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, name):
        return f"postgresql://tests@/{name}?host={self._folder}"

    def run(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            return connection.execute(statement).statusmessage

    @contextlib.contextmanager
    def database(self):
        """The address of a new, empty one."""
        name = f"test_{secrets.token_hex(4)}"
        self.run(f"CREATE DATABASE {name}")
        yield self.url(name)
        self.run(f"DROP DATABASE {name} WITH (FORCE)")


if __name__ == "__main__":
    programs()
