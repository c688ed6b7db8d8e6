"""Against a real Distribution registry on loopback. A proxy before it records requests, and plays faults."""

import base64
import contextlib
import datetime
import hashlib
import http.client
import json
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from graders.messages import LabFault
from labapp.labs.backends.local import pull_credentials
from labapp.labs.interface import Needs
from labapp.labs.provisioning.images import store
from labapp.labs.provisioning.toolchain import system
from labapp.runtime.host.pull_through.server import Server
from labapp.runtime.protocol.registry import MANIFEST, MIRROR_PORT, config_and_manifest, digest_of, recipe_file
from labapp.settings import Settings
from tests.support import eventually, sh

OPERATOR = "Basic " + base64.b64encode(b"operator:secret").decode()


def ask(port, method, path, body=None, headers=None):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.request(method, path, body, headers or {})
        reply = connection.getresponse()
        return SimpleNamespace(status=reply.status, reason=reply.reason, headers=reply.headers, body=reply.read())


class Tokens:
    """Signs tokens as Distribution's spec has them."""

    def __init__(self):
        self._key, now = rsa.generate_private_key(65537, 2048), datetime.datetime.now(datetime.UTC)
        name, day = x509.Name.from_rfc4514_string("CN=tokens"), datetime.timedelta(1)
        builder = x509.CertificateBuilder(name, name, self._key.public_key(), 1, now - day, now + day)
        self.certificate = builder.sign(self._key, hashes.SHA256())

    def issue(self, repository, actions):
        def part(data):
            return base64.urlsafe_b64encode(data if isinstance(data, bytes) else json.dumps(data).encode()).rstrip(b"=")

        chain = [base64.b64encode(self.certificate.public_bytes(serialization.Encoding.DER)).decode()]
        access = [{"type": "repository", "name": repository, "actions": actions}]
        claims = {"iss": "tokens", "aud": "test", "exp": int(time.time()) + 600, "access": access}
        signed = part({"typ": "JWT", "alg": "RS256", "x5c": chain}) + b"." + part(claims)
        return (signed + b"." + part(self._key.sign(signed, padding.PKCS1v15(), hashes.SHA256()))).decode()


class Front(BaseHTTPRequestHandler):
    def do_GET(self):
        registry, url = self.server.registry, urlsplit(self.path)
        registry.seen.append((self.command, url.path, self.headers["Authorization"]))
        if url.path == "/token":
            repository = parse_qs(url.query)["scope"][0].split(":")[1]
            allowed = not repository.startswith("private/") or self.headers["Authorization"] == OPERATOR
            status, headers = 200, {}
            body = json.dumps({"token": registry.tokens.issue(repository, ["pull"] * allowed)}).encode()
        else:
            reply = ask(registry.own_port, self.command, url.path, headers=dict(self.headers))
            status, headers, body = registry.fault(self.command, url.path, reply) or (
                reply.status,
                reply.headers,
                reply.body,
            )
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body * (self.command == "GET"))

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


class Registry:
    def __init__(self, port, own_port, tokens):
        self.name, self.own_port, self.tokens = f"127.0.0.1:{port}", own_port, tokens

    def push(self, repository, tag, config, *layers, manifest=None):
        headers = {"Authorization": f"Bearer {self.tokens.issue(repository, ['pull', 'push'])}"}
        for blob in (config, *layers):
            place = ask(self.own_port, "POST", f"/v2/{repository}/blobs/uploads/", headers=headers).headers["Location"]
            assert ask(self.own_port, "PUT", f"{place}&digest={digest_of(blob)}", blob, headers).status == 201
        parts = [{"mediaType": "a/b", "digest": digest_of(blob), "size": len(blob)} for blob in (config, *layers)]
        manifest = manifest or json.dumps({"schemaVersion": 2, "config": parts[0], "layers": parts[1:]}).encode()
        put = ask(
            self.own_port, "PUT", f"/v2/{repository}/manifests/{tag}", manifest, headers | {"Content-Type": MANIFEST}
        )
        assert put.status == 201, put.body
        return manifest

    def requests(self, method, part):
        return [path for verb, path, authorization in self.seen if verb == method and part in path and authorization]


