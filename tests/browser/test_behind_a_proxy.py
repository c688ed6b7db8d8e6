"""The server as the operator's guide sets it up for a class: in a session of its own, behind nginx with TLS."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from labapp.labs.backends.local.pki import Authority
from labapp.labs.provisioning.toolchain import system
from tests.browser.actions import await_prompt, enter, press
from tests.browser.conftest import TIMEOUT_MS
from tests.support import ROOT, Server, eventually

pytestmark = pytest.mark.slow


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def ports():
    return {"proxy": free_port(), "server": free_port()}


@pytest.fixture(scope="module")
def proxy(settings, ports, tmp_path_factory):
    """The guide's own block, with only its ports and files changed."""
    folder, tools = tmp_path_factory.mktemp("proxy"), system.ensure(settings)
    (folder / "lab.pem").write_text(Authority("test").issue("lab", addresses=["127.0.0.1"]).bundle)
    block = re.search(r"(?s)```nginx\n(.*?)```", (ROOT / "docs/operating.md").read_text())[1]
    block = block.replace("listen 443", f"listen 127.0.0.1:{ports['proxy']}").replace("8080", str(ports["server"]))
    block = re.sub(r"/etc/ssl/lab\.\w+", "lab.pem", block)
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "conf").write_text(f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch} {block} }}")
    command = [*system.loader_command(tools), tools / "usr/sbin/nginx", "-p", folder, "-c", "conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx:
        try:
            eventually(lambda: listens(ports["proxy"]))
            yield f"https://127.0.0.1:{ports['proxy']}"
        finally:
            nginx.terminate()


@pytest.fixture(scope="module")
def server(proxy, ports, tmp_path_factory):
    program, env = ["setsid", sys.executable, "-m", "labapp"], {"LABAPP_PUBLIC_URL": proxy}
    started = Server(tmp_path_factory.mktemp("data"), "--allow-inexact-caps", env=env, program=program)
    started.port = ports["server"]
    yield started.start()
    started.stop()


def test_a_learner_signs_in_and_types_through_the_proxy(browser, server):
    with browser.new_context(ignore_https_errors=True) as context:
        context.set_default_timeout(TIMEOUT_MS)
        (page := context.new_page()).goto(server.link)
        assert [cookie["secure"] for cookie in context.cookies()] == [True]
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"{server.url}/exercises/probes-three-ways")
        press(page, "Start the lab")
        await_prompt(page)
        enter(page, "kubectl get nodes", "worker-1")
        press(page, "Stop")
        expect(page.get_by_role("heading", name="A cluster of your own")).to_be_visible()
        eventually(lambda: not list(server.data_dir.glob("labs/*")))


def test_a_server_of_roots_puts_its_own_session_first_and_leaves_ours_alone(server):
    def niceness(pid):
        return int(Path(f"/proc/{pid}/autogroup").read_text().split()[-1])

    eventually(lambda: niceness(server.pid) == (0 if os.getuid() else -15))
    assert niceness(os.getpid()) == 0
