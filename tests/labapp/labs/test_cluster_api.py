"""Requests through a kubeconfig, to a mock API on loopback."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from graders.messages import LabFault
from labapp.labs.backends.cluster_api import ClusterApi
from labapp.labs.backends.kubeconfig.connection import Context

CREDENTIAL = {"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": {"token": "mine"}}


@pytest.fixture
def mock():
    """It answers with each of its `statuses`, and then with 200."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            server.seen.append((self.command, self.path, self.headers.get("Authorization")))
            self.send_response(server.statuses.pop(0) if server.statuses else 200)
            self.send_header("Content-Length", "2")
            self.end_headers()
            self.wfile.write(b"{}")

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.statuses, server.url = [], [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def client(folder, cluster, user=None):
    """From a copy of the kubeconfig in another folder, as a lab has it."""
    (original := folder / "config").write_text(Context("mine", cluster, user or {}).kubeconfig("default"))
    (folder / "lab").mkdir()
    (copy := folder / "lab/config").write_text(Context.read(original).kubeconfig("default"))
    return contextlib.closing(ClusterApi(copy))


def test_a_read_outlasts_a_busy_or_failing_api_and_a_creation_is_not_sent_twice(mock, tmp_path):
    with client(tmp_path, {"server": mock.url}) as api:
        mock.statuses += [429, 503]
        assert api.get("/api") == {}
        mock.statuses += [500]
        with pytest.raises(LabFault, match="API failed"):
            api.post("/api/v1/namespaces", {})
    assert [method for method, *_ in mock.seen] == ["GET", "GET", "GET", "POST"]


def test_the_proxy_url_is_used(mock, tmp_path, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with client(tmp_path, {"server": "http://127.0.0.1:9", "proxy-url": mock.url}) as api:
        api.get("/api")
    assert mock.seen == [("GET", "http://127.0.0.1:9/api", None)]


def plugin(folder, script):
    (path := folder / "login").write_text(f"#!/bin/sh\n{script}")
    path.chmod(0o755)
    return {"exec": {"apiVersion": CREDENTIAL["apiVersion"], "command": "./login"}}


def test_a_relative_exec_command_is_found_beside_the_kubeconfig(mock, tmp_path):
    with client(tmp_path, {"server": mock.url}, plugin(tmp_path, f"echo '{json.dumps(CREDENTIAL)}'")) as api:
        api.get("/api")
    assert mock.seen == [("GET", "/api", "Bearer mine")]


def test_nothing_is_sent_when_the_exec_command_fails(mock, tmp_path):
    with pytest.raises(LabFault, match="login gave none"):
        client(tmp_path, {"server": mock.url}, plugin(tmp_path, "exit 1"))
    assert mock.seen == []
