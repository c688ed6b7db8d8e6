"""Solutions and near misses: bash scripts, divided by `# step: id` lines."""

import re
from dataclasses import dataclass

PYTHON = "checks.py"
"""The file of an exercise's Python checks."""
PATIENT_TOOLS = "/opt/lab/patient"
"""A lab's folder of stand-ins for the programs that take a time limit."""

_STEP = re.compile(r"^# step: *(\S+) *\n", re.MULTILINE)
FAILS = re.compile(r"^# fails:(.*)$", re.MULTILINE)


def with_patience(script: str) -> str:
    """On a slow machine, the script's kubectl, helm and timeout wait longer."""
    return f'[ "${{LABAPP_PATIENCE:-1}}" = 1 ] || PATH={PATIENT_TOOLS}:$PATH\n{script}'


def in_namespace(namespace: str, script: str) -> str:
    """An author's script for set-up or a check, as it is run."""
    kubectl = f'kubectl() {{ command kubectl --namespace {namespace} "$@"; }}'
    return "\n".join(["set -e", f"export HELM_NAMESPACE={namespace}", kubectl, script])


@dataclass(frozen=True)
class Script:
    file: str
    preamble: str
    steps: dict[str, str]
    fails: frozenset[str]
    """For a near miss, the checks that it must fail, each as `step/check`."""

    @classmethod
    def parse(cls, text: str, file: str) -> "Script":
        preamble, *parts = _STEP.split(text)
        steps: dict[str, str] = {}
        for step, body in zip(parts[::2], parts[1::2], strict=True):
            steps[step] = steps.get(step, "") + body.strip("\n") + "\n"
        fails = frozenset(name for line in FAILS.findall(text) for name in line.replace(",", " ").split())
        return cls(file, preamble, steps, fails)

    def program(self, reference: "Script", after_each: str = "") -> str:
        """The script to run. Steps that a near miss leaves out are done as in the reference solution."""
        steps = (body + after_each for body in {**reference.steps, **self.steps}.values())
        return with_patience("\n".join(["set -e", self.preamble, *steps]))
