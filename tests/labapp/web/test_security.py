import http.client
import re
from datetime import timedelta

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from labapp.accounts import links
from labapp.catalog import markup
from tests.support import Server, eventually, labapp


def test_a_link_works_once_and_not_when_old(site, monkeypatch):
    user = site.accounts.first_admin()
    link = site.links.to_sign_in(user)
    assert [site.flask.test_client().open(link, method=method).status_code for method in ("HEAD", "GET", "GET")] == [
        200,
        302,
        403,
    ]
    monkeypatch.setattr(links, "LINK_LIFETIME", timedelta(seconds=-1))
    assert site.flask.test_client().get(site.links.to_sign_in(user)).status_code == 403


def test_signing_out_voids_a_copied_cookie(site, client):
    name, thief = site.flask.config["SESSION_COOKIE_NAME"], site.flask.test_client()
    thief.set_cookie(name, client.get_cookie(name).value)
    assert thief.get("/").status_code == 200
    client.post("/sign-out")
    assert thief.get("/").status_code == 401


def test_no_page_may_run_inline_or_foreign_scripts(client):
    for path in ("/", "/courses/probes", "/exercises/pdb-drain", "/absent"):
        policy = client.get(path).headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")


def test_an_authors_or_learners_text_stays_text(tmp_path):
    assert "<script" not in markup.block("<script>x</script> [a](javascript:x) `<script>`\n```html\n<script>\n```")
    assert "href" not in markup.block("[a](javascript:x)")
    assert markup.with_code("<b> `<i>` *x*") == "&lt;b&gt; <code>&lt;i&gt;</code> *x*"
    (tmp_path / "figures").mkdir()
    (tmp_path / "figures/a.svg").write_text('<svg onload="x()"><script>x()</script><text x="1">hi</text></svg>')
    assert '<svg><text x="1">hi</text></svg>' in markup.lesson("![a](figures/a.svg)", tmp_path).parts[0]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    started = Server(tmp_path_factory.mktemp("data")).start()
    yield started
    started.stop()


def ask(server, method, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    with connection.getresponse() as response:
        response.text = response.read().decode()
    connection.close()
    return response


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]", 200),
        ("rebound.test", 400),
        ("localhost.rebound.test", 400),
        ("x@localhost", 400),
        ("[", 400),
    ],
)
def test_only_our_own_names_are_served_and_health_needs_no_sign_in(server, host, status):
    assert ask(server, "GET", "/healthz", Host=host).status == status


@pytest.mark.real
def test_requests_and_sockets_from_another_origin_are_refused(server):
    link = labapp("link", data_dir=server.data_dir).stdout.strip().removeprefix(server.url)
    cookie = ask(server, "GET", link).headers["Set-Cookie"].partition(";")[0]
    page = ask(server, "GET", "/", Cookie=cookie)
    session = {
        "Cookie": page.headers["Set-Cookie"].partition(";")[0],
        "X_CSRFToken": re.search(r'token" content="([^"]+)', page.text)[1],
    }
    exercise, foreign = "/exercises/probes-three-ways", ["http://other.test", "http://127.0.0.1:1", "null"]
    assert {ask(server, "POST", f"{exercise}/lab/start", Origin=origin, **session).status for origin in foreign} == {
        403
    }
    assert ask(server, "POST", f"{exercise}/lab/start", Origin=server.url, **session).status == 303
    try:
        eventually(lambda: "<lab-pane" in ask(server, "GET", f"{exercise}/lab", **session).text)
        url = f"ws://127.0.0.1:{server.port}{exercise}/terminals/1"
        for origin, sent in (*((origin, cookie) for origin in foreign), (None, cookie), (server.url, "")):
            with (
                pytest.raises(InvalidStatus, match="403"),
                connect(url, origin=origin, additional_headers={"Cookie": sent}, proxy=None),
            ):
                pass
        with connect(url, origin=server.url, additional_headers={"Cookie": cookie}, proxy=None) as socket:
            assert socket.recv().startswith(b"r")
    finally:
        [lab] = server.data_dir.glob("labs/*")
        ask(server, "POST", f"/labs/{lab.name}/stop", **session)
        eventually(lambda: not list(server.data_dir.glob("labs/*")))


def test_the_operator_is_told_what_is_in_the_way(server, tmp_path):
    no_cgroups = {"LABAPP_CGROUPS": "off"}
    for arguments, data_dir, words in (
        (["--port", server.port], tmp_path, f"Port {server.port} is in use. Choose another with --port."),
        (["--port", 0], server.data_dir, "Another server is using"),
        (["--host", "0.0.0.0"], tmp_path, "--allow-inexact-caps"),
    ):
        ran = labapp("serve", *arguments, data_dir=data_dir, env=no_cgroups)
        assert (ran.returncode, words in ran.stderr) == (2, True)
