"""The mesh with real traffic, in the lab of the exercise `canary`."""

import json
from collections import Counter

import pytest

from graders.checks.request import plausible_counts
from graders.quiz.commands import GRAMMAR
from labapp.catalog import kubectl_grammar
from labapp.catalog.catalog import Catalog
from labapp.catalog.throwaway import throwaway_lab
from labapp.labs.backends.local.backend import LocalBackend
from tests.support import eventually, sh

RULE = """
kubectl apply -f - <<'YAML'
apiVersion: networking.istio.io/v1beta1
kind: DestinationRule
metadata: {name: checkout}
spec:
  host: checkout
  trafficPolicy: {loadBalancer: {consistentHash: {httpHeaderName: x-user-id}}}
  subsets:
    - {name: v1, labels: {version: v1}}
    - {name: v2, labels: {version: v2}}
    - {name: dead, labels: {version: v9}}
YAML
"""
PLAN = """
service: checkout
stable: v1
canary: v2
stages:
  - {weight: 50, observeSeconds: 1, maxErrorPercent: 10, maxP95Milliseconds: 20000}
  - {weight: 80, observeSeconds: 1, maxErrorPercent: 10, maxP95Milliseconds: 20000}
rollback: {to: v1}
cleanup: {deployment: spare, afterSeconds: 0}
"""


@pytest.fixture(scope="module")
def lab(settings):
    with throwaway_lab(LocalBackend(settings), Catalog().source("canary").draw(0)) as (started, _):
        sh(started, RULE)
        yield started


def to(subset, weight=100):
    return {"destination": {"host": "checkout", "subset": subset}, "weight": weight}


def manifest(*rules, version="v1"):
    head = {"apiVersion": f"networking.istio.io/{version}", "kind": "VirtualService", "metadata": {"name": "checkout"}}
    return json.dumps(head | {"spec": {"hosts": ["checkout"], "http": rules}})


def route(lab, *rules):
    """Returns once the proxy follows these rules."""
    mark = f"/{abs(hash(str(rules)))}"
    marker = {"match": [{"uri": {"exact": mark}}], "directResponse": {"status": 200, "body": {"string": "in force"}}}
    sh(lab, f"kubectl apply -f - <<<'{manifest(marker, *rules)}'")
    eventually(lambda: curl(lab, f"checkout{mark}") == "in force")


def curl(lab, arguments):
    return sh(lab, f"kubectl exec client -- curl -s {arguments}")


def replies(lab, count, options=""):
    lines = curl(lab, f"{options} 'checkout/?n=[1-{count}]'").splitlines()
    assert len(lines) == count
    return list(map(json.loads, lines))


def test_2000_requests_at_90_10_fall_within_binomial_bounds(lab):
    route(lab, {"route": [to("v1", 90), to("v2", 10)]})
    seen = Counter((reply["version"], reply["status"]) for reply in replies(lab, 2000))
    assert set(seen) == {("v1", 200), ("v2", 200)}
    assert seen["v2", 200] in plausible_counts(2000, 0.1)


def test_a_mirror_to_a_dead_subset_changes_no_reply_and_a_live_one_sees_the_shadow_host(lab):
    mirrors = [{"destination": to(subset)["destination"]} for subset in ("dead", "v2")]
    route(lab, {"route": [to("v1")], "mirrors": mirrors})
    assert {(reply["version"], reply["status"]) for reply in replies(lab, 50)} == {("v1", 200)}
    eventually(lambda: sh(lab, "kubectl logs -l version=v2 --tail=-1").count("host=checkout-shadow") == 50)
    eventually(
        lambda: sum(" 503 UH " in line for line in sh(lab, "mesh log -n 500 | grep mirrored").splitlines()) == 50
    )


def test_the_three_failures_reach_the_client_and_the_access_log(lab):
    route(lab, *({"match": [{"uri": {"exact": f"/{name}"}}], "route": [to(name)]} for name in ("dead", "absent")))
    answers = [curl(lab, f"-w ' %{{http_code}}' checkout/{path}") for path in ("dead", "absent", "other")]
    assert answers == ["no healthy upstream 503", "503", "404"]
    assert sh(lab, "mesh log -n 3 | cut -d ' ' -f 2,5,6").splitlines() == [
        "client 503 UH",
        "client 503 NC",
        "client 404 NR",
    ]


