"""Downloads that resume, are checked against a SHA-256 hash, and go through the proxy that the environment names."""

import contextlib
import hashlib
import re
import ssl
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from .cache import Report, SetupError, progress

if TYPE_CHECKING:
    import requests

AT_ONCE = 4
TRIES = 3
TIMEOUT_SECONDS = (10, 120)
"""To connect, and between two reads. A caching proxy may fetch a whole file before it sends any."""
LARGEST_TEXT = 4 << 20


class NotFound(SetupError):
    pass


class _Interrupted(SetupError):
    """A fault that another try may not meet."""


@dataclass(frozen=True)
class File:
    url: str
    sha256: str
    size: int = 0
    """0 if it is not known."""


def shown(url: str) -> str:
    """The address without its password."""
    return re.sub(r"//[^/]*@", "//", url)


@cache
def _session() -> "requests.Session":
    import requests  # here, so that a start with a full cache does not pay for the import

    session = requests.Session()
    session.verify = ssl.get_default_verify_paths().cafile or True  # the host's, which may include a proxy's
    session.headers["Accept-Encoding"] = "identity"  # hashes and ranges are of the file as it is stored
    return session


@contextlib.contextmanager
def _get(url: str, start: int = 0) -> Iterator["requests.Response"]:
    import requests

    failed, headers = f"Could not download {shown(url)}", {"Range": f"bytes={start}-"} if start else {}
    try:
        with _session().get(url, headers=headers, stream=True, timeout=TIMEOUT_SECONDS) as reply:
            status = reply.status_code
            if not reply.ok and not (start and status == 416):
                kind = NotFound if status == 404 else _Interrupted if status >= 500 else SetupError
                raise kind(f"{failed}: the server answered {status} {reply.reason}.")
            yield reply
    except requests.RequestException as error:
        cause: BaseException = error
        while deeper := cause.__cause__ or cause.__context__:
            cause = deeper
        where = " through the proxy" if isinstance(error, requests.exceptions.ProxyError) else ""
        raise _Interrupted(f"{failed}{where}: {cause}. Check the network, http_proxy and https_proxy.") from error


def read(url: str) -> bytes:
    """A small file whose hash is not known beforehand."""
    body = b""
    with _get(url) as reply:
        for chunk in reply.iter_content(1 << 16):
            if len(body := body + chunk) > LARGEST_TEXT:
                raise SetupError(f"{shown(url)} is larger than {LARGEST_TEXT >> 20} MiB, which it should never be.")
    return body


def probe(url: str) -> None:
    """Raise the error that a download would begin with, if any."""
    with _get(url):
        pass


def fetch(file: File, folder: Path, report: Callable[[float], None] = lambda share: None) -> Path:
    """Carries on from what an earlier try left in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / file.sha256).touch()
    failure, tries = SetupError(""), 0
    while _sha256(path) != file.sha256:
        if (tries := tries + 1) > TRIES:
            raise failure
        try:
            _append(file, path, report)
        except _Interrupted as error:
            failure = error
        else:
            if _sha256(path) == file.sha256:
                break
            path.write_bytes(b"")
            failure = SetupError(f"{shown(file.url)} does not have the expected checksum, so it was thrown away.")
    report(1)
    return path


def _append(file: File, path: Path, report: Callable[[float], None]) -> None:
    with _get(file.url, path.stat().st_size) as reply, path.open("ab" if reply.status_code == 206 else "wb") as output:
        size = file.size or output.tell() + int(reply.headers.get("Content-Length", 0))
        for chunk in reply.iter_content(1 << 16) if reply.ok else ():
            output.write(chunk)
            if size and output.tell() > size:
                return
            report(output.tell() / size if size else 0)


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fetch_all(
    title: str, files: Sequence[File], folder: Path, use: Callable[[File, Path], None], shown_by: Report | None = None
) -> None:
    """Each file is used as soon as it has arrived, while others are still coming. `shown_by` replaces the usual bar."""
    total, done, stopped = sum(file.size or 1 for file in files), dict.fromkeys(files, 0.0), threading.Event()
    size = f" ({total // 10**6} MB)" if all(file.size for file in files) else ""
    bar = contextlib.nullcontext(shown_by) if shown_by else progress(title + size)
    with bar as report, ThreadPoolExecutor(AT_ONCE) as pool:

        def take(file: File) -> None:
            def advance(share: float) -> None:
                if stopped.is_set():
                    raise CancelledError
                done[file] = share * (file.size or 1)
                report(sum(done.values()) / total)

            use(file, fetch(file, folder, advance))

        try:
            list(pool.map(take, sorted(files, key=lambda file: -file.size)))
        finally:  # after a failure or Ctrl-C, do not wait for the downloads that are under way
            stopped.set()