@pytest.fixture(scope="module")
def running_registry(settings, tmp_path_factory):
    folder, root, tokens = tmp_path_factory.mktemp("registry"), system.ensure(settings), Tokens()
    with socket.create_server(("127.0.0.1", 0)) as spare:
        own_port = spare.getsockname()[1]
    with ThreadingHTTPServer(("127.0.0.1", 0), Front) as front:
        (folder / "tokens.crt").write_bytes(tokens.certificate.public_bytes(serialization.Encoding.PEM))
        auth = {"realm": f"http://127.0.0.1:{front.server_port}/token", "service": "test", "issuer": "tokens"}
        config = {
            "version": "0.1",
            "storage": {"filesystem": {"rootdirectory": str(folder)}},
            "http": {"addr": f"127.0.0.1:{own_port}", "relativeurls": True},
            "auth": {"token": auth | {"rootcertbundle": str(folder / "tokens.crt")}},
        }
        (folder / "config.yml").write_text(json.dumps(config))
        command = [*system.loader_command(root), root / "usr/bin/docker-registry", "serve", folder / "config.yml"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:

            def listening():
                with contextlib.suppress(ConnectionError):
                    return ask(own_port, "GET", "/v2/")

            try:
                eventually(listening)
                front.registry = Registry(front.server_port, own_port, tokens)
                threading.Thread(target=front.serve_forever, daemon=True).start()
                yield front.registry
                front.shutdown()
            finally:
                process.kill()


@pytest.fixture
def registry(running_registry):
    running_registry.seen, running_registry.fault = [], lambda method, path, reply: None
    return running_registry


@pytest.fixture
def start(registry, tmp_path):
    """Starts a lab's pull-through. All of them share one cache."""

    def start(cache_mib=64, **account):
        known = {"registry": registry.name, "username": "operator", "password": "secret", "token_service": ""}
        told = {"registries": [f"http://{registry.name}"], "cache": str(tmp_path), "cache_mib": cache_mib}
        servers.append(
            server := Server(
                socket.create_server(("127.0.0.1", 0)), told | {"credentials": [known | account] if account else []}
            )
        )
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return lambda method, path, at=registry.name: ask(server.socket.getsockname()[1], method, f"/v2/{path}?ns={at}")

    servers = []
    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def cached_bytes(tmp_path):
    return sum(path.stat().st_size for path in (tmp_path / "files").iterdir())


@pytest.mark.real
class TestWithoutALab:
    def test_a_head_stays_a_head_and_one_token_serves_a_whole_pull(self, registry, start):
        manifest, pull = registry.push("team/a", "1", b"{}", b"layer"), start()
        head = pull("HEAD", "team/a/manifests/1")
        assert (head.status, head.headers["Docker-Content-Digest"], head.headers["Content-Length"]) == (
            200,
            digest_of(manifest),
            str(len(manifest)),
        )
        assert pull("HEAD", f"team/a/blobs/{digest_of(b'layer')}").status == 200
        assert registry.requests("GET", "/v2/") == []
        reply = pull("GET", "team/a/manifests/1")
        assert (reply.body, reply.headers["Content-Type"]) == (manifest, MANIFEST)
        assert pull("GET", f"team/a/blobs/{digest_of(b'layer')}").body == b"layer"
        assert [path for _, path, _ in registry.seen].count("/token") == 1

    def test_labs_that_pull_together_download_once_and_see_a_moved_tag(self, registry, start):
        layer = hashlib.shake_128(b"").digest(3 << 20)
        registry.push("team/b", "1", b"{}", layer)
        with ThreadPoolExecutor(6) as pool:
            paths = ("team/b/manifests/1", f"team/b/blobs/{digest_of(layer)}")
            replies = pool.map(lambda pull: [pull("GET", path) for path in paths], [start() for _ in range(6)])
            assert {(manifest.status, blob.body == layer) for manifest, blob in replies} == {(200, True)}
        assert len(registry.requests("GET", "/v2/")) == 2
        assert registry.push("team/b", "1", b"{}", b"newer") == start()("GET", paths[0]).body

    def test_what_has_the_wrong_digest_is_neither_served_nor_kept(self, registry, start, tmp_path):
        manifest, pull = registry.push("team/c", "1", b"{}", b"right"), start()
        registry.fault = lambda method, path, reply: reply.status == 200 and method == "GET" and (200, {}, b"wrong")
        paths = (f"team/c/blobs/{digest_of(b'right')}", f"team/c/manifests/{digest_of(manifest)}")
        assert [(reply.status, b"DIGEST_INVALID" in reply.body) for path in paths if (reply := pull("GET", path))] == [
            (502, True)
        ] * 2
        assert cached_bytes(tmp_path) == 0
        registry.fault = lambda *_: None
        assert pull("GET", paths[0]).body == b"right"

    def test_a_rate_limit_is_passed_on_with_its_reason_and_cached_images_still_come(self, registry, start):
        manifest, pull = registry.push("team/d", "1", b"{}", b"kept"), start()
        pull("GET", "team/d/manifests/1")
        body = json.dumps(
            {"errors": [{"code": "TOOMANYREQUESTS", "message": "You have reached your pull rate limit."}]}
        )
        registry.fault = lambda *_: (429, {"Retry-After": "60"}, body.encode())
        reply = pull("GET", f"team/d/manifests/{digest_of(b'other')}")
        assert (reply.status, reply.headers["Retry-After"], "your pull rate limit" in reply.reason) == (429, "60", True)
        assert json.loads(reply.body)["errors"][0]["code"] == "TOOMANYREQUESTS"
        assert pull("HEAD", "team/d/manifests/2").status == 429
        assert pull("GET", "team/d/manifests/1").body == manifest

    def test_the_cache_keeps_to_its_cap_and_drops_what_was_used_longest_ago(self, registry, start, tmp_path):
        layers, pull = [bytes([n]) * (400 << 10) for n in range(3)], start(cache_mib=1)
        registry.push("team/e", "1", b"{}", *layers, huge := bytes(2 << 20))
        for layer in (layers[0], layers[1], layers[0], layers[2]):
            assert pull("GET", f"team/e/blobs/{digest_of(layer)}").body == layer
            assert cached_bytes(tmp_path) <= 1 << 20
        refused = pull("GET", f"team/e/blobs/{digest_of(huge)}")
        assert (refused.status, "LABAPP_PULL_THROUGH_CACHE_MIB" in refused.reason) == (507, True)
        assert {path.name for path in (tmp_path / "files").iterdir()} == {digest_of(layers[0]), digest_of(layers[2])}

    def test_credentials_serve_only_their_repositories_and_go_only_to_the_token_service(self, registry, start):
        for name in ("private/listed", "private/other", "team/f"):
            registry.push(name, "1", b"{}", name.encode())
        pull = start(repositories=["private/list*"])
        assert [
            pull("GET", f"{name}/manifests/1").status for name in ("private/listed", "private/other", "team/f")
        ] == [200, 403, 200]
        assert [path for _, path, authorization in registry.seen if authorization == OPERATOR] == ["/token"]
        assert start()("GET", "private/listed/manifests/1").status == 403  # though it is in the cache

    def test_credentials_do_not_go_to_a_token_service_that_the_operator_did_not_name(self, registry, start):
        pull = start(repositories=["*"], token_service="https://tokens.example.test")
        reply = pull("GET", "private/listed/manifests/1")
        assert (reply.status, "token service" in reply.reason) == (502, True)
        assert {authorization for *_, authorization in registry.seen} == {None}

    def test_a_head_is_still_one_after_a_redirect(self, registry, start):
        registry.push("team/g", "1", b"{}", b"moved")
        there = f"/v2/team/g/blobs/{digest_of(b'moved')}"
        asked = f"/v2/team/g/blobs/{digest_of(b'first')}"
        registry.fault = lambda method, path, reply: (
            reply.status == 404 and path == asked and (307, {"Location": there}, b"")
        )
        assert start()("HEAD", asked.removeprefix("/v2/")).status == 200
        assert (registry.requests("HEAD", there), registry.requests("GET", "/v2/")) == ([there], [])

    def test_nothing_else_is_asked_for(self, registry, start):
        pull = start()
        replies = [
            pull("GET", "team/a/manifests/1", at="other.test"),
            pull("GET", "_catalog"),
            pull("GET", "a/../b/manifests/1"),
        ]
        assert ([reply.status for reply in replies], pull("PUT", "team/a/manifests/1").status, registry.seen) == (
            [404] * 3,
            501,
            [],
        )


def test_pods_podman_and_builds_pull_real_images_with_the_operators_account(start_lab, registry, settings, tmp_path):
    images = store.ensure(settings)
    recipe = json.loads((images / recipe_file("busybox")).read_text())
    config, manifest = config_and_manifest(recipe, "a real image")
    layers = [(images / "blobs" / layer["digest"]).read_bytes() for layer in recipe["layers"]]
    registry.push("private/tool", "v9", config, *layers, manifest=manifest)
    account = {"registry": registry.name, "username": "operator", "password": "secret", "repositories": ["private/*"]}
    (tmp_path / "accounts.yaml").write_text(json.dumps([account]))
    allowed = {"pull_through": (f"http://{registry.name}",), "pull_through_dir": tmp_path / "cache"}
    lab, image = (
        start_lab(**allowed, pull_through_credentials=tmp_path / "accounts.yaml"),
        f"{registry.name}/private/tool",
    )
    sh(lab, f"kubectl run real --image={image}:v9 -- echo pulled; kubectl run other --image=quay.io/team/tool:v9")
    assert eventually(lambda: lab.agent.run("kubectl logs real").stdout) == "pulled\n"
    assert "built" in sh(lab, f"printf 'FROM {image}:v9\\nRUN echo built' | podman build -")
    assert len(registry.requests("GET", "/v2/")) == len([manifest, config])  # the lab has the layers
    assert "LABAPP_PULL_THROUGH=quay.io" in eventually(
        lambda: sh(lab, "kubectl get pod other -o jsonpath={..waiting.message}")
    )
    registry.fault = lambda *_: (429, {"Retry-After": "60"}, b"")
    sh(lab, f"kubectl run limited --image={image}:v10")
    assert "reached the limit" in eventually(lambda: sh(lab, "kubectl get pod limited -o jsonpath={..waiting.message}"))
    assert "secret" not in json.dumps(lab.folder.read("config")) + sh(lab, "cat /proc/1/environ")


ACCOUNT = "- registry: quay.io\n  username: a\n  password: hunter2\n  repositories: [team/*]\n"


def credentials(tmp_path, data):
    (tmp_path / "accounts.yaml").write_bytes(data)
    env = {"LABAPP_PULL_THROUGH": "quay.io", "LABAPP_PULL_THROUGH_CREDENTIALS": str(tmp_path / "accounts.yaml")}
    return pull_credentials.read(Settings.from_env(env))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_credentials_are_read_however_they_were_saved(tmp_path, encoding):
    (account,) = credentials(tmp_path, ACCOUNT.replace("\n", "\r\n").encode(encoding))
    assert (account["password"], account["repositories"]) == ("hunter2", ["team/*"])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[team/*]", "[]", "Account 1, repositories"),
        ("username", "user", "Account 1, username"),
        ("quay.io", "ghcr.io", "ghcr.io, which is not in LABAPP_PULL_THROUGH"),
        ("hunter2", "[hunter2", "not valid YAML at line"),
        (ACCOUNT, "hunter2", "not a list of accounts"),
    ],
)
def test_a_mistake_in_the_credentials_is_named_without_the_password(tmp_path, old, new, cause):
    with pytest.raises(LabFault, match=cause) as raised:
        credentials(tmp_path, ACCOUNT.replace(old, new).encode())
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("playground", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_only_a_playground_prefers_real_images(start_lab, registry, tmp_path, monkeypatch, playground):
    """As the host's proxy, the registry on loopback gets the requests that are meant for lab.test."""
    manifest = registry.push("app", "v1", b"{}", b"real")
    for name, value in {"http_proxy": f"http://{registry.name}", "no_proxy": ""}.items():
        monkeypatch.setenv(name, value)
        monkeypatch.setenv(name.upper(), value)
    registry.fault = lambda method, path, reply: (
        reply.status == 401 and (401, {"WWW-Authenticate": 'Bearer realm="http://lab.test/token"'}, b"")
    )
    allowed = {"pull_through": ("http://lab.test",), "pull_through_dir": tmp_path, "real_images_in_playground": True}
    lab = start_lab(Needs(playground=playground), **allowed)
    first, second = (sh(lab, f"curl -sL lab:{MIRROR_PORT}/v2/lab.test/app/manifests/{tag}") for tag in ("v1", "v2"))
    assert (first.encode() == manifest, len(json.loads(second)["layers"]) > 1) == (playground, True)
