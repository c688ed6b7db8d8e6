"""The `canary` command of a lab."""

import argparse
import json
import signal
import sys
import time
from functools import partial
from pathlib import Path

from graders.mesh import plan as plans
from graders.text import BadFile, decode

from .rollout import Json, Rollout, RunError, kubectl

ROLLED_BACK, NOT_RUN = 1, 2
MAX_PLAN = 256 << 10


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("canary", description="Runs a canary plan against live traffic.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("schema", help="print the plan's JSON Schema")
    check = commands.add_parser("check", help="validate a plan")
    run = commands.add_parser(
        "run", help="run a plan: exits with 0 if it promotes, 1 if it rolls back, 2 if it cannot run"
    )
    for command in (check, run):
        command.add_argument("plan", nargs="?", default="canary-plan.yaml", help="by default, %(default)s")
    run.add_argument("-n", "--namespace", help="by default, kubectl's")
    run.add_argument("--service", help="rehearse on this Service, in place of the plan's")
    run.add_argument(
        "--rate", type=int, choices=range(201), default=30, metavar="N", help="requests a second to add (%(default)s)"
    )
    run.add_argument(
        "--clean-up", action="store_true", help="after a promotion, wait and scale the old version to zero"
    )
    run.add_argument("--json", action="store_true", help="print only the outcome, as JSON")
    return parser


def _read(name: str) -> Json:
    with Path(name).open("rb") as file:
        if len(data := file.read(MAX_PLAN + 1)) > MAX_PLAN:
            raise RunError(f"{name} is larger than {MAX_PLAN >> 10} KiB")
    return plans.read(decode(data, name), name)


def _run(plan: Json, options: argparse.Namespace) -> int:
    tell = partial(print, flush=True, file=sys.stderr if options.json else sys.stdout)
    namespace = options.namespace or kubectl("config", "view", "--minify", "-o", "jsonpath={..namespace}") or "default"
    rollout = Rollout(plan | {"service": options.service or plan["service"]}, namespace, tell)
    objection = rollout.run(options.rate)
    old, wait = plan["cleanup"]["deployment"], plan["cleanup"]["afterSeconds"]
    if not objection and options.clean_up:
        tell(f"Keeping {old} for {wait} s, as a way back.")
        time.sleep(wait)
        tell(kubectl("scale", "deployment", old, "--replicas=0", "--namespace", namespace).strip())
    elif not objection:
        tell(f"{old} is kept. With --clean-up it would be scaled to zero after {wait} s.")
    if options.json:
        print(json.dumps({"promoted": not objection, "reason": objection, "stages": rollout.stages}))
    return ROLLED_BACK if objection else 0


def main() -> int:
    options = _parser().parse_args()
    for number in (signal.SIGTERM, signal.SIGHUP):  # so that the rollback runs
        signal.signal(number, signal.default_int_handler)
    try:
        if options.command == "schema":
            print(plans.SCHEMA.read_text(), end="")
            return 0
        plan = _read(options.plan)
        if options.command == "run":
            return _run(plan, options)
    except (BadFile, OSError, RunError) as error:
        print(f"canary: {error}", file=sys.stderr)
        return NOT_RUN
    except KeyboardInterrupt:
        return ROLLED_BACK
    print(
        f"{options.plan} is a valid plan, with weights {', '.join(str(stage['weight']) for stage in plan['stages'])}."
    )
    return 0
