"""Bringing a fresh lab to an exercise's starting state. Anything that goes wrong here is a lab fault."""

import json
from collections.abc import Mapping
from functools import partial

from . import documents, inventory, judging
from .api import Json, Refusal
from .baseline import Baseline, take_baseline
from .checks import collect
from .cluster import Cluster, FileError, until
from .collecting.objects import UNPULLABLE
from .collecting.session import GradingSession
from .content.checks import Observation
from .content.exercise import Exercise
from .content.scripts import in_namespace, with_patience
from .evidence import Evidence
from .meaning import same_image
from .messages import LabFault, Problem, Unmet, say

WAIT_SECONDS = 60
SCRIPT_SECONDS = 180
LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"


def prepare(exercise: Exercise, cluster: Cluster) -> Baseline:
    baseline = None
    try:
        for namespace in (exercise.spec.namespace, exercise.grader_namespace):
            cluster.own_namespace(namespace)
        write_starter_files(exercise, cluster)
        namespaces, actions = [exercise.spec.namespace], [action for action in exercise.spec.setup if action.when]
        for number, action in enumerate(actions):
            if baseline is None and all(later.wait for later in actions[number:]):  # every object is there
                baseline = take_baseline(exercise, cluster)  # before the learner can change any
                cluster.release_commands()
            if action.apply:
                for document in documents.read(exercise.text(f"setup/{action.apply}"), action.apply):
                    _create(cluster, exercise.spec.namespace, document.data)
                    if document.data["kind"] == "Namespace":
                        namespaces.append(document.data["metadata"]["name"])
            elif action.wait:
                _await(exercise, cluster, action.wait)
            elif (ran := cluster.run(_program(exercise, str(action.script)), SCRIPT_SECONDS)).status:
                raise Problem(f"{action.script}: {ran.stderr.strip()[-400:] or ran.status}")
        settle(exercise, cluster)
        inventory.accept_as_it_is(cluster.api, namespaces)
        return take_baseline(exercise, cluster) if baseline is None else baseline
    except (Problem, Refusal) as error:
        cause = error.message if isinstance(error, Problem) else error.text
        raise LabFault(say("The exercise could not be set up: {cause}", cause=cause)) from error


def settle(exercise: Exercise, cluster: Cluster) -> None:
    if {"ingress", "network-policy"} & set(exercise.spec.requires.addons):
        cluster.settle()


def write_starter_files(exercise: Exercise, cluster: Cluster) -> None:
    write_files(exercise.starter_files(), cluster)


def write_files(files: Mapping[str, str], cluster: Cluster) -> None:
    """Whatever the learner has under the same name, from an earlier lab, stays."""
    for name, text in files.items():
        try:
            cluster.files.write(name, text.encode(), replacing="")
        except FileError as error:
            if error.reason not in ("changed", "link", "special", "large"):
                raise


def _program(exercise: Exercise, script: str) -> str:
    return with_patience(in_namespace(exercise.spec.namespace, exercise.text(f"setup/{script}")))


def _create(cluster: Cluster, namespace: str, manifest: Json) -> None:
    """As `kubectl apply` would, so that the learner's own apply behaves as it does at work."""
    for last in until(10 * cluster.patience):  # a definition made a moment ago may not be served yet
        if resource := cluster.api.resource(manifest["kind"], manifest["apiVersion"]):
            break
        if last:
            raise Problem(say("The cluster has no resource type {kind}.", kind=manifest["kind"]))
    assert resource is not None
    metadata = manifest["metadata"]
    annotations = {**metadata.get("annotations", {}), LAST_APPLIED: json.dumps(manifest, separators=(",", ":")) + "\n"}
    body = {**manifest, "metadata": {**metadata, "annotations": annotations}}
    cluster.api.post(resource.path(metadata.get("namespace", namespace)), body, fieldValidation="Strict")


def _await(exercise: Exercise, cluster: Cluster, observation: Observation) -> None:
    with GradingSession(cluster, exercise.grader_namespace) as session:
        rounds = until((observation.within or WAIT_SECONDS) * cluster.patience, back_off=True)
        for number, last in enumerate(rounds, 1):
            try:
                judging.require(exercise, observation, Evidence(collect=partial(collect, session)).seen_by("setup"))
                return
            except Unmet:
                if last or number % 5 == 0:
                    _require_images(exercise, cluster)
                if last:
                    raise


def _require_images(exercise: Exercise, cluster: Cluster) -> None:
    """There is no use in waiting for pods whose image is not to be had."""
    for pod in cluster.api.items(f"/api/v1/namespaces/{exercise.spec.namespace}/pods"):
        for container in pod["status"].get("containerStatuses", []):
            waiting = container["state"].get("waiting", {})
            prescribed = any(same_image(container["image"], image, any_tag=False) for image in exercise.spec.images)
            if prescribed and waiting.get("reason") in UNPULLABLE:
                cause = waiting.get("message", "")[:300]
                raise LabFault(
                    say("The task's image {image} cannot be pulled: {cause}", image=container["image"], cause=cause)
                )
