"""The kinds of check that judge the whole of something, on a real cluster."""

import json

from graders.evidence import Evidence
from graders.grading import grade
from graders.judging import judge
from graders.preparation import prepare
from tests.support import exercise_with, sh

WEB = """
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          image: nginx:1.27
          env: [{name: A, value: a}, {name: B, value: b}]
          resources: {limits: {memory: 64Mi}}
"""
OLD_CRONJOB = """
apiVersion: batch/v1beta1
kind: CronJob
metadata: {name: digest}
spec:
  schedule: 5 4 * * *
  jobTemplate:
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: digest, image: busybox}]}}}
"""


def said(exercise, lab, baseline=None):
    result, evidence = grade(exercise, lab, baseline=baseline)
    assert judge(exercise, Evidence.from_json(evidence.to_json())) == result
    return [str(check.message or check.outcome).partition(" Look with")[0] for check in result.checks().values()]


def apply(lab, *manifests):
    sh(lab, f"kubectl apply -f - <<'END'\n{json.dumps({'apiVersion': 'v1', 'kind': 'List', 'items': manifests})}\nEND")


def test_a_changed_text_is_reported_by_its_first_changed_line(lab, namespace):
    given = '{apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {conf: "listen 80\\nlog off"}}'
    checks = "- unchanged: {objects: [configmap/web]}"
    exercise = exercise_with(checks, namespace, {"setup/web.yaml": given}, setup=[{"apply": "web.yaml"}])
    baseline = prepare(exercise, lab)
    sh(lab, f"kubectl replace -f - <<'END'\n{given.replace('off', 'on')}\nEND")
    assert said(exercise, lab, baseline) == [
        "Line 2 of `data.conf` in configmap/web is `log on`. It was `log off`, and must not change."
    ]


def test_a_pull_policy_is_a_change_unless_it_can_be_a_default(lab, namespace):
    checks = """
        - unchanged: {objects: [deployment/web]}
        - applied: web.yaml"""
    files = {"setup/web.yaml": WEB, "setup/workspace/web.yaml": WEB}
    exercise = exercise_with(checks, namespace, files, setup=[{"apply": "web.yaml"}])
    baseline = prepare(exercise, lab)
    sh(lab, "kubectl get deployment web -o yaml | sed s/IfNotPresent/Always/ | kubectl replace -f -")
    changed, applied = said(exercise, lab, baseline)
    assert changed.endswith("Policy` in deployment/web is `Always`. It was `IfNotPresent`, and must not change.")
    assert applied == "passed"

    baseline = prepare(exercise_with("- unchanged: {objects: [deployment/web]}", namespace), lab)
    sh(lab, "kubectl replace -f web.yaml")
    assert said(exercise, lab, baseline) == ["passed", "passed"]


def test_a_field_that_is_added_beside_exempt_ones_is_named(lab, namespace):
    checks = "- unchanged: {objects: [deployment/web], except: [$..limits.memory]}"
    exercise = exercise_with(checks, namespace, {"setup/web.yaml": WEB}, setup=[{"apply": "web.yaml"}])
    baseline = prepare(exercise, lab)
    sh(lab, "kubectl set resources deploy/web --limits=cpu=1")
    assert "[app].resources.limits.cpu` in deployment/web has been added" in said(exercise, lab, baseline)[0]


