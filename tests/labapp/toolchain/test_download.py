import hashlib
import random

import pytest

from labapp.labs.provisioning.toolchain import cache, download
from labapp.labs.provisioning.toolchain.cache import SetupError

CHUNK = 1 << 16
BODY = random.Random(0).randbytes(5 * CHUNK)


@pytest.fixture
def file(mirror):
    mirror.files["/tool"] = BODY
    return download.File(f"{mirror.url}/tool", hashlib.sha256(BODY).hexdigest(), len(BODY))


def test_a_download_carries_on_where_it_was_cut_off_and_is_not_repeated(mirror, file, tmp_path):
    mirror.cut_after = CHUNK
    with pytest.raises(SetupError, match="Could not download"):
        download.fetch(file, tmp_path / "in")
    for _ in range(2):
        assert download.fetch(file, tmp_path / "in").read_bytes() == BODY
    assert [wanted for _, wanted in mirror.asked] == [None, *(f"bytes={count * CHUNK}-" for count in (1, 2, 3, 4))]


@pytest.mark.parametrize(
    ("left", "ranges"),
    [(BODY[:100], False), (b"wrong", True), (BODY + b"more", True)],
    ids=["no ranges", "wrong", "too long"],
)
def test_what_cannot_be_resumed_is_fetched_again(mirror, file, tmp_path, left, ranges):
    mirror.ranges = ranges
    (tmp_path / file.sha256).write_bytes(left)
    assert download.fetch(file, tmp_path).read_bytes() == BODY


@pytest.mark.parametrize(
    ("served", "words"),
    [
        pytest.param(BODY[::-1], "does not have the expected checksum", id="changed"),
        pytest.param(BODY * 2, "does not have the expected checksum", id="longer"),
        (404, "the server answered 404"),
        (503, "the server answered 503"),
    ],
)
def test_a_bad_download_is_refused_with_the_cause_and_no_password(mirror, file, tmp_path, served, words):
    mirror.files["/tool"] = served
    with_password = download.File(file.url.replace("//", "//ann:secret@"), file.sha256, file.size)
    with pytest.raises(SetupError, match=words) as refusal:
        download.fetch(with_password, tmp_path)
    assert ("secret" in str(refusal.value), (tmp_path / file.sha256).read_bytes()) == (False, b"")


def test_the_proxy_variables_are_honoured(mirror, file, monkeypatch):
    monkeypatch.setenv("http_proxy", mirror.url)
    mirror.files[file.url] = b"through the proxy"
    assert download.read(file.url) == BODY
    monkeypatch.setenv("no_proxy", "elsewhere.test")
    assert download.read(file.url) == b"through the proxy"


def test_a_text_without_end_is_refused(mirror):
    mirror.files["/endless"] = bytes(download.LARGEST_TEXT + 1)
    with pytest.raises(SetupError, match="larger than 4 MiB"):
        download.read(f"{mirror.url}/endless")


def test_progress_is_shown_in_a_log_too(file, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cache, "LOG_SECONDS", 0)
    used = []
    download.fetch_all("Fetching", [file], tmp_path, lambda _, path: used.append(path.read_bytes()))
    assert (used, "Fetching (0 MB): 40%" in capsys.readouterr().err) == ([BODY], True)
