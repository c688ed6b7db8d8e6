"""The chart with PostgreSQL and two servers, in a local lab. The server that is at work is killed, again and again."""

import contextlib
import json
import shlex
import shutil

import pytest

from benchmarks.visitor import FORM, Visitor
from labapp.labs.interface import Needs
from labapp.runtime.protocol import is_ready, wire
from labapp.settings import Caps
from tests import conda_forge, hosting, postgres
from tests.support import ROOT, eventually, sh, tcp_server

EXERCISE = "probes-three-ways"
SOLUTION = ROOT / f"exercises/probes/{EXERCISE}/solutions/1-manifests.sh"
SET_EXAM = f"""
from labapp import db, settings
from labapp.accounts.service import Accounts
from labapp.cohorts import audit, cohorts, members
from labapp.exams.cohort_exams import CohortExams, Window
data = db.Database(settings.Settings.from_env())
members.Members(data).join(cohort := cohorts.Cohorts(data).create("Spring", "UTC", None), Accounts(data).first_admin())
CohortExams(data).add(audit.AuditContext(cohort, None), {{"{EXERCISE}": 100}}, Window("Final"))
"""


class Hosting:
    def __init__(self, host, programs):
        self.host, self._programs, self.address = host, programs, ""

    def start_postgresql(self):
        script = f"{self._programs}/initdb -U lab -A trust -E UTF8 --no-locale -N /tmp/db && "
        script += (
            f"echo host all all all trust >> /tmp/db/pg_hba.conf && exec {self._programs}/postgres -D /tmp/db -h '*' -F"
        )
        folders = {"/usr": "/usr", str(self._programs.parent): "/srv/volumes/postgresql"}
        mounts = [{"name": f"v{at}", "mountPath": path, "readOnly": True} for at, path in enumerate(folders)]
        spec = {
            "securityContext": {"runAsUser": 65534},
            "containers": [{"name": "db", "image": "busybox", "command": ["sh", "-c", script], "volumeMounts": mounts}],
            "volumes": [{"name": f"v{at}", "hostPath": {"path": path}} for at, path in enumerate(folders.values())],
        }
        sh(self.host, "mv postgresql /srv/volumes/; chmod -R a+rX /srv/volumes/postgresql")
        self.host.api.post(
            "/api/v1/namespaces/class/pods", {"metadata": {"name": "db", "labels": {"app": "db"}}, "spec": spec}
        )
        sh(
            self.host,
            "k expose pod db --port 5432; k create secret generic db --from-literal url=postgresql://lab@db/postgres",
        )
        eventually(lambda: self.host.agent.run(f"k exec db -- {self._programs}/pg_isready -h 127.0.0.1").status == 0)

    def sql(self, query):
        return sh(
            self.host, f"k exec db -- {self._programs}/psql -h 127.0.0.1 -U lab postgres -Atc {shlex.quote(query)}"
        )

    def servers(self, count):
        """Their addresses by name, once so many are ready."""

        def ready():
            pods = self.host.api.items(
                "/api/v1/namespaces/class/pods", labelSelector="app.kubernetes.io/component=server"
            )
            up = [pod for pod in pods if is_ready(pod) and not pod["metadata"].get("deletionTimestamp")]
            return len(up) == count and {pod["metadata"]["name"]: pod["status"]["podIP"] for pod in up}

        return eventually(ready, 300)

    def forward(self, near):
        with contextlib.suppress(OSError), self.host.agent.dial(self.address, 8080) as far:
            far.settimeout(None)
            wire.join(near, far)

    def use(self, learner, address):
        self.address = address
        learner.close()

    def holder(self, kind):
        return self.sql(f"SELECT holder FROM jobs WHERE kind = '{kind}'").partition("/")[0]

    def signal_the_labs_api(self, name):
        pod = "$(k get pod -l app.kubernetes.io/component=lab --field-selector status.phase=Running -o name)"
        sh(self.host, f"k exec {pod} -- pkill -{name} -x kube-apiserver")

    @contextlib.contextmanager
    def two_servers(self, learner):
        """Yields a function that kills whichever holds a kind of job. No third can start until the end."""

        def kill(kind, then=lambda: None):
            holder = eventually(lambda: self.holder(kind))
            self.host.agent.run(f"k exec {holder} -- pkill -KILL -f 'labapp serve'; k delete pod {holder} --force")
            [(other, address)] = [each for each in both.items() if each[0] != holder]
            self.use(learner, address)
            assert self.holder(kind) == holder, "the job was over before its server was killed"
            then()
            eventually(lambda: self.holder(kind) in (other, ""))

        self.use(learner, next(iter((both := self.servers(2)).values())))
        sh(self.host, "k label node worker-1 servers-")
        yield kill
        sh(self.host, "k label node worker-1 servers=yes")


