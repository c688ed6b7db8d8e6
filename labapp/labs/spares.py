"""Labs that are booted before anyone asks. A spare has had no learner, and leaves here when it gets one."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from graders.messages import LabFault

from .interface import Backend, Lab, LabSpec, Needs, Preboots, Spare

log = logging.getLogger(__name__)

CALM_SECONDS = 20
"""Between changes of plan that are only a guess, so that a class of readers does not keep the machine booting."""
RETRY_SECONDS = 60


def _shape(needs: Needs) -> Needs:
    """Without what can be settled after the boot. Every add-on but the mesh starts on demand."""
    addons = ("mesh",) if "mesh" in needs.addons else ()
    return replace(
        needs,
        namespace="default",
        cluster_changes=False,
        cgroups=False,
        scripts=False,
        pictures=(),
        addons=addons,
        playground=False,
    )


class Spares:
    def __init__(self, backend: Backend, count: int, room: Callable[[], int], busy: Callable[[], bool]) -> None:
        """Spares take only the `room` that learners leave, and none boots while the machine is `busy` with theirs."""
        self._backend, self._room, self._busy = backend, room, busy
        self._plan = deque([Needs()] * count, maxlen=count)
        """The shapes that were last wanted, newest first."""
        self._ready: list[tuple[Needs, Spare]] = []
        self._booting: Needs | None = None
        self._changed, self._guessed_at = threading.Condition(), float("-inf")

    def __len__(self) -> int:
        return len(self._ready)

    def start(self) -> None:
        """They end with this process."""
        if self._plan and isinstance(self._backend, Preboots):
            threading.Thread(target=self._keep, args=(self._backend,), daemon=True).start()

    def expect(self, needs: Needs) -> None:
        """Someone is reading a task, and may soon start its lab."""
        with self._changed:
            if _shape(needs) not in self._plan and time.monotonic() > self._guessed_at + CALM_SECONDS:
                self._guessed_at = time.monotonic()
                self._plan.appendleft(_shape(needs))
                self._changed.notify_all()

    def take(self, spec: LabSpec) -> Lab | None:
        """It does not wait for one that is half booted: a new lab's terminal opens sooner."""
        shape = _shape(spec.needs)
        with self._changed:
            self._plan.appendleft(shape)
            found = next((pair for pair in self._ready if pair[0] == shape), None)
            if found is None:
                return None
            self._ready.remove(found)
        try:
            return found[1].hand_over(spec)
        except LabFault as fault:
            log.warning("A spare lab could not be used", extra={"cause": fault})
            return None

    def _keep(self, backend: Preboots) -> None:
        while True:
            with self._changed:
                surplus = self._review()
                if not (surplus or self._booting):
                    self._changed.wait(0.5)
            for spare in surplus:
                spare.destroy()
            if self._booting and not self._boot(backend, self._booting):
                time.sleep(RETRY_SECONDS)

    def _review(self) -> list[Spare]:
        """Choose what to boot next, and give up the spares that are not wanted."""
        missing, surplus = list(self._plan)[: max(self._room(), 0)], []
        for pair in list(self._ready):
            if pair[0] in missing and pair[1].alive():
                missing.remove(pair[0])
            else:
                self._ready.remove(pair)
                surplus.append(pair[1])
        self._booting = missing[0] if missing and not self._busy() else None
        return surplus

    def _boot(self, backend: Preboots, shape: Needs) -> bool:
        spare = None
        try:
            spare = backend.spare(shape)
        except Exception as error:  # learners' own starts will say what is wrong
            log.warning("A spare lab did not start", extra={"cause": error})
        with self._changed:
            self._ready += [(shape, spare)] if spare else []
            self._booting = None
            self._changed.notify_all()
        return spare is not None
