"""The two images that docker-compose.yml takes from a registry, built here from Debian's packages. Needs root."""

import shutil

from labapp.labs.provisioning.toolchain.cache import Entry
from labapp.settings import Settings
from tests import debian_roots
from tests.support import run

# As the official image's documentation has it: the first start makes a user and a database of the same name, on a
# server that only a socket reaches, and all else runs as postgres.
POSTGRES = """#!/bin/sh
set -eu
as_postgres="setpriv --reuid postgres --regid postgres --init-groups"
install -d -o postgres -m 700 "$PGDATA"
if [ ! -s "$PGDATA/PG_VERSION" ]; then
  install -o postgres -m 600 "$POSTGRES_PASSWORD_FILE" /tmp/password
  $as_postgres initdb --username "$POSTGRES_USER" --pwfile /tmp/password --auth-local trust --auth-host scram-sha-256
  echo "host all all all scram-sha-256" >>"$PGDATA/pg_hba.conf"
  $as_postgres pg_ctl --wait --options "-c listen_addresses=" start
  $as_postgres createdb --username "$POSTGRES_USER" "$POSTGRES_USER"
  $as_postgres pg_ctl --wait stop
fi
exec $as_postgres "$@" -c listen_addresses='*'
"""

IMPORT = f"""
docker import -c 'ENV PATH={debian_roots.PATH} PIP_CERT={debian_roots.TRUSTED}' debian.tar debian:trixie-slim
docker import -c 'ENV PATH=/usr/lib/postgresql/17/bin:{debian_roots.PATH}' \\
  -c 'ENV PGDATA=/var/lib/postgresql/data LANG=C.UTF-8' \\
  -c 'ENTRYPOINT ["/entrypoint"]' -c 'CMD ["postgres"]' -c 'STOPSIGNAL SIGINT' postgres.tar postgres:17-bookworm
"""


def _build(target):
    def pack(name):
        left_out = ("./usr/share/doc/*", "./usr/share/locale/*", "./var/lib/apt/lists/*", "./usr/lib/*/libLLVM*")
        run("tar", "-C", root, *(f"--exclude={pattern}" for pattern in left_out), "-cf", target / name, ".")

    root = debian_roots.copy_of("trixie", target / "root")
    pack("debian.tar")
    (root / "etc/postgresql-common").mkdir()
    (root / "etc/postgresql-common/createcluster.conf").write_text("create_main_cluster = false\n")
    debian_roots.install(root, "postgresql-17")
    (root / "entrypoint").write_text(POSTGRES)
    (root / "entrypoint").chmod(0o755)
    pack("postgres.tar")
    shutil.rmtree(root)
    (target / "import.sh").write_text(IMPORT)


def folder():
    """It has both as archives, and `import.sh`, which gives them to Docker under their usual names."""
    return Entry.named(Settings.from_env().cache_dir, "base_images", extra=POSTGRES + IMPORT).ensure(_build)
