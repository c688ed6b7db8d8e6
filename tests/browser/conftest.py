import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from labapp.labs.backends.local.backend import LocalBackend
from labapp.settings import Settings
from tests.support import PATIENCE, Server

TIMEOUT_MS = 120_000 * PATIENCE


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))))
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic", "--no-proxy-server"])


@pytest.fixture(scope="module")
def server_env():
    return {}


@pytest.fixture(scope="module")
def server_port():
    return 0


@pytest.fixture(scope="module")
def server(tmp_path_factory, server_env, server_port):
    started = Server(tmp_path_factory.mktemp("data"), "--allow-inexact-caps", env=server_env)
    started.port = server_port
    yield started.start()
    started.stop()
    backend = LocalBackend(Settings.from_env({"LABAPP_DATA_DIR": str(started.data_dir)}))
    for folder in started.data_dir.glob("labs/*"):
        backend.attach(folder.name).destroy()


def laptop(browser):
    made = browser.new_context(
        viewport={"width": 1366, "height": 768},
        permissions=["clipboard-read", "clipboard-write"],
        reduced_motion="reduce",
    )
    made.set_default_timeout(TIMEOUT_MS)
    return made


@pytest.fixture(scope="module")
def context(browser, server):
    """Signed in as the first admin."""
    made = laptop(browser)
    made.new_page().goto(server.link)
    yield made
    made.close()


@pytest.fixture
def new_page(browser, server):
    """Opens pages that must throw no error, break no rule of the CSP and ask no other host for anything."""
    pages, faults = [], []

    def open_page(context=None):
        pages.append(opened := (context or laptop(browser)).new_page())
        opened.on("pageerror", faults.append)
        opened.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        opened.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        opened.on("dialog", lambda dialog: dialog.accept())
        opened.goto(server.url)
        return opened

    yield open_page
    for opened in pages:
        opened.close()
    assert faults == []


@pytest.fixture
def page(new_page, context):
    return new_page(context)
