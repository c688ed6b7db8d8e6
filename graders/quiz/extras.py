"""The flags that can be added to a right command and leave it right.

Each table gives, for a flag, a pattern of its harmless values. A flag that is not listed makes an answer wrong.
"""

import re

from .grammar import flags_of, grammar, is_cluster_wide
from .operands import is_change
from .reading import Command

_ANY = ".*"
_EMPTY = '""'
_SECONDS = r"[1-9][0-9.]*s"
_FORMATS = r"json|yaml|name|jsonpath=\{(\.\w+)+\}"

# How kubectl reaches the cluster, and what it says of its own work.
_EVERYWHERE = {
    "v": "[0-9]+",
    "vmodule": _ANY,
    "request-timeout": r"0s|[1-9][0-9]*|([1-9][0-9.]*[hms])([0-9.]+[hms])*",
    "cache-dir": _ANY,
    "disable-compression": _ANY,
    "insecure-skip-tls-verify": _ANY,
    "log-flush-frequency": _SECONDS,
    "match-server-version": _ANY,
    "profile-output": _ANY,
    "warnings-as-errors": _ANY,
    "allow-missing-template-keys": _ANY,
    "show-managed-fields": _ANY,
    "chunk-size": _ANY,
    "pod-running-timeout": _SECONDS,
}
_NO_EFFECT = {
    "logs": {"ignore-errors": _ANY, "insecure-skip-tls-verify-backend": _ANY},
    "get": {"ignore-not-found": _ANY},
    "delete": {"ignore-not-found": _ANY, "wait": _ANY, "timeout": _SECONDS, "output": "name"},
    "exec": {"quiet": _ANY},
    "attach": {"quiet": _ANY},
    "debug": {"quiet": _ANY},
    "run": {
        "quiet": _ANY,
        "filename": _ANY,
        "kustomize": _ANY,
        "recursive": _ANY,
        "env": _EMPTY,
        "annotations": _EMPTY,
    },
    "scale": {"timeout": _SECONDS},
    "autoscale": {"cpu-percent": "0|-.*"},
    "create service externalname": {"save-config": _ANY},
    "label": {"overwrite": _ANY},
    "annotate": {"overwrite": _ANY},
    "apply": {"openapi-patch": _ANY, "force": _ANY},  # it deletes only what cannot be patched
    "api-resources": {"cached": _ANY},
    "top pod": {"use-protocol-buffers": _ANY},
    "top node": {"use-protocol-buffers": _ANY},
}
# These change how the output looks. Each row or line is still there, with all that it said.
_DECORATIONS = {
    "logs": {"prefix": _ANY, "timestamps": _ANY},
    "get": {
        "output": "wide",
        "show-labels": _ANY,
        "show-kind": _ANY,
        "label-columns": _ANY,
        "no-headers": _ANY,
        "sort-by": r"\.metadata\.(name|creationTimestamp)",
    },
    "top pod": {"no-headers": _ANY, "sum": _ANY, "show-swap": _ANY, "sort-by": "cpu|memory"},
    "top node": {"no-headers": _ANY, "show-swap": _ANY, "sort-by": "cpu|memory"},
    "api-resources": {"output": "wide", "no-headers": _ANY, "sort-by": "name|kind"},
}
_NO_NAMESPACE = ("api-resources", "api-versions", "version", "explain", "top node", "cordon", "uncordon")
_DELETION = {"cascade": "orphan|foreground", "grace-period": _ANY, "timeout": _ANY, "wait": _ANY}
_KEPT = ("annotations", "labels", "liveness", "readiness", "startup", "init-containers")
# By command: flags that do nothing unless one other flag is given.
_ONLY_WITH = {
    "apply": {"prune": {"all": _ANY, "prune-allowlist": _ANY, **_DELETION}},
    "replace": {"force": {"cascade": _DELETION["cascade"], "wait": _ANY}},
    "run": {
        "rm": {"force": _ANY, **_DELETION},
        "stdin": {"leave-stdin-open": _ANY},
        "overrides": {"override-type": _ANY},
    },
    "expose": {"overrides": {"override-type": _ANY}, "type": {"load-balancer-ip": _ANY}},
    "debug": {"copy-to": {"share-processes": _ANY}},
    "exec": {"stdin": {"tty": _ANY}},
    "logs": {"follow": {"max-log-requests": _ANY}},
}
_NAME_WINS_OVER_ALL = ("scale", "label", "annotate", "set image", "set resources", "set serviceaccount")
# These say how to reach a cluster, which `kubectl config` does not do.
_CONNECTION = ("namespace", "as", "as-group", "as-uid", "context", "cluster", "user", "request-timeout")


def is_harmless(name: str, command: Command, exact_output: bool) -> bool:
    """Whether this one of a command's flags leaves what the command does as it was."""
    verb = command.verb
    patterns = {
        **_EVERYWHERE,
        **_unused(command),
        **_NO_EFFECT.get(verb, {}),
        **({} if exact_output else _DECORATIONS.get(verb, {})),
    }
    # What a change prints is only a report of it.
    if "dry-run" in flags_of(verb) and not exact_output:
        patterns.setdefault("output", _FORMATS)
    return name in patterns and re.fullmatch(patterns[name], command.flags[name]) is not None


def _unused(command: Command) -> dict[str, str]:
    """Flags that matter only with another flag, or for other objects."""
    verb, flags, unused = command.verb, command.flags, dict[str, str]()
    for needed, dependants in _ONLY_WITH.get(verb, {}).items():
        unused |= {} if needed in flags else dependants
    objects = [operand for operand in command.operands if not is_change(operand)]
    cluster_wide = objects and all(is_cluster_wide(each.partition("/")[0]) for each in objects)
    if verb in _NO_NAMESPACE or (cluster_wide and verb in ("get", "describe", "delete", "label", "annotate")):
        unused |= {"namespace": _ANY, "all-namespaces": _ANY}
    if "all-namespaces" in flags:
        unused["namespace"] = _ANY
    if not command.program:
        unused["arguments-only"] = _ANY
    if verb.startswith("config ") and verb != "config view":
        unused |= {name: _ANY for name in _CONNECTION if name not in grammar()["commands"][verb]["flags"]}
    if verb == "config set" and not "".join(command.operands[:1]).endswith("-data"):  # only those fields hold bytes
        unused["set-raw-bytes"] = _ANY
    if verb in _NAME_WINS_OVER_ALL and objects and "/" in objects[0]:
        unused["all"] = _ANY
    if "filename" in flags_of(verb) and "kustomize" not in flags:
        files = flags.get("filename", "").split(",")
        if all(file.endswith((".yaml", ".yml", ".json")) for file in files if file):  # there is no folder to enter
            unused["recursive"] = _ANY
    if verb == "logs" and "follow" in flags:
        one_log = "selector" not in flags and not {"all-pods", "all-containers"} & set(flags)
        unused["max-log-requests"] = _ANY if one_log else r"[6-9]|[1-9][0-9]+"
    if verb == "api-resources" and "api-group" in flags:  # one group is in the order of its names already
        unused["sort-by"] = "name"
    if verb == "debug" and not {"copy-to", "profile"} <= set(flags):  # the default profile ignores them
        unused |= {f"keep-{part}": _ANY for part in _KEPT}
    if verb != "debug":  # which has a `--profile` of its own
        unused["profile"] = "cpu|heap|goroutine|threadcreate|block|mutex"
    return unused
