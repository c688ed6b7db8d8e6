"""Checks of objects and behaviour, on a real cluster. Many are faults that other graders are known for."""

import json
from unittest import mock

import pytest

from graders.checks import healthy as health
from graders.collecting.objects import moment
from graders.messages import LabFault
from graders.preparation import prepare
from tests.support import eventually, exercise_with, sh


def create(lab, name, *containers, **spec):
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "labels": {"app": name}}}
    named = [{"name": f"c{number}", **container} for number, container in enumerate(containers)]
    sh(lab, f"kubectl create -f - <<'END'\n{json.dumps(pod | {'spec': {'containers': named, **spec}})}\nEND")


def test_a_missing_object_is_named_with_the_likely_slip(lab, verdicts, namespace):
    sh(lab, "kubectl create job tally2 --image=busybox -- true; kubectl -n default create configmap astray")
    job, astray = verdicts("[{object: job/tally}, {object: cm/astray}]")
    assert job.startswith(f"failed: There is no job/tally in namespace {namespace}. There is one named tally2.")
    assert astray.endswith("but there is one in default.")
    sh(
        lab,
        "kubectl create job tally --image=busybox -- true; "
        'kubectl patch job tally -p \'{"spec": {"backoffLimit": 1}}\'',
    )
    assert verdicts("{object: job/tally, path: '$.spec.template.spec.containers[0].commandLine', equals: 'true'}") == [
        "passed"
    ]


def test_containers_are_counted_as_objects_and_a_native_sidecar_is_one(lab, verdicts):
    main = {"image": "nginx", "ports": [{"name": "web", "containerPort": 80}]}
    helper = {"name": "aid", "image": "busybox", "command": ["sleep", "9999"]}
    create(lab, "plain", main, helper)
    create(lab, "native", main, initContainers=[helper | {"restartPolicy": "Always"}])
    create(lab, "held-back", main, initContainers=[helper])
    checks = [
        {"object": f"pod/{name}", "path": "$.spec.containers[*]", "count": 2}
        for name in ("plain", "native", "held-back")
    ]
    assert [verdict[:6] for verdict in verdicts(json.dumps(checks))] == ["passed", "passed", "failed"]


def test_state_counts_and_shell_history_does_not(lab, verdicts):
    check = "{object: deployment/menu, path: $.spec.replicas, equals: 4}"
    sh(
        lab,
        "kubectl create deployment menu --image=nginx --replicas=0; "
        "echo 'kubectl scale deploy menu --replicas=4' >.bash_history",
    )
    assert verdicts(check)[0].startswith(
        "failed: `spec.replicas` in deployment/menu is `0`. The task asks for `4`. Look with"
    )
    sh(lab, """rm .bash_history; kubectl patch deployment menu -p '{"spec": {"paused": true, "replicas": 4}}'""")
    assert verdicts(check) == ["passed"]
    sh(lab, "kubectl delete deployment menu")


@pytest.mark.slow
def test_health_waits_for_old_pods_that_new_ones_must_wait_for(lab, verdicts, monkeypatch):
    monkeypatch.setattr(health, "GRACE", 4)
    slow = {
        "strategy": {"$patch": "replace", "type": "Recreate"},
        "template": {"spec": {"terminationGracePeriodSeconds": 8}},
    }
    sh(
        lab,
        f"""
        kubectl create deployment deaf --image=busybox --replicas=0 -- sleep infinity
        kubectl patch deployment deaf -p '{json.dumps({"spec": {**slow, "replicas": 1}})}'
        kubectl rollout status deployment deaf; kubectl rollout restart deployment deaf
        """,
    )
    assert verdicts("{healthy: {object: deployment/deaf, seconds: 0}}") == ["passed"]


def test_in_a_rollout_only_pods_of_the_new_version_count(lab, verdicts, namespace, monkeypatch):
    """The kubelet ends the old version's pod as the grader watches, and its replacement is then the newest of all."""
    pods, look, meddling = f"/api/v1/namespaces/{namespace}/pods", health.Watch.look, []

    def running(*, new):
        found = lab.api.items(pods, fieldSelector="status.phase=Running")
        return [pod["metadata"]["name"] for pod in found if ("readinessGates" in pod["spec"]) == new]

    def end_and_await_replacement(*, new):
        [name] = running(new=new)
        lab.api.request("PATCH", f"{pods}/{name}", {"spec": {"activeDeadlineSeconds": 1}})
        eventually(lambda: running(new=new) not in ([], [name]))

    def finish_the_rollout():
        assert verdicts(f"{{exec: {{object: deployment/shop, command: [hostname]}}, equals: {newer}}}") == ["passed"]
        lab.api.request(
            "PATCH", f"{pods}/{newer}/status", {"status": {"conditions": [{"type": "go", "status": "True"}]}}
        )

    def look_and_then_meddle(*arguments):
        sightings = look(*arguments)
        if meddling:
            meddling.pop(0)()
        return sightings

    monkeypatch.setattr(health.Watch, "look", look_and_then_meddle)
    gated = {"spec": {"template": {"spec": {"readinessGates": [{"conditionType": "go"}]}}}}
    sh(lab, "kubectl create deployment shop --image=nginx; kubectl rollout status deployment shop")
    sh(lab, f"kubectl patch deployment shop -p '{json.dumps(gated)}'")
    [newer] = eventually(lambda: running(new=True))
    meddling += [lambda: end_and_await_replacement(new=False), finish_the_rollout]
    assert verdicts("{healthy: {object: deployment/shop, seconds: 0, ready_within: 300}}") == ["passed"]
    meddling.append(lambda: end_and_await_replacement(new=True))
    assert "has ended (DeadlineExceeded)" in verdicts("{healthy: {object: deployment/shop, seconds: 120}}")[0]
    sh(lab, "kubectl delete deployment shop")