def solve(learner, name, ssh=""):
    learner.save(name, "solve.sh", SOLUTION.read_text())
    with learner.terminal(name) as terminal:
        if ssh:
            terminal.run(ssh)
        terminal.run("kept=41; k config set-context --current --namespace ckad-obs; bash solve.sh")


@pytest.mark.slow
def test_the_other_server_finishes_a_start_a_check_a_wake_and_an_exams_grading(start_lab, settings, tmp_path):
    hosting.lay_out_product(tmp_path, settings, whole=True)
    shutil.copytree((programs := conda_forge.programs(postgres.SPEC)).parent, tmp_path / "postgresql", symlinks=True)
    host = start_lab(Needs(hosting.RELEASE, node_memory_mib=12288), tmp_path, caps=Caps(memory_mib=8000, disk_mib=8192))
    (cluster := Hosting(host, programs)).start_postgresql()
    refused = host.agent.run("helm template ./chart --set image=busybox,replicas=2")
    assert "needs PostgreSQL" in refused.stderr
    sh(host, "k label node worker-1 servers=yes")
    hosting.install_chart(
        host,
        settings,
        "--set databaseSecret=db,server.resources.requests.cpu=10m",
        "--set-string server.pod.nodeSelector.servers=yes",
    )
    [cluster.address] = cluster.servers(1).values()
    link = sh(host, "k exec deployment/class -- python3 -m labapp link").split()[-1]
    sh(host, f"k exec deployment/class -- python3 -c {shlex.quote(SET_EXAM)}")

    with contextlib.ExitStack() as stack:
        port = stack.enter_context(tcp_server(cluster.forward))
        learner = stack.enter_context(contextlib.closing(Visitor(link.replace(":8080", f":{port}"))))
        key = cluster.sql("DELETE FROM shared_values WHERE name = 'session-key' RETURNING value").split()[0]
        as_released = f"mkdir -p /data/secrets; printf {key} > /data/secrets/session-key"
        sh(host, f"k exec deployment/class -- sh -c '{as_released}'")
        sh(
            host,
            "helm upgrade class ./chart --reuse-values --set replicas=2",
        )

        with cluster.two_servers(learner) as kill:
            assert learner.ask("POST", f"/exercises/{EXERCISE}/lab/start").status == 303  # still signed in
            eventually(lambda: cluster.sql("SELECT boots FROM labs") == "1")
            kill("lab")
            learner.start(EXERCISE)
            learner.await_set_up(EXERCISE)
            assert cluster.sql("SELECT state, boots FROM labs") == "ready|2"

        with cluster.two_servers(learner) as kill:
            solve(learner, EXERCISE)
            learner.ask("POST", f"/exercises/{EXERCISE}/attempts")
            cluster.use(learner, cluster.servers(2)[eventually(lambda: cluster.holder("check"))])
            with learner.terminal(EXERCISE):
                kill("check")
            with learner.terminal(EXERCISE) as terminal:
                assert "42" in terminal.press("echo $((kept + 1))\r", b"42").decode()
            eventually(
                lambda: "9 of 9 points" in learner.ask("GET", f"/exercises/{EXERCISE}/attempts/latest").text, 200
            )
            assert cluster.sql("SELECT count(*) FROM submissions") == "1"

        with cluster.two_servers(learner) as kill:
            sh(host, "k delete pod -l app.kubernetes.io/component=lab")  # as a drain of its node would
            assert "Your lab is asleep" in learner.ask("GET", f"/exercises/{EXERCISE}").text
            learner.ask("POST", f"/exercises/{EXERCISE}/lab/start")
            eventually(lambda: sh(host, "k get pod -l app.kubernetes.io/component=lab -o name"))
            kill("lab")
            learner.start(EXERCISE)
            assert "9 of 9 points" in learner.check(EXERCISE).text

        with cluster.two_servers(learner) as kill:
            exam = learner.ask(
                "POST", "/exams", f"cohort_exam=1&confirmed={cluster.sql('SELECT id FROM labs')}", FORM
            ).location
            eventually(lambda: json.loads(learner.ask("GET", f"{exam}/clock").text)["state"] == "running", 300)
            solve(learner, cluster.sql("SELECT lab_name FROM exams"), learner.ask("GET", exam).find(r"(ssh ckad\d+)"))
            cluster.signal_the_labs_api("STOP")  # or the grading could be over too soon
            learner.ask("POST", f"{exam}/submit")
            kill("exam", then=lambda: cluster.signal_the_labs_api("CONT"))
            eventually(lambda: json.loads(learner.ask("GET", f"{exam}/clock").text)["state"] == "finished", 300)
            assert cluster.sql("SELECT count(*), sum(points) FROM submissions WHERE kind = 'exam'") == "1|9"
