"""The mirror's reading of names, over a store that has the real lists and no layers."""

import json

import pytest

from labapp.labs.provisioning.images import names
from labapp.labs.provisioning.images.recipes import RECIPES
from labapp.runtime.guest.images.missing import explain
from labapp.runtime.guest.images.stand_ins import StandIns
from labapp.runtime.protocol.registry import MISSING, digest_of, recipe_file, tags_file


@pytest.fixture(scope="module")
def store(tmp_path_factory, settings):
    folder = tmp_path_factory.mktemp("store")
    for part in ("tags", "recipes"):
        (folder / part).mkdir()
    for repository, tags in names.tags(settings).items():
        (folder / tags_file(repository)).write_text(json.dumps(tags))
    (folder / "names.json").write_text(json.dumps(names.summary(settings)))
    return folder


@pytest.fixture
def stand_ins(store):
    return StandIns(str(store), lambda name: (store / recipe_file(name)).write_text('{"config": {}, "layers": [{}]}'))


def split(image):
    name, _, tag = image.partition(":")
    registry = (
        "" if "." in name.partition("/")[0] and "/" in name else "docker.io/" if "/" in name else "docker.io/library/"
    )
    return registry + name, tag or "latest"


def test_the_lists_agree_with_each_other(stand_ins, settings):
    tags, summary = names.tags(settings), names.summary(settings)
    assert {recipe for named in tags.values() for recipe in named.values()} == set(RECIPES)
    assert {name.partition("/")[0] for name in (*tags, *summary["copies"], *summary["lacking"])} <= set(
        names.registries()
    )
    assert not set(tags) & set(summary["lacking"])
    for image in filter(None, (*summary["lacking"].values(), *summary["offered"].values())):
        assert stand_ins.document(*split(image)), image


@pytest.mark.parametrize(
    "image",
    [
        "nginx:1.7.9",
        "nginx:1.15-alpine",
        "nginx:1-alpine",
        "nginx:1.27.0-bookworm",
        "busybox:1.28.4",
        "busybox:1.31.0",
        "alpine:3",
        "redis:3.2-alpine",
        "httpd:2.4.41-alpine",
        "httpd:2-alpine",
        "python:3.6-alpine",
        "python:3.12-slim",
        "node:12",
        "node:20-alpine",
        "php:5-apache",
        "mysql:5.7",
        "mysql:8",
        "golang:1.15.15-alpine3.14",
        "postgres:16-alpine",
        "postgres:16.4",
        "debian:12",
        "mirror.gcr.io/library/nginx",
        "mirror.gcr.io/nginx",
        "public.ecr.aws/nginx/nginx:1.27",
        "k8s.gcr.io/pause:3.1",
        "bitnamilegacy/kubectl",
        "quay.io/libpod/busybox",
    ],
)
def test_names_from_books_are_there(stand_ins, image):
    assert stand_ins.document(*split(image))


@pytest.mark.parametrize(
    "image",
    [
        "nginx:1.91",
        "nginx:1.161",
        "nginx:1.100",
        "nginx:2.3.5",
        "nginx:sometag",
        "nginx:1.27.9",
        "nginx:1.27-alpin",
        "nginx:lastest",
        "ngnix",
        "busybox777",
        "redis123",
        "redis:99",
        "grand-server:1.4.6",
        "lab.test/app:v4",
        "lab.test/other",
        "public.ecr.aws/docker/library/ngnix",
    ],
)
def test_what_never_existed_is_only_not_found(stand_ins, image):
    assert (stand_ins.document(*split(image)), explain(stand_ins, *split(image))) == (None, None)


@pytest.mark.parametrize(
    ("image", "nearest", "sure"),
    [
        ("mongo:7", "postgres", True),
        ("jenkins", "busybox", True),
        ("public.ecr.aws/docker/library/tomcat:10", "httpd", True),
        ("bitnami/redis", "redis", False),
        ("nginx:1.30", "nginx:1.", False),
        ("node:26", "node:latest", False),
        ("python:3.12-alpine3.20", "python:3.12", False),
    ],
)
def test_what_may_be_real_is_explained(stand_ins, image, nearest, sure):
    text = explain(stand_ins, *split(image))
    assert (MISSING.search(text)[2].startswith(nearest), " is a real image" in text) == (True, sure)


def test_each_name_is_an_image_of_its_own_that_another_lab_finds_by_its_digest(stand_ins, store):
    manifests = [
        stand_ins.document(*split(image)) for image in ("nginx:1.14.2", "nginx:1.24.0", "mirror.gcr.io/nginx:1.24.0")
    ]
    configs = [json.loads(manifest)["config"]["digest"] for manifest in manifests]
    other = StandIns(str(store), pytest.fail)
    assert (len(set(configs)), other.document("docker.io/library/nginx", digest_of(manifests[1]))) == (3, manifests[1])
    assert digest_of(other.document("docker.io/library/nginx", configs[0])) == configs[0]
