"""Starting, finding and stopping local labs."""

import secrets
from collections.abc import Callable

from graders.messages import Message, say
from labapp.labs.backends.supervised import ended_labs
from labapp.labs.interface import Lab, LabSpec, Needs, Refused
from labapp.labs.provisioning import host_checks
from labapp.labs.provisioning.images import store
from labapp.settings import Settings

from . import delegation, image_sources, prepared_etcd
from .lab import LocalLab


class LocalBackend:
    name, playground = "local", "default"
    keeps_history = isolated = True

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._labs = settings.data_path("labs")
        self._host_works = False

    @property
    def cgroups(self) -> bool:
        return delegation.detect(self._settings) is not None

    def prepare(self) -> None:
        image_sources.pull_through_env(self._settings)  # a mistake in the credentials is better met now
        store.ensure(self._settings)
        prepared_etcd.ensure(self._settings)

    def refusal(self, needs: Needs) -> Message | None:
        if not self._host_works:
            if obstacle := host_checks.obstacle(self._settings):
                return obstacle
            self._host_works = True
        if needs.cgroups and not self.cgroups:
            return say("This exercise needs a delegated cgroup v2, which this host does not give. See labapp doctor.")
        return needs.excess()

    def start(self, spec: LabSpec) -> LocalLab:
        if self.attach(spec.id).has_saved_cluster():
            return self._booted(spec.id, spec.needs).hand_over(spec)
        return self.start_early(spec, lambda lab: None)

    def start_early(self, spec: LabSpec, opened: Callable[[Lab], None]) -> LocalLab:
        lab = self._launched(spec.id, spec.needs).attach_workspace(spec)
        with lab.stopped_on_failure():
            opened(lab)
        lab.boot(spec.needs)
        lab.finish_hand_over(spec)
        return lab

    def spare(self, needs: Needs) -> LocalLab:
        return self._booted(f"spare-{secrets.token_hex(8)}", needs)

    def _booted(self, lab_id: str, needs: Needs) -> LocalLab:
        (lab := self._launched(lab_id, needs)).boot(needs)
        return lab

    def _launched(self, lab_id: str, needs: Needs) -> LocalLab:
        if refusal := self.refusal(needs):
            raise Refused(refusal)
        lab = self.attach(lab_id)
        lab.launch_supervisor(needs)
        return lab

    def attach(self, lab_id: str) -> LocalLab:
        return LocalLab(self._labs / lab_id, self._settings)

    def sweep(self, keep: set[str] | None = None) -> None:
        for lab_id in ended_labs(self._labs, keep or set()):
            if keep is not None or not self.attach(lab_id).has_saved_cluster():
                self.attach(lab_id).destroy()
