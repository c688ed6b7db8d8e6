"""A client for a learner's own API server, which is not trusted: every reply is bounded in size and in time."""

import http.client
import ssl
import weakref
from collections.abc import Callable, Mapping

from .api import Api
from .messages import LabFault, say
from .time_limit import time_limit

MAX_REPLY = 16 << 20


def _close_all(connections: list[http.client.HTTPConnection]) -> None:
    while connections:
        connections.pop().close()


class BoundedApi(Api):
    def __init__(self, connect: Callable[[], http.client.HTTPConnection], timeout: float = 15) -> None:
        super().__init__(timeout)
        self._connect = connect
        self._idle: list[http.client.HTTPConnection] = []
        weakref.finalize(self, _close_all, self._idle)  # a request may end after `close`, and a lab may outlive us

    def close(self) -> None:
        _close_all(self._idle)

    def _send(self, method: str, url: str, body: bytes | None, headers: Mapping[str, str]) -> tuple[int, bytes, str]:
        while True:
            try:
                connection, reused = self._idle.pop(), True
            except IndexError:
                connection, reused = self._connect(), False
            try:
                with time_limit(connection, self._timeout):
                    connection.request(method, url, body, dict(headers))
                    with connection.getresponse() as response:
                        data = response.read(MAX_REPLY + 1)
                if len(data) > MAX_REPLY:
                    raise OSError(f"a reply of more than {MAX_REPLY >> 20} MiB")
            except (OSError, http.client.HTTPException) as error:
                connection.close()
                if reused and isinstance(error, ConnectionError | ssl.SSLEOFError):
                    continue  # it was closed while it lay idle
                raise LabFault(say("The cluster's API does not answer: {cause}.", cause=error)) from error
            self._idle.append(connection)
            self._note_clock(response.getheader("Date"))
            return response.status, data, response.getheader("Retry-After", "").strip()
