import re

import pytest

from labapp.catalog.catalog import Catalog
from labapp.db import Database
from labapp.labs.local.backend import LocalBackend
from labapp.settings import Settings
from labapp.site import Site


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
    """Signed in, and sending the CSRF token."""
    browser = site.flask.test_client()
    page = browser.get(site.accounts.link_for(site.accounts.first_user()), follow_redirects=True)
    browser.environ_base["HTTP_X_CSRFTOKEN"] = re.search(r'name="csrf-token" content="([^"]+)', page.text)[1]
    return browser
