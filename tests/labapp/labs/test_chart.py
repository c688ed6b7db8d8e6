"""The whole chart, server and all, in a local lab."""

import contextlib
import json

import pytest

from benchmarks.visitor import FORM, Visitor
from labapp.labs.interface import Needs
from labapp.runtime.protocol.pod import PORT
from labapp.settings import Caps
from tests import hosting
from tests.support import ROOT, eventually, previewed, sh

EXERCISE = "probes-three-ways"
PODS = "kubectl get pods -l app.kubernetes.io/component=lab"
ASSIGN = f"""
from labapp.accounts.service import Accounts
from labapp.catalog.catalog import Catalog
from labapp.cohorts import assignments, audit, cohorts, models
from labapp.db import Database
from labapp.settings import Settings
admin = Accounts(db := Database(Settings.from_env())).first_admin()
cohort = cohorts.Cohorts(db).create("Spring", "UTC", admin)
assignments.Assignments(db, Catalog()).add(audit.AuditContext(cohort, admin), "{EXERCISE}", assignments.Rules())
with db.writing() as session:
    session.add(models.Member(cohort_id=cohort.id, user_id=admin.id, accepted=True))
"""


@pytest.mark.slow
def test_a_class_runs_on_an_existing_cluster(start_lab, settings, tmp_path):
    hosting.lay_out_product(tmp_path, settings, whole=True)
    host = start_lab(Needs(hosting.RELEASE, nodes=2, node_memory_mib=8192), tmp_path, caps=Caps(memory_mib=6000))
    ingress = "--set ingress.enabled=true,publicUrl=http://class.apps.test,labs.leaseSeconds=45"
    hosting.install_chart(host, settings, ingress, "--wait")
    eventually(lambda: host.agent.run("curl -sf class.apps.test/healthz").stdout == "ok\n")
    link = sh(host, "kubectl exec deployment/class -- python3 -m labapp link").split()[-1]
    service = sh(host, "kubectl get service class -o jsonpath={.spec.clusterIP}")

    with contextlib.ExitStack() as stack:
        port = stack.enter_context(hosting.forwarded(host, service, 80))
        learner = stack.enter_context(contextlib.closing(Visitor(link.replace("class.apps.test", f"127.0.0.1:{port}"))))
        learner.start(EXERCISE)
        learner.await_set_up(EXERCISE)
        learner.save(EXERCISE, "solve.sh", (ROOT / f"exercises/probes/{EXERCISE}/solutions/1-manifests.sh").read_text())
        with learner.terminal(EXERCISE) as terminal:
            terminal.run("bash solve.sh")
        assert "webapp" in previewed(learner, EXERCISE, "charts.lab.test/index.yaml")

        [pod] = json.loads(sh(host, f"{PODS} -o json"))["items"]
        limits = {"requests": {"cpu": "200m", "memory": "768Mi"}, "limits": {"cpu": "2", "memory": "3584Mi"}}
        assert pod["spec"]["containers"][0]["resources"] == limits
        reach = f"timeout 2 nc -z {pod['status']['podIP']} {PORT}"
        assert host.agent.run(reach).status == 124
        assert host.agent.run(f"kubectl exec {pod['metadata']['name']} -- timeout 2 nc -z {service} 80").status == 124
        sh(host, f"kubectl exec deployment/class -- {reach}")

        sh(host, "kubectl rollout restart deployment/class; kubectl rollout status deployment/class")
        eventually(lambda: host.agent.run(f"curl -sf {service}/healthz").status == 0)
        assert "9 of 9 points" in learner.check(EXERCISE).text
        backup = "python3 -m labapp backup - | tar -tz"
        assert "solve.sh" in sh(host, f"kubectl exec deployment/class -- sh -c '{backup}'")

        eventually(lambda: "Completed" in sh(host, PODS))
        assert "Your lab is asleep" in learner.ask("GET", f"/exercises/{EXERCISE}").text
        learner.start(EXERCISE)
        assert learner.read(EXERCISE, "solve.sh")["text"]
        assert "9 of 9 points" in learner.check(EXERCISE).text  # it was asleep, and woke with its objects

        learner.stop(EXERCISE)
        sh(host, f"kubectl exec -i deployment/class -- python3 - <<'END'{ASSIGN}END")
        learner.ask("POST", page := "/cohorts/1/assignments/1/labs", "lesson_at=", FORM)
        eventually(lambda: "Ready: 1." in learner.ask("GET", page).text)
        prepared = sh(host, f"{PODS} -o name")
        assert "data-terminals" not in learner.ask("GET", f"/exercises/{EXERCISE}").text
        learner.ask("POST", f"/exercises/{EXERCISE}/lab/start")
        assert "data-terminals" in learner.ask("GET", f"/exercises/{EXERCISE}").text
        assert (bool(learner.read(EXERCISE, "solve.sh")["text"]), sh(host, f"{PODS} -o name")) == (True, prepared)

    sh(host, "helm uninstall class")
    eventually(lambda: not sh(host, "kubectl get pods -o name"))
    assert len(sh(host, "kubectl get pvc -o name").split()) == 2
