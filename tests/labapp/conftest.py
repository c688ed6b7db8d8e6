import pytest

from labapp.catalog.catalog import Catalog
from labapp.db import Database
from labapp.labs.local.backend import LocalBackend
from labapp.settings import Settings
from labapp.site import Site
from tests.labapp.classroom import Classroom, client_of


@pytest.fixture
def db(tmp_path):
    database = Database(Settings.from_env({"LABAPP_DATA_DIR": str(tmp_path)}))
    database.migrate()
    yield database
    database.engine.dispose()


@pytest.fixture
def site(settings, db):
    return Site(settings, db, LocalBackend(settings), Catalog())


@pytest.fixture
def client(site):
    return client_of(site, site.accounts.first_admin())


@pytest.fixture
def room(site, db):
    return Classroom(site, db)
