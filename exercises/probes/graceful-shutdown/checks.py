import re

NEEDED = 4

# Rolls out a copy in the grader's namespace, and prints the status of each request sent meanwhile.
REHEARSAL = """
set -eo pipefail
name=rehearsal-$RANDOM work=$(mktemp -d)
k() { kubectl --namespace {namespace}-grader "$@" >&2; }
trap 'rm -r "$work"; k delete deployment,service $name --wait=false' EXIT
kubectl --namespace {namespace} get deployment payments -o json | jq --arg name $name '
  {apiVersion, kind, metadata: {$name}, spec}
  | .spec |= (.replicas = 1 | .paused = false | (.selector.matchLabels, .template.metadata.labels) = {app: $name})' |
  k create -f -
k expose deployment $name --port=80 --target-port=8080
k rollout status deployment/$name
address=$(k get service $name -o jsonpath={.spec.clusterIP} 2>&1) old=$(k get pods -l app=$name -o name 2>&1)
until curl -sf -m 5 -o /dev/null $address/healthz; do sleep 0.2; done
(
  while [ -d "$work" ] && [ ! -e "$work/done" ]; do
    curl -s -m 20 -o /dev/null -w '%{http_code}\\n' $address &
    sleep 0.2
  done
  wait
) &
k rollout restart deployment/$name
k rollout status deployment/$name
k wait --for=delete $old --timeout=10m
touch "$work/done"
wait
# Round {round}
"""


def _plain_sleep(hook):
    """The hook's length, if it does nothing but sleep and print."""
    if "sleep" in hook:
        return hook["sleep"].get("seconds", 0)
    script = re.sub(r"^\S*sh -\w*c ", "", " ".join(hook.get("exec", {}).get("command", [])))
    commands = [
        re.fullmatch(r"(?:exec )?\S*sleep (\d+(?:\.\d+)?)s?|echo [^$`|]*|true|exit 0", each.strip())
        for each in re.split(r";|&&|\n", script)
        if each.strip()
    ]
    return sum(float(each[1] or 0) for each in commands) if commands and all(commands) else None


def loses_nothing(look):
    """An idle lab reroutes sooner than the task allows for. A busy one is late, so a loss must repeat to count."""
    deployment = next(item for item in look.objects("deployments") if item["metadata"]["name"] == "payments")
    pod = deployment["spec"]["template"]["spec"]
    app = next(each for each in pod["containers"] if each["name"] == "app")
    grace, seconds = pod["terminationGracePeriodSeconds"], _plain_sleep(app["lifecycle"]["preStop"])
    if seconds is not None and seconds < NEEDED:
        return (
            f"The hook ends after {seconds:g} s. A request can arrive 2 s after the deletion, and then takes 2 s more. "
            "Look with: `kubectl -n ckad-obs get deployment/payments -o yaml`"
        )
    if grace < (seconds or NEEDED):
        return (
            f"The grace period is {grace} s, and the hook needs {seconds or NEEDED:g} s, so the hook is stopped early. "
            "Look with: `kubectl -n ckad-obs get deployment/payments -o yaml`"
        )
    for round in "12":
        ran = look.run(REHEARSAL.replace("{namespace}", look.values["namespace"]).replace("{round}", round), 150)
        if ran.status or not (statuses := ran.stdout.split()):
            look.fault(f"A copy of payments could not be rolled out: {ran.stderr[-300:]}")
        if not (failed := sum(status != "200" for status in statuses)):
            return None
    return (
        f"While a copy of payments was rolled out, {failed} of {len(statuses)} requests failed. "
        "The hook must run until the last request has finished. Test with: `bash load.sh`"
    )
