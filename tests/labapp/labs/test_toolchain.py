import hashlib
import platform
import shutil

import pytest

from labapp.labs.toolchain import conda
from labapp.labs.toolchain.cache import Entry, SetupError
from labapp.labs.toolchain.prelink import prelink
from tests.support import run, tcp_server

BODY = b"package" * 1000
PACKAGE = {"file": "linux-64/tool.conda", "sha256": hashlib.sha256(BODY).hexdigest(), "size": len(BODY)}


def fetch(tmp_path, body):
    def serve(connection):
        connection.recv(65536)
        connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(BODY), body))

    with tcp_server(serve) as port:
        return conda.fetch(f"http://127.0.0.1:{port}/", [PACKAGE], tmp_path, lambda share: None)[0].read_bytes()


def test_an_interrupted_or_tampered_download_is_refused_and_the_next_try_works(tmp_path):
    with pytest.raises(SetupError, match="Could not download"):
        fetch(tmp_path, BODY[:100])
    with pytest.raises(SetupError, match="checksum"):
        fetch(tmp_path, BODY[::-1])
    assert fetch(tmp_path, BODY) == BODY
    assert fetch(tmp_path, b"") == BODY, "a finished download is not fetched again"


def test_an_interrupted_build_leaves_no_entry_and_a_finished_one_is_not_repeated(tmp_path):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    entry = Entry.named(tmp_path, "thing")
    with pytest.raises(KeyboardInterrupt):
        entry.ensure(interrupted)
    assert not entry.path.exists()
    entry.ensure(lambda folder: (folder / "whole").touch())
    assert [path.name for path in entry.ensure(interrupted).iterdir()] == ["whole"]


def test_go_programs_are_relocated_once_and_no_other_file_is_touched(settings, tmp_path):
    tools = conda.ensure(settings.cache_dir) / "bin"
    with (tools / "kube-apiserver").open("rb") as program:
        fixed_address = program.read(18)[16:] == b"\2\0"
    assert fixed_address == (platform.machine() == "x86_64")
    assert run(tools / "kube-apiserver", "--version").startswith("Kubernetes v1.34")
    for original in (tools / "kustomize", tools / "runc", conda.LOCK):
        copy = shutil.copy(original, tmp_path / "copy")
        assert (prelink(copy), copy.read_bytes() == original.read_bytes()) == (False, True)
