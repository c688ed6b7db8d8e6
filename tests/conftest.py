import dataclasses
import gc
import os
import secrets
import time

import pytest
import time_machine
from hypothesis import settings as hypothesis_settings

from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.backends.local.lab import LocalLab
from labapp.labs.interface import LabSpec, Needs
from labapp.settings import Settings

gc.set_threshold(50_000)  # the default spends a tenth of the quick tests' time on collections
hypothesis_settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session")
def settings(tmp_path_factory):
    return Settings.from_env({**os.environ, "LABAPP_DATA_DIR": str(tmp_path_factory.mktemp("My Labs, week 1"))})


@pytest.fixture(scope="module")
def lab(settings):
    """One lab for a module's tests, which keep to namespaces of their own."""
    started = LocalBackend(settings).start(LabSpec(secrets.token_hex(8), tied=True))
    yield started
    started.destroy()


@pytest.fixture
def namespace(lab):
    """A fresh namespace that is the shell's default, and an empty workspace."""
    name = f"test-{secrets.token_hex(3)}"
    lab.own_namespace(name)
    lab.files.set_aside()
    assert lab.agent.run(f"kubectl config set-context --current --namespace {name}").status == 0
    yield name
    lab.api.delete(f"/api/v1/namespaces/{name}/pods", gracePeriodSeconds="0")
    lab.api.delete(f"/api/v1/namespaces/{name}")


@pytest.fixture
def start_lab(settings):
    """Starts labs for one test. Keywords other than a LabSpec's change the settings."""
    labs = []

    def start(needs=None, workspace=None, tied=True, **changes):
        backend = LocalBackend(dataclasses.replace(settings, **changes))
        labs.append(backend.start(LabSpec(secrets.token_hex(8), needs or Needs(), workspace, tied=tied)))
        return labs[-1]

    yield start
    for started in labs:
        started.destroy()


@pytest.fixture
def clock():
    """The time of day, which `shift` moves. It still ticks, and timeouts are not affected."""
    with time_machine.travel(time.time()) as traveller:
        yield traveller


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`./lab test --quick` leaves out what is marked `real`, or asks for a real lab, browser or PostgreSQL."""
    for item in items:
        on_server = getattr(item, "callspec", None) and item.callspec.params.get("database_url") == "postgresql"
        fixtures = {"lab", "start_lab", "browser", "postgres"} & set(item.fixturenames)
        if on_server or fixtures or item.get_closest_marker("real_lab"):
            item.add_marker("real")


@pytest.fixture(autouse=True)
def only_real_tests_start_labs(request, monkeypatch):
    if not request.node.get_closest_marker("real") and not request.node.get_closest_marker("slow"):
        monkeypatch.setattr(
            LocalLab, "launch_supervisor", lambda *_: pytest.fail("A test that starts a lab must be marked real.")
        )
        monkeypatch.setenv("LABAPP_CACHE_DIR", os.devnull)  # so that a command which it runs can start none either
