import contextlib

import pytest

from labapp.runtime.protocol import wire
from tests.labapp.classroom import Classroom, text_of
from tests.support import eventually

EXERCISE = "startup-budget"


@pytest.mark.one_database
@pytest.mark.real_lab
def test_a_shell_and_the_files_come_before_the_cluster_and_kubectl_waits_for_the_exercise(start_site, db):
    room, shown = Classroom(start_site(), db), bytearray()
    labs, page = room.site.labs, room.client(room.ann)

    def until_shown(words):
        while words not in shown:
            shown.extend(terminal.receive()[1])

    with contextlib.ExitStack() as stack:
        stack.callback(labs.discard_and_wait, room.ann)
        with contextlib.ExitStack() as every_turn:
            while labs.controller._booting.acquire(blocking=False):
                every_turn.callback(labs.controller._booting.release)
            page.post(f"/exercises/{EXERCISE}/lab/start")
            eventually(lambda: labs.view(room.ann).open)
            sock = stack.enter_context(labs.use(room.ann, EXERCISE).agent.terminal(1, 40, 200))
            sock.settimeout(180)
            terminal = wire.Channel(sock)
            terminal.send(wire.DATA, b"ls; pgrep -c etcd; k get deployments -o name; echo status $?.\n")
            until_shown(b"Waiting for the cluster")
            assert b"startup-300.yaml" in shown
            assert b"\n0\r\n" in shown
            stamp = f"{labs.view(room.ann).id}-True-None"
            assert "The cluster is starting" in text_of(page.get(f"/exercises/{EXERCISE}/cluster?stamp={stamp}"))
        until_shown(b"status 0.")
        eventually(lambda: labs.view(room.ann).state == "ready")
        assert b"deployment.apps/legacy" in shown