def test_patterns_are_re2s_and_what_is_ignored_is_an_event_of_the_object(lab):
    digits = {"match": [{"headers": {"x": {"regex": "[[:digit:]]+"}}}], "route": [to("v2")], "timeout": "5s"}
    route(lab, digits, {"route": [to("v1")]})
    assert [replies(lab, 1, f"-H x:{value}")[0]["version"] for value in ("42", "no")] == ["v2", "v1"]
    eventually(lambda: ".timeout is valid in Istio" in sh(lab, "kubectl describe virtualservice"))


def test_a_hashed_user_meets_one_pod_of_each_version_and_a_cookie_pins_the_version(lab):
    def cookie(version):
        return to(version, 50) | {"headers": {"response": {"add": {"set-cookie": f"version={version}"}}}}

    pins = ({"match": [{"headers": {"cookie": {"exact": f"version={v}"}}}], "route": [to(v)]} for v in ("v1", "v2"))
    route(lab, *pins, {"route": [cookie("v1"), cookie("v2")]})
    assert sorted(v for v, _ in {(r["version"], r["pod"]) for r in replies(lab, 60, "-H x-user-id:42")}) == ["v1", "v2"]
    assert len({reply["version"] for reply in replies(lab, 60, "-b /dev/null")}) == 1


@pytest.mark.parametrize(
    ("rule", "status", "words"),
    [
        (
            {"route": [{"destination": {"host": "checkout"}, "wieght": 100}]},
            1,
            'unknown field "spec.http[0].route[0].wieght"',
        ),
        ({"route": [to("v1", -10), to("v2", 110)]}, 1, "configuration is invalid: weight -10 < 0"),
        ({"route": [to("v1", 90), to("v2", 20)]}, 1, "must total 100"),
        ({"route": [to("v1")], "retries": {"attempts": 3}}, 0, "Warning: spec.http[0].retries is valid in Istio"),
    ],
)
@pytest.mark.parametrize("version", ["v1", "v1alpha3"])
def test_admission(lab, version, rule, status, words):
    ran = lab.agent.run(f"kubectl apply --dry-run=server -f - <<<'{manifest(rule, version=version)}'")
    assert (ran.status, words in ran.stderr) == (status, True), ran.stderr


def test_the_runner_promotes_a_good_release_and_rolls_back_a_bad_one(lab):
    def set_error_rate(rate):
        for address in sh(lab, "kubectl get pods -l version=v2 -o jsonpath={..status.podIP}").split():
            sh(lab, f"curl -s {address}:8080/control?error_rate={rate}")

    def run(options=""):
        ran = lab.agent.run(f"canary run --json {options}", timeout=300)
        versions = {reply["version"] for reply in replies(lab, 30)}
        return ran.status, [stage["weight"] for stage in json.loads(ran.stdout)["stages"]], versions

    lab.files.write("canary-plan.yaml", PLAN.replace("\n", "\r\n").encode("utf-16"))
    sh(lab, "kubectl create deployment spare --image=busybox -- sleep infinity")
    set_error_rate(0.5)
    try:
        assert run("--clean-up") == (1, [50], {"v1"})
    finally:
        set_error_rate(0)
    assert sh(lab, "kubectl get deployment spare -o jsonpath={.spec.replicas}") == "1"
    assert run("--clean-up") == (0, [50, 80], {"v2"})
    assert sh(lab, "kubectl get deployment spare -o jsonpath={.spec.replicas}") == "0"
    assert [text for _, text in lab.agent.ask("history")["traffic"]["marks"]] == [
        "50%",
        "rollback",
        "50%",
        "80%",
        "promoted",
    ]
    ran = lab.agent.run("canary run --service absent")
    assert (ran.status, "there is no Service absent" in ran.stderr) == (2, True)


@pytest.mark.slow
def test_the_command_judges_grammar_is_this_kubectls(lab):
    assert kubectl_grammar.as_text(kubectl_grammar.read(lab)) == GRAMMAR.read_text()
