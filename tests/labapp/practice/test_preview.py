"""The edges of a preview. `tests/browser/test_preview.py` has its main path."""

import socket
from types import SimpleNamespace

import pytest
from starlette.requests import Request

from graders.messages import Problem
from labapp.practice.preview import client, split
from labapp.practice.preview.client import Address
from labapp.practice.preview.proxy import PreviewProxy
from labapp.practice.preview.tokens import MINUTES, Grant, PreviewTokens
from tests.support import tcp_server


def agent_for(port):
    return SimpleNamespace(dial=lambda *_: socket.create_connection(("127.0.0.1", port)))


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("web", "http://web/"),
        (" HTTPS://Web.shop:443?a=b#c", "https://web.shop/?a=b"),
        ("web:81/a b/é", "http://web:81/a%20b/%C3%A9"),
    ],
)
def test_addresses_are_read_as_people_type_them(typed, url):
    assert Address.parse(typed, False).url == url


@pytest.mark.parametrize(
    "typed", ["", "ftp://web", "web:0", "web:70000", "a..b", "u:p@web", "web/a\r\nHost: b", "a" * 64]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(Problem, match="Give an address"):
        Address.parse(typed, False)


def test_a_token_expires_and_is_of_one_site(clock):
    tokens, grant = PreviewTokens("key"), Grant("session", "lab", Address.parse("web", False))
    token = tokens.path(grant).split("/")[2]
    assert (tokens.read(token), PreviewTokens("other").read(token), tokens.read("é")) == (grant, None, None)
    clock.shift(MINUTES * 60 + 2)
    assert tokens.read(token) is None


def test_a_token_does_not_serve_another_user_or_outlive_its_owners_sessions(room):
    def status(signed_in):
        proxy = PreviewProxy(
            PreviewTokens("key"), room.site.accounts, room.site.labs, lambda _: signed_in, lambda _, text: str(text)
        )
        return proxy._answer(
            Request({"type": "http", "headers": [], "raw_path": b"/preview/t/", "query_string": b""}), grant, b""
        ).status_code

    grant = Grant(room.ann.session_key, "lab", Address.parse("web", False))
    assert [status(user) for user in (room.ann, room.bob, room.admin)] == [502, 403, 403]  # she has no lab
    grant = Grant("an older key", "lab", grant.address)
    assert status(room.ann) == 403


def test_a_reply_that_never_ends_is_cut_off(monkeypatch):
    def endless(connection):
        connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
        while True:
            connection.sendall(bytes(1 << 16))

    with tcp_server(endless) as port, pytest.raises(Problem, match="larger than 8 MiB"):
        client.fetch(agent_for(port), Address.parse("web", False))
    monkeypatch.setattr(client, "SECONDS", 0.05)
    with (
        tcp_server(lambda connection: connection.makefile("rb").read()) as port,
        pytest.raises(Problem, match="timed out"),
    ):
        client.fetch(agent_for(port), Address.parse("web", False))


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ('{"version": "v2", "pod": "a"}', "v2"),
        ("Hello, world!\nVersion: 1.0.0\nHostname: a", "1.0.0"),
        ("Running on: a | v=2", "2"),
        ("<title>T</title><style>a{}</style><h1>Served by web-5d8f9c7b6-x7k2p</h1>", "Served by web-5d8f9c7b6-…"),
    ],
)
def test_replies_are_grouped_by_version_or_else_by_replica_set(body, kind):
    def answer(connection):
        connection.recv(9999)
        connection.sendall(f"HTTP/1.1 200 OK\r\n\r\n{body}".encode())

    with tcp_server(answer) as port:
        (share,) = split.measure(agent_for(port), Address.parse("web", False))
    assert (share.status, str(share.reply), share.percent) == (200, kind, 100)