def test_a_container_that_has_only_just_started_is_not_yet_healthy(lab, namespace):
    """It may have exited already, as one does that has lost its command."""
    sh(lab, "kubectl run fresh --image=nginx; kubectl wait pod fresh --for=condition=Ready --timeout=90s")
    pod = lab.api.get(f"/api/v1/namespaces/{namespace}/pods/fresh")
    started = moment(pod["status"]["containerStatuses"][0]["state"]["running"]["startedAt"])
    for condition in pod["status"]["conditions"]:
        condition["lastTransitionTime"] = pod["metadata"]["creationTimestamp"]

    def doubts(age):
        session = mock.Mock(cluster=lab, **{"api.now.return_value": started + age})
        return [sample.fact["state"] for sample in health.Watch(session, 0, 40).look(pod, [pod], [])]

    assert (doubts(1), doubts(60)) == (["unready"], [])


def test_health_is_watched_and_each_way_of_failing_is_told_apart(lab, verdicts):
    scratch = {"volumes": [{"name": "s", "emptyDir": {}}]}
    create(lab, "kiosk", {"image": "httpd:2.4", "readinessProbe": {"tcpSocket": {"port": 80}, "periodSeconds": 1}})
    create(lab, "blink", {"image": "busybox", "command": ["sh", "-c", "sleep 12; exit 1"]})
    create(lab, "hidden", {"image": "nginx", "volumeMounts": [{"name": "s", "mountPath": "/etc/nginx"}]}, **scratch)
    create(lab, "front", {"image": "nginx", "volumeMounts": [{"name": "s", "mountPath": "/scratch"}]}, **scratch)
    create(lab, "typo", {"image": "lab.test/tol:1"})
    create(lab, "prescribed", {"image": "lab.test/tool:1"})
    create(lab, "huge", {"image": "nginx", "resources": {"requests": {"memory": "1Ti"}}})
    create(lab, "keyless", {"image": "nginx", "envFrom": [{"configMapRef": {"name": "absent"}}]})
    expected = {
        "kiosk": "passed",
        "blink": "failed: Container c0 of pod blink does not stay up: Error (1).",
        "hidden": "failed: Container c0 of pod hidden does not stay up",
        "front": "passed",
        "typo": "failed: Pod typo cannot pull the image lab.test/tol:1.",
        "prescribed": "errored: The task's image lab.test/tool:1 cannot be pulled",
        "huge": "failed: Pod huge cannot start: 0/1 nodes are available: 1 Insufficient memory",
        "keyless": "failed: Container c0 of pod keyless is not running: CreateContainerConfigError",
    }
    checks = json.dumps([{"healthy": {"object": f"pod/{name}"}} for name in expected])
    found = verdicts(checks, images=["lab.test/tool:1"])
    assert [verdict[: len(start)] for verdict, start in zip(found, expected.values(), strict=True)] == list(
        expected.values()
    )
    assert verdicts("{healthy: {object: pod/blink}}")[0].startswith("failed"), "later, too"


