from collections.abc import Iterator

import psutil
from flask import Blueprint, Response, render_template
from flask.typing import ResponseReturnValue
from prometheus_client import generate_latest
from prometheus_client.metrics_core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from graders.messages import say
from labapp.accounts.access import admins, allow
from labapp.authoring.proving import Proving
from labapp.db import now
from labapp.labs.service import Labs
from labapp.practice.targets import LabTargets
from labapp.settings import Settings
from labapp.web.forms import done
from labapp.web.services import service

blueprint = allow(admins, during_exam=True)(Blueprint("operating", __name__))


@blueprint.get("/labs")
def labs() -> ResponseReturnValue:
    labs, targets = service(Labs), service(LabTargets)
    rows = [
        (
            user,
            lab,
            (targets.of_exercise if lab.prepared else targets.of_lab)(user, lab.exercise_id),
            lab.open and labs.usage(lab.id),
        )
        for user, lab in labs.active()
    ]
    proofs = [(draft, since, labs.usage(lab_id)) for draft, since, lab_id in service(Proving).running()]
    free = {
        "memory": psutil.virtual_memory().available,
        "disk": psutil.disk_usage(str(service(Settings).data_dir)).free,
    }
    room = {"places": labs.controller.queue.places, "spares": len(labs.controller.spares), "free": free}
    return render_template("operating/labs.html", rows=rows, proofs=proofs, now=now(), **room)


@blueprint.post("/labs/<lab_id>/stop")
def stop(lab_id: str) -> ResponseReturnValue:
    service(Labs).end(lab_id, say("An admin stopped the lab. Your files and results are kept."))
    return done(say("The lab was stopped."), ".labs")


class _Occupancy(Collector):
    def collect(self) -> Iterator[Metric]:
        labs = service(Labs)
        states = [
            "prepared" if lab.prepared else "queued" if lab.position else "starting" if lab.state.starting else "ready"
            for _, lab in labs.active()
        ]
        counts = GaugeMetricFamily("labapp_labs", "Labs in each state.", labels=["state"])
        for state in ("queued", "starting", "ready", "prepared"):
            counts.add_metric([state], states.count(state))
        counts.add_metric(["spare"], len(labs.controller.spares))
        yield counts
        yield GaugeMetricFamily("labapp_lab_places", "How many labs may run at once.", labs.controller.queue.places)


@blueprint.get("/api/v1/metrics")
def metrics() -> ResponseReturnValue:
    return Response(generate_latest() + generate_latest(_Occupancy()), content_type="text/plain; version=0.0.4")
