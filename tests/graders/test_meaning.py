import pytest

from graders.meaning import normalised, quantity, same_image, selects


@pytest.mark.parametrize(
    ("one", "other"), [(0.5, "500m"), ("1Gi", "1024Mi"), ("1e3", "1k"), ("1E", "1e18"), (".5Ki", 512)]
)
def test_equal_quantities(one, other):
    assert quantity(one) == quantity(other) is not None


@pytest.mark.parametrize("text", ["1K", "1_000", "NaN", "", "1 Mi", "1mi", "Mi", "١", "1e999999999", True, None])
def test_what_the_api_would_not_take_is_no_quantity(text):
    assert quantity(text) is None


@pytest.mark.parametrize(
    ("found", "wanted", "same"),
    [
        ("docker.io/library/nginx:1.27", "nginx", True),
        ("library/nginx", "nginx:latest", True),
        ("nginx:1.27@sha256:ab", "nginx:1.27", True),
        ("nginx", "nginx:1.27", False),
        ("bitnami/nginx", "nginx", False),
        ("host:5000/nginx", "nginx", False),
    ],
)
def test_images(found, wanted, same):
    assert same_image(found, wanted) is same


@pytest.mark.parametrize(
    ("selector", "selected"),
    [
        ({}, True),
        ({"app": "a"}, True),
        ({"matchLabels": {"app": "a", "x": "y"}}, False),
        ({"matchExpressions": [{"key": "app", "operator": "In", "values": ["a", "b"]}]}, True),
        ({"matchExpressions": [{"key": "x", "operator": "NotIn", "values": ["a"]}]}, True),
        ({"matchExpressions": [{"key": "app", "operator": "DoesNotExist"}]}, False),
    ],
)
def test_selectors(selector, selected):
    assert selects(selector, {"app": "a"}) is selected


def test_a_pod_template_gets_one_spelling_and_the_original_is_left_alone():
    container = {
        "name": "a",
        "command": ["sh", "-c"],
        "args": ["echo hi"],
        "ports": [{"name": "web", "containerPort": 80}],
        "livenessProbe": {"httpGet": {"port": "web", "path": "healthz"}},
        "volumeMounts": [{"name": "kube-api-access-x", "mountPath": "/t"}, {"name": "d", "mountPath": "/data/"}],
    }
    job = {"kind": "CronJob", "spec": {"jobTemplate": {"spec": {"template": {"spec": {"containers": [container]}}}}}}
    [seen] = normalised(job)["spec"]["jobTemplate"]["spec"]["template"]["spec"]["containers"]
    assert seen["commandLine"] == "sh -c 'echo hi'"
    assert seen["livenessProbe"] == {"httpGet": {"port": 80, "path": "/healthz"}, "initialDelaySeconds": 0}
    assert seen["volumeMounts"] == [{"name": "d", "mountPath": "/data", "readOnly": False}]
    assert "commandLine" not in container
