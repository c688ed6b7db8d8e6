"""One local lab. It boots before it has an owner, so that it can be kept as a spare, and then gets its workspace."""

import contextlib
import os
import shutil
import ssl
import subprocess
import time
from dataclasses import asdict, replace
from pathlib import Path

from graders.messages import LabFault, Message, say
from labapp.labs.backends.base import AUTHORITY, CLIENT, PrivateLab, tls_from
from labapp.labs.backends.supervised import SupervisedLab, python_env, userns_module
from labapp.labs.interface import LabSpec, Needs
from labapp.labs.provisioning.images import store
from labapp.labs.provisioning.toolchain import system, tools
from labapp.runtime.host.supervisor import cgroups
from labapp.runtime.protocol import wire
from labapp.runtime.protocol.registry import PULL_THROUGH_PORT

from . import control_plane, delegation, image_sources, prepared_etcd, root
from .boot import restart_cluster, start_cluster
from .pki import Authority

SUPERVISOR = "labapp.runtime.host.supervisor"
NOTICE_SECONDS = 30


class LocalLab(PrivateLab, SupervisedLab):
    def _tls(self) -> ssl.SSLContext:
        try:
            return tls_from(Path(self.folder.path))
        except FileNotFoundError as error:
            raise LabFault(say("The lab was stopped.")) from error

    def has_saved_cluster(self) -> bool:
        return os.path.exists(self.folder.kept)

    def launch_supervisor(self, needs: Needs) -> None:
        """Its cluster does not start yet. Until it is handed over, it ends with this process."""
        if resuming := self.has_saved_cluster():
            # Its etcd and its kubelets' settings suit only the version that made them.
            self.settings = replace(self.settings, kubernetes_version=self.folder.read("config").get("kubernetes", ""))
        tree, images = system.ensure(self.settings), store.ensure(self.settings)
        etcd = None if resuming else prepared_etcd.ensure(self.settings)
        with self.stopped_on_failure():
            with self.claimed() as claim:
                if resuming:
                    self._tidy("clean")
                    self.folder.forget_last_run()
                self._launch(needs, tree, images, etcd, claim)
            self.await_condition(lambda: self.agent.ask("status"), "process 1")

    def boot(self, needs: Needs) -> None:
        with self.stopped_on_failure():
            (restart_cluster if self.has_saved_cluster() else start_cluster)(self, needs)

    def hand_over(self, spec: LabSpec) -> "LocalLab":
        lab = self.attach_workspace(spec)
        lab.finish_hand_over(spec)
        return lab

    def attach_workspace(self, spec: LabSpec) -> "LocalLab":
        """This lab under the spec's id, with working shells and files. Its supervisor takes the request only once."""
        lab = LocalLab(Path(self.folder.path).with_name(spec.id), self.settings)
        with self.stopped_on_failure():
            self.hang_up()
            os.rename(self.folder.path, lab.folder.path)
        lab.tie, self.tie = self.tie, None
        with lab.stopped_on_failure():
            owner = {"workspace": str(lab.make_workspace(spec)), "tied": spec.tied}
            lab.folder.write("config", lab.folder.read("config") | owner)
            lab.renew()
            lab.files.attach(lab.folder.path)
            if not spec.tied:
                lab.untie()
            lab.agent.ask(
                "hand-over",
                namespace=spec.needs.namespace,
                pictures=spec.needs.pictures,
                hold=spec.holds_commands,
                prefers_real_images=spec.needs.playground and self.settings.real_images_in_playground,
            )
        return lab

    def finish_hand_over(self, spec: LabSpec) -> None:
        """Once its cluster is running."""
        with self.stopped_on_failure():
            # A waking control-plane node's API server may be the learner's to mend.
            if not (spec.needs.control_plane and self.has_saved_cluster()):
                self.own_namespace(spec.needs.namespace)
            if self.has_saved_cluster():  # the wake worked on a copy, and takes effect only here
                os.rename(self.folder.kept, self.folder.outdated)
                subprocess.run(
                    userns_module(SUPERVISOR, "prune", self.folder.path), env=python_env(), capture_output=True
                )

    def _launch(self, needs: Needs, tree: Path, images: Path, etcd: Path | None, claim: int) -> None:
        path, authority = Path(self.folder.path), Authority("kubernetes")
        delegated = delegation.detect(self.settings)
        root.lay_out(path / "root", tree, authority, needs, delegated is not None, self.settings)
        if etcd:  # a lab that wakes brings its own, and its old keys take the place of the new
            shutil.copytree(etcd, self.folder.root + control_plane.ETCD_DATA)
            (path / AUTHORITY).write_text(authority.identity.certificate)
            (path / CLIENT).write_text(authority.issue("labapp", control_plane.MASTERS).bundle)
        config = {
            "system": str(tree),
            "kubernetes": tools.kubernetes_version(self.settings),
            "images": str(images),
            "caps": asdict(self.settings.caps),
            "cgroup": delegated and delegated.make_cgroup(path.name),
            "image_builds": image_sources.builds(self.settings),
            "pull_through": bool(self.settings.pull_through),
            "pull_through_port": PULL_THROUGH_PORT,
        }
        self.folder.write("config", config)
        prefix = delegated.command_prefix() if delegated else []
        command = [*prefix, *userns_module(SUPERVISOR, "start", str(path))]
        self.launch(command, claim, tied=True, env=image_sources.pull_through_env(self.settings))

    def _notice(self, report: wire.Request) -> Message | None:
        if report.get("full"):  # first, as it makes services stop
            text = say("The lab is at its limit of {count} processes and threads.", count=self.settings.caps.processes)
            return text.then(say("Run fewer pods, end what you started in a terminal, or press Reset."))
        if shaky := [str(service["name"])[:60] for service in report["services"][:20] if not service["steady"]]:
            return say("Part of the lab stopped and is being restarted: {names}.", names=", ".join(shaky))
        for name, percent in dict(report.get("building", {})).items():
            text = say(
                "The image {name} is being built for its first use: {percent}%.",
                name=str(name)[:40],
                percent=int(percent),
            )
            return text.then(say("Pods that need it start when that is done."))
        killed = self.folder.read("killed")
        if killed and killed["at"] > time.time() - NOTICE_SECONDS:
            return say("The lab ran out of memory, so its largest process ({name}) was killed.", name=killed["name"])
        return None

    def _release(self) -> None:
        self._tidy("discard")

    def _tidy(self, how: str) -> None:
        cgroup = self.folder.read("config")["cgroup"]
        divided_by_us = cgroup not in (None, "own")  # systemd removes the scopes that it made
        left = any(
            map(os.path.exists, [self.folder.root, self.folder.outdated, *[self.folder.kept] * (how == "discard")])
        )
        if divided_by_us or left:
            subprocess.run(userns_module(SUPERVISOR, how, self.folder.path), env=python_env(), capture_output=True)
        if divided_by_us:
            with contextlib.suppress(OSError):
                cgroups.remove(cgroup)