def test_requests_probes_and_commands_leave_nothing_behind(lab, verdicts, namespace):
    port = {"ports": [{"name": "web", "containerPort": 80}]}
    for name, path in (("right", "/"), ("wrong", "/nope")):
        probe = {"httpGet": {"path": path, "port": "web"}, "initialDelaySeconds": 600}
        create(lab, name, {"image": "nginx", "livenessProbe": probe, **port})
    for version in ("v1", "v2"):
        sh(lab, f"kubectl run {version} --image=lab.test/app:{version} --labels=app=shop")
    sh(
        lab,
        "kubectl create service clusterip shop --tcp=80:8080; "
        "kubectl wait pods --all --for=condition=Ready --timeout=90s",
    )
    for version in ("v1", "v2"):
        eventually(lambda v=version: v in lab.agent.run(f"curl -sm 1 shop.{namespace}").stdout)
    before = sh(lab, "kubectl get pods -o yaml")
    found = verdicts("""
        - {probe: {object: pod/right, type: liveness}}
        - {probe: {object: pod/wrong, type: liveness}}
        - {request: {url: "http://shop/", count: 200, share: 0.5}, path: $.json.version, equals: v2}
        - {request: {url: "http://shop/", count: 200, share: 0.05}, path: $.json.version, equals: v2}
        - {request: {url: "http://shop/nope"}}
        - {request: {url: "http://absent/", status: 0}}
        - {exec: {object: pod/v2, command: [printenv, APP_VERSION]}, equals: v2}
        - {exec: {object: pod/v2, command: [no-such-program]}}
        - {probe: {object: pod/right, type: liveness, after: "rm /usr/share/nginx/html/index.html", passes: false}}
    """)
    assert [verdict[:6] for verdict in found] == [
        "passed",
        "failed",
        "passed",
        "failed",
        "failed",
        "passed",
        "passed",
        "failed",
        "passed",
    ]
    assert "HTTP 404" in found[1]
    assert "answered with status 404. The task asks for 200." in found[4]
    assert sh(lab, "kubectl get pods -o yaml") == before
    assert (
        sh(lab, "kubectl get pods -A -l labapp/grader -o name; kubectl exec right -- ls /usr/share/nginx/html")
        == "index.html"
    )


def test_permissions(lab, verdicts):
    sh(lab, "kubectl create role r --verb=get --resource=pods,pods/log")
    sh(
        lab,
        "kubectl create rolebinding r --role=r --serviceaccount=$(kubectl config view -o jsonpath={..namespace}):robot",
    )
    found = verdicts("""
        - {can_i: {as: serviceaccount/robot, verb: get, resource: pods/log}, within: 10}
        - {can_i: {as: serviceaccount/robot, verb: delete, resource: pods, allowed: false}}
        - {can_i: {as: serviceaccount/robot, verb: get, resource: deploy}}
    """)
    assert found[:2] == ["passed", "passed"]
    assert found[2].startswith("failed: serviceaccount/robot may not get deploy.")


def test_a_trial_eviction_evicts_nothing_and_overlapping_budgets_are_no_lab_fault(lab, verdicts):
    create(lab, "api", {"image": "nginx"})
    sh(lab, "kubectl wait pod/api --for=condition=Ready --timeout=90s")
    assert verdicts("{evict: {object: pod/api}}") == ["passed"]
    sh(lab, "kubectl create pdb one --selector=app=api --min-available=1")
    assert verdicts("{evict: {object: pod/api, allowed: false}}") == ["passed"]
    sh(lab, "kubectl create pdb two --selector=app=api --min-available=0")
    assert (
        "failed: Evicting pod api would be refused. It said: `This pod has more"
        in verdicts("{evict: {object: pod/api}}")[0]
    )


def test_a_missing_tool_is_a_lab_fault_and_the_learners_kubectl_settings_do_not_matter(lab, verdicts):
    code = "def uses(look):\n    return look.run('%s').stderr or None\n"
    assert verdicts("{python: uses}", files={"checks.py": code % "no-such-tool"})[0].startswith("errored: A tool that")
    sh(lab, "mv $KUBECONFIG /root/away")
    found = verdicts("{python: uses}", files={"checks.py": code % "kubectl get nodes"})
    sh(lab, "mv /root/away $KUBECONFIG")
    assert found == ["passed"]


@pytest.mark.parametrize(
    ("setup", "files", "cause"),
    [
        ([{"wait": {"object": "deployment/cart", "within": 1}}], {}, "There is no deployment/cart"),
        ([{"script": "s.sh"}], {"setup/s.sh": "kubectl get pod absent\necho on\n"}, 'pods "absent" not found'),
        ([{"apply": "a.yaml"}], {"setup/a.yaml": "{apiVersion: v1, kind: Pod, metadata: {name: a}}"}, "Required value"),
    ],
)
def test_set_up_that_does_not_deliver_is_a_lab_fault(lab, namespace, setup, files, cause):
    with pytest.raises(LabFault, match=f"could not be set up: .*{cause}"):
        prepare(exercise_with("{object: pod/x}", namespace, files, setup=setup), lab)


def test_a_promised_out_of_memory_kill_happens_or_is_a_lab_fault(lab, namespace):
    def with_limit(name, limit, within):
        container = {"name": "c", "image": "lab.test/app:v1", "env": [{"name": "MEMORY_MIB", "value": "180"}]}
        spec = {"containers": [container | {"resources": {"limits": {"memory": limit}}}]}
        pod = json.dumps({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec})
        killed = {"object": f"pod/{name}", "path": "$..terminated.reason", "match": "any", "equals": "OOMKilled"}
        setup = [{"apply": "p.yaml"}, {"wait": killed | {"within": within}}]
        return exercise_with("{object: pod/x}", namespace, {"setup/p.yaml": pod}, setup=setup)

    prepare(with_limit("tight", "60Mi", 90), lab)
    with pytest.raises(LabFault, match="could not be set up"):
        prepare(with_limit("roomy", "600Mi", 2), lab)
