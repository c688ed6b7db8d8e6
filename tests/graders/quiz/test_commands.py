"""The command judge. Its properties are tried on every flag of the pinned kubectl's everyday commands."""

import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graders.quiz.commands import difference, flags_of, grammar

VERBS = ("logs", "exec", "debug", "get", "describe", "delete", "scale", "rollout undo")
VALUES = {
    "bool": ("true", "false"),
    "number": ("3", "17"),
    "duration": ("90s", "2h"),
    "list": ("alpha", "beta"),
    "text": ("alpha", "beta"),
}


@st.composite
def meanings(draw):
    """A verb, a resource type, and some flags with values that are not their defaults."""
    verb = draw(st.sampled_from(VERBS))
    known = flags_of(verb)
    names = draw(st.lists(st.sampled_from(sorted(known)), min_size=1, max_size=4, unique=True))
    flags = {name: next(v for v in VALUES[known[name]["type"]] if v != known[name]["default"]) for name in names}
    return verb, draw(st.sampled_from(["pods", "deployments", "services", "configmaps"])), flags


def plain(verb, resource, flags):
    return shlex.join(["kubectl", *verb.split(), f"{resource}/web", *(f"--{k}={v}" for k, v in flags.items())])


@st.composite
def spellings(draw, verb, resource, flags):
    alias = draw(st.sampled_from(sorted(name for name, plural in grammar()["resources"].items() if plural == resource)))
    takes = grammar()["commands"][verb]["takes"]
    objects = [f"{alias}/web", *([f"{alias} web"] if takes == "any" else ["web"] if takes == resource else [])]
    parts = [draw(st.sampled_from(objects))]
    for name, value in flags.items():
        flag = flags_of(verb)[name]
        forms = []
        for dashed in (f"--{name}", *([f"-{flag['short']}"] if flag["short"] else [])):
            forms += [f"{dashed}={value}", f"{dashed}='{value}'"]
            forms += [dashed] if flag["bare"] == value else [] if flag["bare"] else [f"{dashed} {value}"]
        forms += [f"-{flag['short']}{value}"] if flag["short"] and not flag["bare"] else []
        parts.append(draw(st.sampled_from(forms)).replace("90s", draw(st.sampled_from(["90s", "1m30s", "1.5m"]))))
    return " ".join([draw(st.sampled_from(["kubectl", "k"])), verb, *draw(st.permutations(parts))])


@given(meanings(), st.data())
def test_reordered_flags_short_forms_and_aliases_pass(meaning, data):
    assert difference(data.draw(spellings(*meaning)), [plain(*meaning)]) is None


@given(meanings(), st.booleans(), st.data())
def test_a_dropped_or_changed_flag_fails_and_is_named(meaning, drop, data):
    verb, resource, flags = meaning
    name = data.draw(st.sampled_from(sorted(flags)))
    other = next(value for value in VALUES[flags_of(verb)[name]["type"]] if value != flags[name])
    spoilt = {key: value for key, value in flags.items() if key != name} | ({} if drop else {name: other})
    assert f"`--{name}`" in str(difference(data.draw(spellings(verb, resource, spoilt)), [plain(*meaning)]))


WORDS = st.sampled_from(["k", "get", "-", "--", "-n", "--tail", "=", "/", "-it", "po", ",", "'", "1", "logs"])


@given(st.text(max_size=60) | st.lists(WORDS).map(" ".join))
def test_any_text_gets_a_verdict(text):
    assert difference(text, ["kubectl drain worker-1"]) is not None


@pytest.mark.parametrize(
    ("typed", "accepted"),
    [
        ("k logs -p web -c app", "kubectl logs pod/web --container=app --previous"),
        ("kubectl logs web app", "kubectl logs web -c app"),
        ("$ kubectl -n shop exec -ti web -c app -- /bin/sh", "kubectl exec -it web -c app --namespace=shop -- sh"),
        ("ｋ ｌｏｇｓ web —since=300s", "kubectl logs web --since=5m"),
        ("kubectl debug web -it --image docker.io/library/busybox:latest", "kubectl debug -it web --image=busybox"),
        ("kubectl get po -l 'b in (2), a==1'", "kubectl get pods -l a=1,b=2"),
        ("kubectl apply -f ./a.yaml", "kubectl apply -f a.yaml"),
        ("kubectl get vs web", "kubectl get virtualservices.networking.istio.io/web"),
    ],
)
def test_the_same_meaning(typed, accepted):
    assert difference(typed, [accepted]) is None


@pytest.mark.parametrize(
    ("typed", "accepted", "words"),
    [
        ("kubectl logs web --previos", "kubectl logs web -p", 'Did you mean "--previous"?'),
        ("kubectl logs web -previous", "kubectl logs web -p", "two dashes"),
        ("kubectl log web", "kubectl logs web", 'Did you mean "logs"?'),
        ("kubectl logs web --since=5", "kubectl logs web --since=5m", "not a value that `--since` takes"),
        ("kubectl logs api", "kubectl logs web", "It should act on `pods/web`"),
        ("kubectl logs web | tail -5", "kubectl logs web --tail=5", "no pipe"),
        ("kubectl exec -it web sh", "kubectl exec -it web -- sh", "After `--` comes `sh`"),
        ("kubectl describe pod web", "kubectl logs web", "a job for `kubectl logs`"),
        ("kubectl scale deploy web", "kubectl scale deploy web --replicas=0", "`--replicas` is missing"),
        ("kubectl top pod --sort-by=.memory", "kubectl top pod --sort-by=memory", "should be `memory`"),
    ],
)
def test_a_near_miss_says_which_part_is_off(typed, accepted, words):
    assert words in str(difference(typed, [accepted]))


@pytest.mark.parametrize(
    ("typed", "accepted", "same"),
    [
        ("k logs -l a=b", "k logs -l a=b --tail=-1", False),
        ("k logs -l a=b", "k logs -l a=b --tail=10", True),
        ("k logs web", "k logs web --tail=-1", True),
        ("k set sa deploy web robot", "k set serviceaccount deployment/web robot", True),
        ("k set sa deploy robot web", "k set serviceaccount deployment web robot", False),
        ("k create job now --from cj/nightly", "k create job now --from=cronjob.batch/nightly", True),
    ],
)
def test_what_a_word_means_can_depend_on_its_command(typed, accepted, same):
    assert (difference(typed, [accepted]) is None) == same
