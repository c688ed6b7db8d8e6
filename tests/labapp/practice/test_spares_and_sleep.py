"""A learner gets a spare, leaves it idle, and comes back."""

import dataclasses
import os
import signal
import threading
from unittest.mock import Mock

import pytest

from graders.messages import LabFault
from labapp.labs.backends.local import lab as local_lab
from labapp.labs.interface import LabSpec, Needs
from labapp.labs.provisioning.toolchain import system
from labapp.labs.provisioning.toolchain.cache import SetupError
from labapp.labs.spares import Spares
from labapp.practice.targets import LabTargets
from tests.labapp.classroom import Classroom
from tests.support import alive, eventually, processes_of, sh

WORK = """
kubectl apply -f - <<YAML
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data},
 spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: once}, spec: {restartPolicy: Never,
 containers: [{name: web, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}],
 volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
YAML
kubectl wait pod/once --for=condition=Ready --timeout=600s
kubectl exec once -- sh -c 'echo volume > /data/note'
kubectl cordon worker-1
echo file > note
"""


def ticket(room, set_up):
    target = dataclasses.replace(room[LabTargets].get(room.ann, "ticket"), set_up=set_up)
    room.site.labs.controller.target_of = lambda user, record: target
    return target


def start_slowly(room, target, monkeypatch):
    """The room for spares is counted after the learner has been given a place, and before they are given a lab."""
    controller, counted = room.site.labs.controller, threading.Event()
    monkeypatch.setattr(controller, "target_of", lambda user, record: counted.wait() and target)
    room.site.labs.start(room.ann, target)
    monkeypatch.setattr(controller.queue, "free", free := Mock(wraps=controller.queue.free))
    try:
        eventually(lambda: free.call_count > 1)
    finally:
        counted.set()


@pytest.mark.one_database
@pytest.mark.real_lab
def test_a_spare_is_open_during_set_up_and_comes_back_from_sleep_as_it_was(
    start_site, backend, settings, db, monkeypatch
):
    room, may_finish, set_ups = Classroom(start_site(max_labs=1, spares=1), db), threading.Event(), []
    labs, page, target = (
        room.site.labs,
        room.client(room.ann),
        ticket(room, lambda lab: set_ups.append(may_finish.wait())),
    )
    (workspace := labs.workspaces(room.ann) / "ticket").mkdir(parents=True)
    (workspace / "earlier").write_text("earlier")
    labs.controller.spares.start()

    def start():
        labs.start(room.ann, target)
        return eventually(lambda: not (view := labs.view(room.ann)).state.pending and view)

    try:
        eventually(lambda: len(labs.controller.spares))
        [supervisor] = (path.read_text() for path in settings.data_dir.glob("labs/spare-*/pid.json"))
        start_slowly(room, target, monkeypatch)
        eventually(lambda: "The exercise is being set up" in page.get(target.page).text)
        monkeypatch.setattr(backend, "spare", Mock(side_effect=LabFault("One spare is enough.")))
        lab = labs.use(room.ann, "ticket")
        assert str(lab.folder.read("pid")) == supervisor
        assert sh(lab, "cat earlier; kubectl config view -o jsonpath={..namespace}") == "earliertest"
        assert "still being set up" in page.post(f"{target.page}/attempts").text
        may_finish.set()
        eventually(lambda: page.get(f"{target.page}/lab/set-up").status_code == 200)
        with pytest.raises(LabFault):
            lab.files.attach(lab.folder.path)

        sh(lab, WORK)
        processes = processes_of(lab)
        lab.folder.renew_lease(0)
        eventually(lambda: not alive(processes))
        assert "Your lab is asleep" in page.get(target.page).text
        backend.sweep()  # as `labapp try` does
        with monkeypatch.context() as patch:  # as after an upgrade on a machine that is offline
            patch.setattr(system, "ensure", Mock(side_effect=SetupError("The mirror is out of reach.")))
            assert ((failed := start()).state, str(failed.notice)) == ("asleep", "The mirror is out of reach.")

        def damage_and_kill(waking, needs):
            waking.agent.ask("start", stage="control-plane")
            waking.await_condition(lambda: waking.api.items("/api/v1/nodes"), "kube-apiserver")
            sh(waking, "kubectl uncordon worker-1; rm -rf /srv/volumes/*")
            os.kill(waking.folder.read("pid"), signal.SIGKILL)
            raise LabFault("The wake was cut off.")

        with monkeypatch.context() as patch:
            patch.setattr(local_lab, "restart_cluster", damage_and_kill)
            assert ((failed := start()).state, str(failed.notice)) == ("asleep", "The wake was cut off.")
        assert start().state == "ready"
        lab = labs.use(room.ann, "ticket")
        assert sh(lab, "cat note; kubectl exec once -- cat /data/note").split() == ["file", "volume"]
        assert sh(lab, "kubectl get pod once --no-headers").split()[1:4] == ["1/1", "Running", "0"]
        assert ("SchedulingDisabled" in sh(lab, "kubectl get nodes"), len(set_ups)) == (True, 1)
        assert {"kept", "outdated"} & set(os.listdir(lab.folder.path)) == set()
    finally:
        may_finish.set()
        labs.controller.queue.places = 0
        labs.discard_and_wait(room.ann)
    assert (list(settings.data_dir.glob("labs/*")), (workspace / "note").read_text()) == ([], "file\n")


@pytest.mark.one_database
@pytest.mark.real_lab
def test_stop_ends_a_set_up_that_is_under_way(room, settings):
    labs = room.site.labs
    labs.start(room.ann, ticket(room, lambda lab: lab.agent.run("touch begun; sleep infinity", timeout=86400)))
    try:
        eventually((labs.workspaces(room.ann) / "ticket/begun").exists)
    finally:
        labs.discard_and_wait(room.ann)
    assert (labs.controller.free(), list(settings.data_dir.glob("labs/*"))) == (settings.max_labs, [])


class Counted:
    """A backend whose spares are only their needs."""

    def __init__(self):
        self.running = []

    def spare(self, needs):
        backend = self

        class Spare:
            nodes = needs.nodes

            def alive(self):
                return self in backend.running

            def destroy(self):
                backend.running[:] = [other for other in backend.running if other is not self]

            def hand_over(self, spec):
                self.destroy()
                return self

        self.running.append(made := Spare())
        return made


def test_spares_follow_demand_within_the_room_and_none_is_given_out_twice():
    backend, room = Counted(), [2]
    spares = Spares(backend, 2, lambda: room[0], busy=lambda: False)

    def await_nodes(*counts):
        eventually(
            lambda: sorted(spare.nodes for spare in backend.running) == list(counts) and len(spares) == len(counts)
        )

    spares.start()
    await_nodes(1, 1)
    spares.expect(Needs(nodes=2))
    spares.expect(Needs(nodes=3))  # too soon after the last guess
    await_nodes(1, 2)
    first = spares.take(LabSpec("a", Needs("other", nodes=2, addons=["ingress"])))
    await_nodes(2, 2)
    assert (first.nodes, first in backend.running) == (2, False)
    backend.running.pop()  # it has died
    await_nodes(2, 2)
    room[0] = 0
    await_nodes()
    assert spares.take(LabSpec("b", Needs(nodes=2))) is None
