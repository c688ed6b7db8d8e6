"""A registry on loopback, which wants a token as the public ones do, plays the operator's allowed registry."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from labapp.labs.provisioning.images import store
from tests.support import eventually, sh


@pytest.fixture
def registry(settings):
    images = store.ensure(settings)
    manifest = json.loads((images / "index.json").read_text())["docker.io/library/busybox"]["latest"]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, headers, body = 200, {}, b'{"token": "granted"}'
            if self.path.startswith("/v2/") and self.headers["Authorization"] != "Bearer granted":
                status, headers = (
                    401,
                    {"WWW-Authenticate": f'Bearer realm="http://{self.headers["Host"]}/token",scope="x"'},
                )
            elif self.path.startswith("/v2/"):
                digest = self.path.rpartition("/")[2].replace("v9", manifest)
                headers = {
                    "Content-Type": "application/vnd.oci.image.manifest.v1+json",
                    "Docker-Content-Digest": digest,
                }
                body = (images / "blobs" / digest).read_bytes()
            self.send_response(status)
            for name, value in {**headers, "Content-Length": len(body)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def test_only_an_allowed_registry_is_pulled_through(start_lab, registry):
    lab = start_lab(pull_through=(f"http://{registry}",))
    sh(
        lab,
        f"kubectl run real --image={registry}/team/tool:v9 -- echo pulled; "
        f"kubectl run other --image=quay.io/team/tool:v9",
    )
    assert eventually(lambda: lab.agent.run("kubectl logs real").stdout) == "pulled\n"
    assert "not found" in eventually(lambda: sh(lab, "kubectl get pod other -o jsonpath={..waiting.message}"))
    asked = "curl -so /dev/null -w '%{http_code}' 'lab:5001/v2/team/tool/manifests/v9?ns=127.0.0.1:1'"
    assert sh(lab, asked) == "404"
