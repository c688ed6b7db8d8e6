"""Labs with real files and no cluster, for edges and faults. The `clock` fixture moves their leases on."""

import contextlib
import threading
import time

from graders.bounded_api import BoundedApi
from graders.cluster import Completed
from graders.messages import LabFault, say
from labapp.labs.agent import Agent, file_error
from labapp.labs.interface import LabStatus, Refused, Usage
from labapp.runtime.host.workspace import FileProblem, Workspace


def _no_cluster(*_):
    raise OSError("a fake lab has no cluster")


class FakeBackend:
    """It outlives a site, as a machine outlives its server."""

    name, playground = "fake", "default"
    keeps_history, isolated, cgroups = False, True, False

    def __init__(self, settings):
        self.settings, self.labs, self._hooks = settings, {}, {}

    def at(self, moment, action):
        """Do this once, with the lab, when one next comes to "boot", "set-up", "read" or "write"."""
        self._hooks.setdefault(moment, []).append(action)

    def reach(self, moment, lab):
        with contextlib.suppress(IndexError):
            action = self._hooks.setdefault(moment, []).pop(0)
            action(lab)

    def fail_at(self, moment, cause="The fake lab was told to fail."):
        def fail(lab):
            raise LabFault(cause)

        self.at(moment, fail)

    def die_at(self, moment):
        self.at(moment, FakeLab.die)

    def hold_at(self, moment):
        """A lab is slow there until the event is set, and never gets further if it is not."""
        go_on = threading.Event()
        self.at(moment, lambda lab: go_on.wait())
        return go_on

    def prepare(self):
        pass

    def refusal(self, needs):
        return needs.excess()

    def start(self, spec):
        if refusal := self.refusal(spec.needs):
            raise Refused(refusal)
        return self.attach(spec.id).boot(spec)

    def attach(self, lab_id):
        return self.labs.setdefault(lab_id, FakeLab(self))

    def sweep(self, keep=None):
        for lab_id, lab in list(self.labs.items()):
            if not lab.alive() and (lab_id not in keep if keep is not None else not lab.has_saved_cluster()):
                lab.destroy()


class FakeLab:
    patience = 1

    def __init__(self, backend):
        self._backend, self._lease, self.has_cluster = backend, 0, False
        self.api, self.agent, self.files = BoundedApi(_Unreachable), Agent(_no_cluster, 1), _Files(self)

    def boot(self, spec):
        self.workspace = spec.workspace or self._backend.settings.data_path("fake-labs") / spec.id
        self.workspace.mkdir(parents=True, exist_ok=True)
        self._backend.reach("boot", self)
        self.has_cluster, self._lease = True, time.time() + self._backend.settings.lease_seconds
        return self

    def reach(self, moment):
        self._backend.reach(moment, self)
        if not self.alive():
            raise LabFault(self.fault())

    def alive(self):
        return self.has_cluster and time.time() < self._lease

    def has_saved_cluster(self):
        return self.has_cluster and not self.alive()

    def status(self):
        return LabStatus(self.alive(), self.fault())

    def fault(self):
        idle = say("The lab was stopped because it was not being used.")
        return None if self.alive() else idle if self.has_saved_cluster() else say("The lab stopped unexpectedly.")

    def usage(self):
        return Usage(1 << 20, 1, 1) if self.alive() else None

    def renew(self):
        if self.alive():
            self._lease = time.time() + self._backend.settings.lease_seconds

    def suspend(self):
        self._lease = 0

    def destroy(self):
        self.has_cluster = False

    die = destroy

    def own_namespace(self, name):
        self.reach("set-up")

    def settle(self):
        pass

    def release_commands(self):
        pass

    def run(self, script, timeout=60):
        self.reach("run")
        return Completed(0, "", "")


class _Unreachable:
    sock, connect = None, _no_cluster

    def close(self):
        pass


class _Files:
    def __init__(self, lab):
        self._lab = lab

    def _do(self, moment, method, *arguments):
        self._lab.reach(moment)
        try:
            return method(Workspace(self._lab.workspace), *arguments)
        except FileProblem as problem:
            raise file_error(arguments[0], problem.reason) from problem

    def names(self):
        return self._do("read", Workspace.names)

    def read(self, name):
        return self._do("read", Workspace.read, name)

    def write(self, name, data, replacing="*"):
        self._do("write", Workspace.write, name, data, replacing)

    def set_aside(self):
        self._do("write", Workspace.set_aside)
