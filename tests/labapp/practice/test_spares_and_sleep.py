"""A learner gets a spare, leaves it idle, and comes back."""

import dataclasses
import threading
from unittest.mock import Mock

import pytest

from graders.messages import LabFault
from labapp.catalog.catalog import Catalog
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import LabSpec, Needs
from labapp.labs.provisioning.toolchain import system
from labapp.labs.provisioning.toolchain.cache import SetupError
from labapp.labs.spares import Spares
from labapp.practice.lab_records import LabRecords
from labapp.practice.targets import LabTargets
from labapp.site import Site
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


@pytest.mark.one_database
@pytest.mark.real
def test_a_spare_is_open_during_set_up_and_comes_back_from_sleep_as_it_was(settings, db, monkeypatch):
    one = dataclasses.replace(settings, max_labs=1, spares=1)
    room = Classroom(Site(one, db, LocalBackend(one), Catalog()), db)
    labs, page, may_finish, set_ups = room.site.labs, room.client(room.ann), threading.Event(), []
    target = dataclasses.replace(
        room[LabTargets].get(room.ann, "ticket"), set_up=lambda lab: set_ups.append(may_finish.wait())
    )
    (workspace := labs.workspaces(room.ann) / "ticket").mkdir(parents=True)
    (workspace / "earlier").write_text("earlier")
    labs.spares.start()
    try:
        eventually(lambda: len(labs.spares))
        [supervisor] = (path.read_text() for path in one.data_dir.glob("labs/spare-*/pid.json"))
        labs.start(room.ann, target)
        eventually(lambda: "The exercise is being set up" in page.get(target.page).text)
        lab = labs.use(room.ann, "ticket")
        assert str(lab.folder.read("pid")) == supervisor
        assert sh(lab, "cat earlier; kubectl config view -o jsonpath={..namespace}") == "earliertest"
        assert "still being set up" in page.post(f"{target.page}/attempts").text
        read_during_set_up = LabRecords(db).current(room.ann)
        may_finish.set()
        eventually(lambda: page.get(f"{target.page}/lab/set-up").status_code == 200)
        with pytest.raises(LabFault):
            lab.files.attach(lab.folder.path)

        sh(lab, WORK)
        with monkeypatch.context() as patch:  # a request that the end of the set-up overtakes
            patch.setattr(LabRecords, "current", lambda *_: read_during_set_up)
            assert (labs.use(room.ann, "ticket"), labs.seat(room.ann).open) == (lab, True)
        processes = processes_of(lab)
        labs.places.count = 0  # so that no further spare is booted
        lab.folder.renew_lease(0)
        eventually(lambda: not alive(processes))
        assert "Your lab is asleep" in page.get(target.page).text
        labs.adopt()
        labs.start(room.ann, target)
        assert not labs.seat(room.ann).open
        with monkeypatch.context() as patch:  # as after an upgrade on a machine that is offline
            patch.setattr(system, "ensure", Mock(side_effect=SetupError("The mirror is out of reach.")))
            labs.places.count = 1
            failed = eventually(lambda: (seat := labs.seat(room.ann)).state != "starting" and seat)
        assert (failed.resumable, str(failed.notice)) == (True, "The mirror is out of reach.")
        labs.start(room.ann, target)
        eventually(lambda: labs.seat(room.ann).state != "starting")
        lab = labs.use(room.ann, "ticket")
        assert sh(lab, "cat note; kubectl exec once -- cat /data/note").split() == ["file", "volume"]
        assert sh(lab, "kubectl get pod once --no-headers").split()[1:4] == ["1/1", "Running", "0"]
        assert ("SchedulingDisabled" in sh(lab, "kubectl get nodes"), len(set_ups)) == (True, 1)
    finally:
        may_finish.set()
        labs.places.count = 0
        labs.stop(room.ann, wait=True)
    assert (list(one.data_dir.glob("labs/*")), (workspace / "note").read_text()) == ([], "file\n")


@pytest.mark.one_database
@pytest.mark.real
def test_stop_ends_a_set_up_that_is_under_way(settings, db):
    room = Classroom(Site(settings, db, LocalBackend(settings), Catalog()), db)
    labs, endless = room.site.labs, "touch begun; sleep infinity"
    target = dataclasses.replace(
        room[LabTargets].get(room.ann, "ticket"), set_up=lambda lab: lab.agent.run(endless, timeout=86400)
    )
    labs.start(room.ann, target)
    try:
        eventually((labs.workspaces(room.ann) / "ticket/begun").exists)
    finally:
        labs.stop(room.ann)
    eventually(lambda: labs.places.free() == settings.max_labs)
    assert (labs.seat(room.ann), list(settings.data_dir.glob("labs/*"))) == (None, [])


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

            def stop(self):
                backend.running[:] = [other for other in backend.running if other is not self]

            def hand_over(self, spec):
                self.stop()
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
