"""Saved manifests, validated by a real API server."""

import json

import pytest
import yaml

from tests.support import sh

POD = """\
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: nginx
      ports:
        - {name: http, containerPort: 80}
      resources:
        limits: {cpu: 0.5}
      livenessProbe:
        httpGet: {port: http}
"""
MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: one}\n"
CHECK = """
file: web.yaml
object: po/web
path: $.spec.containers[0]
all_of:
  - {path: $.resources.limits.cpu, quantity: 500m}
  - {path: $.livenessProbe, contains: {httpGet: {path: /, port: 80}, periodSeconds: 10, initialDelaySeconds: 0}}
"""

SAVED = {
    "plain": POD.encode(),
    "bom and crlf": POD.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": POD.encode("utf-16"),
    "documents": f"---\n# notes\n---\n{MAP}---\n{POD}---\n".encode(),
    "anchors": POD.replace("  name: web\nspec", "  name: &n web\nspec")
    .replace("- name: web", "- <<: {name: *n}")
    .encode(),
    "list": yaml.safe_dump(
        {"apiVersion": "v1", "kind": "List", "items": [*yaml.safe_load_all(f"{MAP}---\n{POD}")]}
    ).encode(),
    "json": json.dumps(yaml.safe_load(POD), indent="\t").encode(),
    "flow": yaml.safe_dump(yaml.safe_load(POD), default_flow_style=True).encode(),
    "another account": POD.replace("spec:\n", "spec:\n  serviceAccountName: robot\n").encode(),
}


def test_a_right_manifest_passes_however_it_was_saved(lab, verdicts):
    found = {}
    for name, data in SAVED.items():
        lab.files.write("web.yaml", data)
        found[name] = verdicts(CHECK)[0]
    assert found == dict.fromkeys(SAVED, "passed")


SPOILT = [
    ("livenessProbe", "livenesProbe", 'line 13: there is no field "livenesProbe" here. Did you mean "livenessProbe"?'),
    (
        "  containers:",
        "  readinessProbe: {}\n  containers:",
        'line 6: there is no field "readinessProbe" here. It belongs under "containers".',
    ),
    (
        "{port: http}",
        "{port: http, periodSeconds: 5}",
        'line 14: there is no field "periodSeconds" here. It belongs under "liv',
    ),
    ("image: nginx", "image: nginx\n      image: httpd", 'line 9: "image" is given twice'),
    ("      image", "     image", "line 8: this is not valid YAML"),
    (
        "containerPort: 80",
        'containerPort: "80"',
        "line 10: spec.containers.ports.containerPort has the wrong type: a string, not a whole number.",
    ),
    (
        "image: nginx",
        "image: nginx\n      env: [{name: A, value: 1}]",
        "line 9: spec.containers.env.value has the wrong type: a number, not a string. Put it in quotes.",
    ),
    ("containerPort: 80", "containerPort: 800000", "line 10: the cluster refuses this"),
    ("kind: Pod", "kind: pod", 'line 2: this cluster has no kind pod. Did you mean "Pod"?'),
    ("apiVersion: v1", "apiVersion: apps/v1", "line 1: this cluster has no Pod in apps/v1. It serves v1."),
    ("apiVersion: v1\n", "", "line 1: this manifest has no apiVersion."),
    ("  name: web\nspec", "  name: web2\nspec", "web.yaml has no po/web. It holds: pod/web2."),
    ("metadata:\n", "metadata:\n  namespace: default\n", "web.yaml is for namespace default"),
    (POD, "just words", "line 1: this is not a manifest"),
    (POD, "# nothing yet\n", "web.yaml is empty."),
    (POD, "apiVersion: v1\nkind: List\nitems: []\n", "web.yaml has no po/web"),
    ("spec:\n", "spec: [1]\nx:\n", "line 5: spec has the wrong type: it cannot be a list."),
]


def test_a_wrong_manifest_fails_with_file_line_and_cause(lab, verdicts):
    for old, new, words in SPOILT:
        lab.files.write("web.yaml", POD.replace(old, new, 1).encode())
        [verdict] = verdicts(CHECK)
        assert verdict.startswith("failed: web.yaml")
        assert words in verdict


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("touch web.yml", "There is no file web.yaml in your workspace. There is one named web.yml."),
        ("mkdir work; touch work/web.yaml", "There is one named work/web.yaml."),
        ("truncate -s 2G web.yaml", "web.yaml is larger than 256 KiB."),
        ("mkfifo web.yaml", "web.yaml is not a plain file."),
        ("ln -s /etc/passwd web.yaml", "web.yaml is a link"),
    ],
)
def test_a_file_that_cannot_be_read_is_the_learners_to_mend(lab, verdicts, script, words):
    sh(lab, script)
    [verdict] = verdicts(CHECK)
    assert verdict.startswith("failed")
    assert words in verdict


def test_exported_live_objects_do_not_collide_with_themselves_or_with_a_quota(lab, verdicts, namespace):
    sh(
        lab,
        f"""
        kubectl create service nodeport web --tcp=80 --node-port=30080
        kubectl create clusterrole {namespace} --verb=get --resource=pods
        kubectl get service/web clusterrole/{namespace} -o yaml > all.yaml
        kubectl create quota none --hard=services=0
        """,
    )
    before = sh(lab, "kubectl get services,clusterroles -o yaml")
    assert verdicts(f"""
        - {{file: all.yaml, object: service/web, path: "$.spec.ports[0].nodePort", equals: 30080}}
        - {{file: all.yaml, object: clusterrole/{namespace}, path: $.rules, contains: {{verbs: [get]}}}}
    """) == ["passed", "passed"]
    assert sh(lab, "kubectl get services,clusterroles -o yaml") == before


def test_a_check_may_expect_the_refusal(lab, verdicts):
    check = "{file: web.yaml, object: pod/web, refused: between 1 and 65535}"
    lab.files.write("web.yaml", POD.replace("80}", "800000}").encode())
    assert verdicts(check) == ["passed"]
    lab.files.write("web.yaml", POD.replace("image:", "imag:").encode())
    assert 'no field "imag"' in verdicts(check)[0]
    lab.files.write("web.yaml", POD.encode())
    assert verdicts(check) == ["failed: The cluster accepts web.yaml. The task asks for one that it refuses."]


def test_plain_yaml_and_text(lab, verdicts):
    lab.files.write("plan.yaml", b"stages: [{weight: 10}]\r\n")
    assert verdicts("""
        - {file: plan.yaml, format: yaml, path: "$.stages[0].weight", equals: 10}
        - {file: plan.yaml, format: text, contains: weight}
    """) == ["passed", "passed"]