def test_an_object_is_unchanged_whatever_its_spelling_and_a_lab_with_no_baseline_passes(lab, namespace):
    checks = """
        - unchanged: {objects: [deployment/web], except: [$.spec.paused]}
        - unchanged: {objects: [deployments], may_add: true}
        - unchanged: {objects: [deployments], only: ["$..image"]}"""
    exercise = exercise_with(checks, namespace, {"setup/web.yaml": WEB}, setup=[{"apply": "web.yaml"}])
    baseline = json.loads(json.dumps(prepare(exercise, lab)))
    respelt = WEB.replace("nginx", "docker.io/library/nginx").replace("64Mi", '"67108864"')
    respelt = respelt.replace("{name: A, value: a}, {name: B, value: b}", "{name: B, value: b}, {name: A, value: a}")
    sh(lab, f"kubectl replace --force -f - <<'END'{respelt}END\nkubectl rollout restart deploy/web")
    sh(lab, "kubectl rollout pause deploy/web")
    assert said(exercise, lab, baseline) == ["passed"] * 3
    kept = exercise_with("- unchanged: {objects: [deployment/web], not_recreated: true}", namespace)
    assert said(kept, lab, baseline)[0].startswith("deployment/web has been deleted and made again")
    sh(lab, "kubectl set env deploy/web B=c; kubectl create deployment more --image=nginx --replicas=0")
    changed = (
        "`spec.template.spec.containers[app].env[B].value` in deployment/web is `c`. It was `b`, and must not change."
    )
    assert said(exercise, lab, baseline) == [
        changed,
        changed,
        "deployment/more has been added, and the task allows no new one.",
    ]
    assert said(exercise, lab) == ["passed"] * 3
    sh(lab, "kubectl delete deploy/web")
    assert said(exercise, lab, baseline)[0].startswith("deployment/web has been deleted")


def test_a_ported_manifest_must_keep_what_its_starter_set(lab, namespace):
    checks = """
        - unchanged: {files: [old], except: [$.apiVersion]}
        - unchanged: {objects: [cronjob/digest], since: old/cronjob.yaml, except: [$.apiVersion]}
        - applied: old/cronjob.yaml"""
    files = {"setup/workspace/old/cronjob.yaml": OLD_CRONJOB, "setup/workspace/old/notes.txt": "one\ntwo\n"}
    prepare(exercise := exercise_with(checks, namespace, files), lab)
    sh(lab, "sed -i s/v1beta1/v1/ old/cronjob.yaml; kubectl apply -f old/cronjob.yaml")
    sh(lab, "kubectl get cronjob digest -o json > old/cronjob.yaml; printf 'one\\r\\ntwo' > old/notes.txt")
    assert said(exercise, lab) == ["passed"] * 3
    sh(lab, f"sed -i s/{namespace}/default/ old/cronjob.yaml")
    assert said(exercise, lab)[0].startswith("`metadata.namespace` in old/cronjob.yaml is `default`.")
    sh(
        lab,
        "kubectl create cronjob digest --image=busybox --schedule='5 4 * * *' --dry-run=client -o yaml "
        "> old/cronjob.yaml",
    )
    in_file, in_cluster, applied = said(exercise, lab)
    assert ("is `OnFailure`. It was `Never`" in in_file, in_cluster) == (True, "passed")
    assert applied.endswith("restartPolicy` in cronjob/digest is `Never`. old/cronjob.yaml gives `OnFailure`.")


def test_a_manifest_in_another_served_version_is_converted(lab, verdicts):
    hpa = {"apiVersion": "autoscaling/v1", "kind": "HorizontalPodAutoscaler", "metadata": {"name": "web"}}
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}
    hpa["spec"] = {"scaleTargetRef": target, "maxReplicas": 3, "targetCPUUtilizationPercentage": 60}
    lab.files.write("hpa.yaml", json.dumps(hpa).encode())
    paths = {"$.spec.metrics[0].resource.target.averageUtilization": 60, "$.apiVersion": "autoscaling/v1"}
    checks = [{"file": "hpa.yaml", "object": "hpa/web", "path": path, "equals": value} for path, value in paths.items()]
    assert verdicts(json.dumps(checks)) == ["passed", "passed"]
    assert sh(lab, "kubectl get hpa -A -o name") == ""


