"""The places for labs on this machine, and the queue for them. A place is a learner's, so a reset keeps it."""

import threading
import time

ABSENT_SECONDS = 300
"""Whoever has not looked at their place in the queue for so long has gone. A hidden tab looks once a minute."""


class Places:
    def __init__(self, count: int) -> None:
        self.count = count
        self._inside: set[int] = set()
        self._waiting: dict[int, bool] = {}
        """In order of arrival, with whether each is urgent."""
        self._changed = threading.Condition()
        self._seen_at: dict[int, float] = {}

    def free(self) -> int:
        return self.count - len(self._inside)

    def ask(self, user_id: int, urgent: bool = False) -> None:
        """Asking again loses nothing. The urgent go ahead of the rest."""
        with self._changed:
            if user_id not in self._inside:
                self._waiting[user_id] = urgent
                self._admit()

    def seen(self, user_id: int) -> None:
        self._seen_at[user_id] = time.monotonic()

    def has_left(self, user_id: int) -> bool:
        return time.monotonic() - self._seen_at[user_id] > ABSENT_SECONDS

    def occupy(self, user_id: int) -> None:
        """For a lab that is running already, though there may be no room."""
        with self._changed:
            self._inside.add(user_id)

    def leave(self, user_id: int) -> None:
        with self._changed:
            self._inside.discard(user_id)
            self._waiting.pop(user_id, None)
            self._admit()

    def admitted(self, user_id: int, within: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: user_id in self._inside, within)

    def position(self, user_id: int) -> int | None:
        """From 1, for someone who is waiting."""
        with self._changed:
            return self._queue().index(user_id) + 1 if user_id in self._waiting else None

    def _queue(self) -> list[int]:
        return sorted(self._waiting, key=lambda user_id: not self._waiting[user_id])

    def _admit(self) -> None:
        for user_id in self._queue()[: max(self.free(), 0)]:
            del self._waiting[user_id]
            self._inside.add(user_id)
            self._changed.notify_all()
