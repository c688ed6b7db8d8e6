import pytest

from labapp.settings import Settings

PUBLIC = "http://localhost"


@pytest.fixture
def school_env():
    return {}


@pytest.fixture
def site(start_site, school_env):
    configured = Settings.from_env({"LABAPP_PUBLIC_URL": PUBLIC, **school_env})
    return start_site(public_url=PUBLIC, mail=configured.mail, sign_on=configured.sign_on)