def test_all_of_an_accounts_rights_are_compared(lab, verdicts, namespace):
    check = """
        permissions:
          as: serviceaccount/bot
          must: [{verbs: [get, list], resources: [services, deployments.apps]}]
          may: [{verbs: [watch], resources: [services]}]
          nothing_else: true
          nobody_else: true"""
    sh(
        lab,
        f"kubectl create role r --verb=get,list --resource=services; "
        f"kubectl create rolebinding r --role=r --serviceaccount={namespace}:bot",
    )
    assert "lacks the right to `get deployments.apps`" in verdicts(check)[0]
    rule = {"apiGroups": ["", "apps"], "resources": ["services", "deployments"], "verbs": ["get", "list"]}
    apply(
        lab, {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role", "metadata": {"name": "r"}, "rules": [rule]}
    )
    assert verdicts(check) == ["passed"]
    sh(lab, f"kubectl -n default create rolebinding wide --clusterrole=view --group=system:serviceaccounts:{namespace}")
    assert "rolebinding/wide lets serviceaccount/bot `get " in verdicts(check)[0]
    sh(lab, "kubectl -n default delete rolebinding wide; kubectl set subject rolebinding r --user=other")
    assert "rolebinding/r also gives its rights to User other" in verdicts(check)[0]


KIOSK = {"podSelector": {"matchLabels": {"app": "kiosk"}}}
IN_KIOSK = {"podSelector": {"matchExpressions": [{"key": "app", "operator": "In", "values": ["kiosk"]}]}}


def test_all_that_a_policy_allows_is_compared(lab, verdicts, namespace):
    wanted = {"from": [KIOSK], "ports": [{"port": 8081}]}
    check = json.dumps({"allows": {"direction": "ingress", "policy": "p", "pods": {"app": "api"}, "exactly": [wanted]}})
    sh(
        lab,
        """kubectl run api -l app=api --image=nginx --overrides='{"spec": {"schedulingGates": [{"name": "held"}],
        "containers": [{"name": "api", "image": "nginx", "ports": [{"name": "web", "containerPort": 8081}]}]}}'""",
    )
    own = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": namespace}}}
    not_bad = {"podSelector": {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["api"]}]}}
    for rule, selector, words in [
        ({"from": [IN_KIOSK | own], "ports": [{"port": "web"}]}, {"app": "api"}, "passed"),
        (wanted | {"ports": [{"port": 8081}, {"port": 8081, "protocol": "UDP"}]}, {"app": "api"}, "on UDP port 8081"),
        (wanted | {"ports": [{"port": 8081, "endPort": 8090}]}, {"app": "api"}, "on TCP port 8090"),
        (wanted | {"from": [KIOSK | {"namespaceSelector": {}}]}, {"app": "api"}, "`app=kiosk` in namespace default"),
        (wanted | {"from": [not_bad]}, {"app": "api"}, "does not ask for: from a pod with no labels"),
        (wanted | {"from": [KIOSK, {"ipBlock": {"cidr": "10.9.0.0/16"}}]}, {"app": "api"}, "the address 10.9.0.0"),
        (wanted | {"ports": [{"port": 80}]}, {"app": "api"}, "asks for is not allowed"),
        (wanted, {}, "to a pod with no labels"),
        (wanted, {"app": "apy"}, "Policy p does not restrict the incoming traffic of a pod labelled `app=api`"),
    ]:
        spec = {"podSelector": {"matchLabels": selector}, "ingress": [rule]}
        apply(
            lab,
            {"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "metadata": {"name": "p"}, "spec": spec},
        )
        assert words in verdicts(check)[0]
    to_api = {"to": [{"podSelector": {"matchLabels": {"app": "api"}}}], "ports": [{"port": 8081}]}
    allows = {"direction": "egress", "policy": "p", "exactly": [to_api]}
    checks = json.dumps([{"allows": allows}, {"allows": allows | {"may": [{"ports": [{"port": 53}]}]}}])
    for peers, words in ((to_api["to"], "passed"), ([{"namespaceSelector": {}}], "does not ask for")):
        spec = {"podSelector": {}, "policyTypes": ["Egress"], "egress": [{"to": peers, "ports": [{"port": "web"}]}]}
        apply(
            lab,
            {"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "metadata": {"name": "p"}, "spec": spec},
        )
        assert [words in verdict for verdict in verdicts(checks)] == [True, True]


def test_every_value_must_come_from_its_source(lab, verdicts):
    sh(
        lab,
        f"kubectl create configmap db --from-literal=HOST=h --from-literal=POOL=4\nkubectl apply -f - <<'END'{WEB}END",
    )
    mount = {"name": "v", "mountPath": "/etc/pool.txt", "subPath": "p"}
    container = {"name": "app", "envFrom": [{"configMapRef": {"name": "db"}}], "volumeMounts": [mount]}
    volume = {
        "name": "v",
        "projected": {"sources": [{"configMap": {"name": "db", "items": [{"key": "POOL", "path": "p"}]}}]},
    }
    patch = {"spec": {"template": {"spec": {"containers": [container], "volumes": [volume]}}}}
    sh(lab, f"kubectl patch deploy web -p '{json.dumps(patch)}'")
    check = """
        references:
          object: deployment/web
          variables: {HOST: configmap/db, POOL: configmap/db/POOL}
          files: {/etc/pool.txt: configmap/db/POOL}"""
    assert verdicts(check) == ["passed"]
    sh(lab, "kubectl set env deploy/web POOL=4")
    assert "the value of `POOL` is typed in. It must come from `configmap/db/POOL`." in verdicts(check)[0]


def test_the_next_pod_is_judged_and_not_todays(lab, verdicts):
    sh(lab, f"kubectl apply -f - <<'END'{WEB}END")
    token = "{next_pod: {object: deployment/web}, path: $.computed.tokenMounted, equals: true}"
    variable = "{next_pod: {object: deployment/web, command: [printenv, B]}, equals: b}"
    assert verdicts(f"[{token}, {variable}]") == ["passed", "passed"]
    sh(lab, """kubectl patch sa default -p '{"automountServiceAccountToken": false}'""")
    assert "`tokenMounted` in a new pod of deployment/web is `false`" in verdicts(token)[0]
    patch = {"spec": {"template": {"spec": {"volumes": [{"name": "gone", "configMap": {"name": "gone"}}]}}}}
    sh(lab, f"kubectl patch deploy web -p '{json.dumps(patch)}'")
    assert "cannot start, as configmap/gone does not exist" in verdicts(variable)[0]
    patch = {"spec": {"template": {"spec": {"volumes": None, "securityContext": {"runAsGroup": 7}}}}}
    sh(lab, f"kubectl patch deploy web -p '{json.dumps(patch)}'")
    assert "has `runAsGroup` and no `runAsUser`" in verdicts(variable)[0]


def test_a_selector_must_match_the_pod_template(lab, verdicts):
    sh(lab, f"kubectl apply -f - <<'END'{WEB}END\nkubectl expose deploy/web --port=80")
    check = "{object: service/web, selects_pods_of: deployment/web}"
    assert verdicts(check) == ["passed"]
    sh(lab, "kubectl set selector service web app=web,live=yes")
    assert 'new pods of deployment/web get the labels `{"app": "web"}`' in verdicts(check)[0]


def test_a_dry_run_counts_only_the_refusal_in_question(verdicts):
    service = {"apiVersion": "v1", "kind": "Service", "spec": {"ports": [{"port": 80}]}}
    bad, unknown = service | {"spec": {"ports": [{"port": 0}]}}, service | {"spec": {"ports": [{"port": 80}], "hue": 1}}
    checks = [
        {"dry_run": {"manifests": [service]}, "path": "$.spec.type", "equals": "ClusterIP"},
        {"dry_run": {"manifests": [bad], "allowed": False, "because": "between 1 and"}},
        {"dry_run": {"manifests": [bad], "allowed": False, "because": "quota"}},
        {"dry_run": {"manifests": [unknown], "keeps_fields": True}},
    ]
    first, second, other_reason, dropped = verdicts(json.dumps(checks))
    assert (first, second) == ("passed", "passed")
    assert "not for the reason that the task gives" in other_reason
    assert "does not keep `spec.hue: 1`" in dropped


def test_logs_and_what_is_saved_of_them_are_true(lab, verdicts):
    script = "echo ERROR one; echo fine; echo ERROR two; exec httpd -f -vv -p 8080"
    sh(lab, f"kubectl run talk --image=busybox -- sh -c '{script}'; kubectl wait pod/talk --for=condition=Ready")
    live = [
        {"logs": {"object": "pod/talk", "request_port": 8080}, "contains": "fine"},
        {"logs": {"object": "pod/talk", "container": "tolk"}},
        {"request": {"url": "http://pod:8080/", "to": "pod/talk", "status": 404}},
    ]
    logged, absent, answered = verdicts(json.dumps(live))
    assert (logged, answered) == ("passed", "passed")
    assert "Pod talk has no container tolk. It has: talk." in absent
    saved = "{saved_log: {file: e.log, selector: run=talk, matching: ERROR, timestamps: true, prefixed: true}}"
    for command, words in [
        ("kubectl logs talk --prefix --timestamps | grep ERROR | sort -r", "passed"),
        (
            'kubectl logs talk | grep ERROR | sed "s|^|talk talk $(date -u +%FT%T.%NZ) |"',
            "time that Kubernetes recorded",
        ),
        ("kubectl logs talk --timestamps | grep ERROR", "names of its own pod and container"),
        ("kubectl logs talk --prefix --timestamps | grep one", "missing from e.log: 1."),
        ("kubectl logs talk --prefix --timestamps", "not one of the log lines"),
    ]:
        sh(lab, f"{command} > e.log")
        assert words in verdicts(saved)[0]
    listed = "{saved_list: {file: pods.txt, of: pods, columns: [$.metadata.name, $.status.podIP]}}"
    sh(lab, "kubectl get pods talk -o custom-columns=NAME:.metadata.name,IP:.status.podIP > pods.txt")
    assert verdicts(listed) == ["passed"]
    sh(lab, "echo talk 10.0.0.1 > pods.txt")
    assert "pods.txt lists `talk 10.0.0.1`" in verdicts(listed)[0]


def test_a_release_a_kustomization_and_a_history(lab, verdicts):
    sh(lab, f"mkdir -p k/base k/own chart/templates\ncat > k/base/web.yaml <<'END'{WEB}END")
    sh(lab, """
        printf 'apiVersion: v2\\nname: tiny\\nversion: 0.1.0\\n' > chart/Chart.yaml
        echo '{size: 1, hue: red}' > chart/values.yaml
        helm install one chart --set size=2
        echo 'resources: [web.yaml]' | tee k/base/kustomization.yaml > k/own/kustomization.yaml
        cp k/base/web.yaml k/own
        kubectl apply -k k/base
        kubectl set image deploy/web app=nginx:1.28
        kubectl rollout status deploy/web
    """)  # fmt: skip
    checks = """
        - {helm: {release: one}, contains: {chart: tiny, values: {size: 2, hue: red}, supplied: {size: 2}}}
        - {helm: {release: once}}
        - {helm: {release: one, installed: false}}
        - {kustomize: {folder: k/base, uses: [k/base/web.yaml]}, path: "$[0].kind", equals: Deployment}
        - {kustomize: {folder: k/own, uses: [k/base/web.yaml]}}
        - {applied: k/base}
        - {rollout: deployment/web, path: "$[-1].images", equals: ["nginx:1.28"]}
        - parts: [{object: deployment/web}, {object: crd/none.example.test}]"""
    expected = [
        *("passed", "There is one named one.", "is `deployed`, and should be `uninstalled`", "passed"),
        *("Nothing in the output of k/own comes from k/base/web.yaml", "k/base gives `nginx:1.27`", "passed"),
        "The cluster has no crd/none.example.test.",
    ]
    for words, verdict in zip(expected, verdicts(checks), strict=True):
        assert words in verdict
