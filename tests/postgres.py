"""A real PostgreSQL for the tests. `python -m tests.postgres` fetches it into the cache."""

import contextlib
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests import conda_forge
from tests.support import eventually

SPEC = "postgresql=17"
# PostgreSQL refuses to run as root. In a user namespace, root is someone else and can still read its own cache.
NOT_ROOT = ["unshare", "--map-user=1000", "--map-group=1000"] if os.getuid() == 0 else []


class Postgres:
    """It listens only on a socket in its own folder."""

    def __init__(self):
        self._programs, self.folder = conda_forge.programs(SPEC), tempfile.mkdtemp(prefix="postgres-")
        options = ["--username=tests", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run([*NOT_ROOT, self._programs / "initdb", *options, self.folder], check=True, capture_output=True)

    def start(self):
        options = ["-D", self.folder, "-k", self.folder, "-h", "", "-F", "--logging_collector=on"]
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
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://tests@/{name}?host={self.folder}"

    def login(self, name, password):
        """The address of a new database whose owner, of the same name, must give a password."""
        self.run(f"CREATE ROLE {name} LOGIN PASSWORD '{password}'")
        self.run(f"CREATE DATABASE {name} OWNER {name}")
        Path(self.folder, "pg_hba.conf").write_text(f"local all {name} scram-sha-256\nlocal all all trust\n")
        self.run("SELECT pg_reload_conf()")
        return self.url(name).replace("tests@", f"{name}@")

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
    conda_forge.programs(SPEC)
