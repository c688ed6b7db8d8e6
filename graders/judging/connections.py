"""Checks of who can reach whom."""

from graders.messages import LabFault, Unmet, say

from .context import CheckContext


def connect(context: CheckContext) -> None:
    wanted = context.check.connect
    assert wanted is not None
    home = wanted.from_namespace or context.namespace
    arguments = {"from_namespace": home, "from_labels": wanted.from_labels, "to": wanted.to, "port": wanted.port}
    outcome = context.ask("connection", **arguments)["outcome"]
    if (outcome == "connected") == wanted.allowed:
        return
    if not wanted.allowed and not context.view.ask("policies-enforced"):
        raise LabFault(say("This cluster stores network policies and does not enforce them."))
    labels = ",".join(f"{key}={value}" for key, value in wanted.from_labels.items())
    labelled = say("A pod labelled `{labels}` in namespace {namespace}", labels=labels, namespace=home)
    source = labelled if labels else say("A pod with no labels in namespace {namespace}", namespace=home)
    names = {"source": source, "target": wanted.to, "port": wanted.port}
    texts = {
        "connected": say("{source} reached {target} on port {port}, and should not be able to.", **names),
        "unresolved": say("{source} could not look up the name of {target}.", source=source, target=wanted.to),
        "refused": say("{source} was refused by {target} on port {port}: nothing listens there.", **names),
        "silent": say("{source} got no answer from {target} on port {port}.", **names),
    }
    raise Unmet(texts[outcome].then(context.look_with("describe", "networkpolicies")))
