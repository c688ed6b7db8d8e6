import contextlib
import dataclasses
import shutil

import pytest

from labapp.db import Database
from labapp.labs.backends.local.backend import LocalBackend
from labapp.settings import Settings
from labapp.site import Site
from tests.fake_backend import FakeBackend
from tests.labapp.classroom import Classroom, client_of
from tests.postgres import Postgres
from tests.support import built_in_catalog


def pytest_generate_tests(metafunc):
    if "database_url" in metafunc.fixturenames:
        once = metafunc.definition.get_closest_marker("one_database")
        metafunc.parametrize("database_url", ["sqlite"] if once else ["sqlite", "postgresql"], indirect=True)


@pytest.fixture(scope="session")
def postgres():
    started = Postgres().start()
    yield started
    started.remove()


@pytest.fixture
def database_url(request):
    """Of an empty database of each kind."""
    on_server = request.param == "postgresql"
    with request.getfixturevalue("postgres").database() if on_server else contextlib.nullcontext("") as url:
        yield url


@pytest.fixture
def empty_db(tmp_path, database_url):
    database = Database(Settings.from_env({"LABAPP_DATA_DIR": str(tmp_path), "LABAPP_DATABASE_URL": database_url}))
    yield database
    database.close()


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """A file to copy, which is quicker than migrating for each test."""
    settings = Settings.from_env({"LABAPP_DATA_DIR": str(tmp_path_factory.mktemp("migrated"))})
    with contextlib.closing(Database(settings)) as database:
        database.migrate()
    return database.name


@pytest.fixture
def db(empty_db, database_url, migrated_sqlite):
    if database_url:
        empty_db.migrate()
    else:
        shutil.copy(migrated_sqlite, empty_db.name)
    return empty_db


@pytest.fixture
def backend(request, settings):
    return (LocalBackend if request.node.get_closest_marker("real_lab") else FakeBackend)(settings)


@pytest.fixture
def start_site(settings, db, backend):
    """Starts servers on one database, as restarts or side by side. Keywords change the settings."""

    def start(catalog=None, backend=backend, **changes):
        sites.append(Site(dataclasses.replace(settings, **changes), db, backend, catalog or built_in_catalog()))
        return sites[-1].start()

    sites = []
    yield start
    for site in sites:
        site.worker.stop(release=False)


@pytest.fixture
def site(start_site):
    return start_site()


@pytest.fixture
def client(site):
    return client_of(site, site.accounts.first_admin())


@pytest.fixture
def room(site, db):
    return Classroom(site, db)
