"""A busy API, or rights that the grader lacks, are the lab's fault. What admission refuses is the learner's."""

import contextlib
import http.client
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from graders.bounded_api import BoundedApi
from graders.cluster import Completed
from graders.grading import grade
from graders.messages import LabFault
from graders.preparation import prepare
from tests.support import exercise_with

MANIFEST = "{apiVersion: v1, kind: Pod, metadata: {name: web}}"
POD = {
    "metadata": {"name": "web", "namespace": "test", "creationTimestamp": "2026-01-01T00:00:00Z"},
    "spec": {"containers": [{"name": "web"}]},
    "status": {"containerStatuses": [{"state": {"running": {}}}]},
}
PODS = {"resource": "pods", "responseKind": {"kind": "Pod"}, "scope": "Namespaced"}
HEALTHY = {
    "/api": {"items": [{"versions": [{"version": "v1", "resources": [PODS]}]}]},
    "/api/v1/namespaces/test/pods": {"kind": "PodList", "apiVersion": "v1", "items": [POD]},
    "/api/v1/namespaces/test-grader/pods": {"apiVersion": "v1", "kind": "Pod", **POD},
}
FORBIDDEN = 'pods "web" is forbidden: '
BUSY = (429, "Too many requests, please try again later.", "0")
NO_RIGHTS = (403, f'{FORBIDDEN}User "ann" cannot create resource "pods" in API group ""', None)
BUDGET = "Cannot evict pod as it would violate the pod's disruption budget."
FILE, EVICT = "{file: pod.yaml}", "{evict: {object: pod/web, allowed: false}}"


@pytest.fixture
def cluster():
    """Requests whose path ends with `failing` get the `replies` first. `asked` counts them."""
    made = SimpleNamespace(failing="", replies=[], asked=0, patience=1)

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            path = self.path.partition("?")[0]
            code, body, retry_after = 200, HEALTHY.get(path, {"items": []}), None
            if path.endswith(made.failing):
                made.asked += 1
                if made.replies:
                    code, words, retry_after = made.replies.pop(0)
                    body = {"kind": "Status", "message": words}
            self.send_response(code)
            if retry_after:
                self.send_header("Retry-After", retry_after)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        do_GET = do_POST = do_PATCH = do_DELETE = answer

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        made.api = BoundedApi(lambda: http.client.HTTPConnection(*server.server_address))
        made.files = SimpleNamespace(read=lambda name: MANIFEST.encode())
        made.own_namespace = made.fault = lambda *_: None
        with contextlib.closing(made.api):
            yield made
        server.shutdown()


def verdict(cluster, check, failing="", replies=()):
    cluster.failing, cluster.replies = failing, list(replies)
    [result] = grade(exercise_with(check), cluster)[0].checks().values()
    return f"{result.outcome}: {result.message}"


@pytest.mark.parametrize(
    ("check", "path"),
    [
        (FILE, "-grader/pods"),
        (FILE, "/api"),
        (EVICT, "/eviction"),
        ("{object: pod/web}", "/pods"),
        ("{healthy: {object: pod/web}}", "/pods"),
        ("{request: {url: 'http://web'}}", "-grader/pods"),
        ("{stored: {claim: data, file: a}}", "/data"),
        ("{can_i: {as: ann, verb: get, resource: pods}}", "/subjectaccessreviews"),
    ],
)
@pytest.mark.parametrize("reply", [BUSY, NO_RIGHTS], ids=["busy", "no rights"])
def test_no_kind_of_check_takes_it_for_an_answer(cluster, check, path, reply):
    found = verdict(cluster, check, path, [reply] * 50)
    assert found.startswith("errored")
    assert reply[1][:15] in found


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        (f"{FORBIDDEN}exceeded quota: budget, requested: pods=1", "failed"),
        (f'{FORBIDDEN}violates PodSecurity "restricted:latest"', "failed"),
        (f"{FORBIDDEN}ValidatingAdmissionPolicy 'a' with binding 'a' denied request: User \"x\" cannot do", "failed"),
        ('admission webhook "rules.example" denied the request: no', "failed"),
        (f'{FORBIDDEN}user "ann" (groups=["a"]) is attempting to grant RBAC permissions not currently held', "errored"),
        (f"{FORBIDDEN}unable to create new content in namespace test-grader because it is being terminated", "errored"),
        ("Access denied by the proxy", "errored"),
    ],
)
def test_a_403_is_the_learners_only_if_it_is_about_the_manifest(cluster, words, outcome):
    assert verdict(cluster, FILE, "-grader/pods", [(403, words, None)]).startswith(outcome)


@pytest.mark.parametrize(
    ("replies", "asked", "outcome"),
    [
        ([BUSY] * 10, 11, "passed"),
        ([BUSY] * 11, 11, "errored"),
        ([(503, "starting", "0")], 2, "passed"),
        ([(503, "down", None)], 1, "errored"),
        ([(429, "busy", None)], 1, "errored"),
        ([(429, "busy", "3600")], 1, "errored"),
        ([(429, "busy", "Fri, 31 Dec 1999 23:59:59 GMT")], 1, "errored"),
    ],
)
def test_a_request_is_tried_again_only_when_the_api_says_when(cluster, replies, asked, outcome):
    assert verdict(cluster, FILE, "-grader/pods", replies).startswith(outcome)
    assert cluster.asked == asked


def test_the_wait_is_what_the_api_asked_for_and_is_bounded_in_all(cluster, monkeypatch):
    waits = []
    monkeypatch.setattr("graders.api.time.sleep", waits.append)
    cluster.replies = [(429, "busy", "6")] * 3
    with pytest.raises(LabFault, match="too busy"):
        cluster.api.get("/api")
    assert waits == [6, 6]


def test_a_disruption_budgets_429_is_an_answer_and_is_not_tried_again(cluster):
    assert verdict(cluster, EVICT, "/eviction", [BUSY, (429, BUDGET, "10")]).startswith("passed")
    assert cluster.asked == 2


@pytest.mark.parametrize(
    ("said", "outcome"),
    [
        ("Error from server (TooManyRequests): the server has received too many requests", "errored"),
        ("error: failed to create secret Too many requests, please try again later.", "errored"),
        ('Error from server (Forbidden): pods is forbidden: User "labapp" cannot list resource "pods"', "errored"),
        ('Error from server (Forbidden): pods is forbidden: User "reader" cannot list resource "pods"', "failed"),
        (f"Error from server (TooManyRequests): {BUDGET}", "failed"),
    ],
)
def test_what_kubectl_met_in_a_script_is_told_apart_too(cluster, said, outcome):
    cluster.run = lambda script, seconds: Completed(1, "", said)
    assert verdict(cluster, "{run: {script: kubectl get pods}}").startswith(outcome)


def test_a_command_that_ran_out_of_time_on_a_busy_api_is_not_the_learners(cluster):
    cluster.run = lambda script, seconds: Completed(124, "", "")
    check = "{exec: {object: pod/web, command: [date]}}"
    assert verdict(cluster, check).startswith("failed")
    assert verdict(cluster, check, "/pods/web", [BUSY] * 11).startswith("errored")


def test_set_up_waits_out_a_busy_api_and_then_gives_up(cluster):
    exercise = exercise_with(FILE, files={"setup/pod.yaml": MANIFEST}, setup=[{"apply": "pod.yaml"}])
    cluster.failing, cluster.replies = "/test/pods", [BUSY] * 2
    prepare(exercise, cluster)
    assert cluster.asked == 3
    cluster.replies = [BUSY] * 11
    with pytest.raises(LabFault, match=r"could not be set up.*too busy"):
        prepare(exercise, cluster)
