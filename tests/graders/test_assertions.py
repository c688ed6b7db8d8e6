import math
from fractions import Fraction

import pytest
import yaml

from graders.assertions import Place, mismatch
from graders.checks.request import plausible_counts
from graders.content.assertion import Assertion

DATA = yaml.safe_load("""
replicas: 3
paused: false
args: [b, a]
containers:
  - {name: api, port: "80", limits: {cpu: 500m, memory: 128Mi}, probe: {period: 10, failures: 30}}
  - {name: log, port: 9}
""")


def complaint(assertion, data=DATA, typed=False):
    found = mismatch(Assertion.model_validate(yaml.safe_load(assertion)), data, Place("it", typed=typed))
    return found and str(found.message)


@pytest.mark.parametrize(
    "assertion",
    [
        "{path: '$.containers[0].port', equals: 80}",
        "{path: '$.containers[0].limits.cpu', quantity: 0.5}",
        "{path: '$.containers[0].limits.memory', at_least: 100M, at_most: 1Gi}",
        "{path: $.args, equals: [a, b]}",
        "{path: $.missing, default: 1m30s, duration: 90s}",
        "{path: $.replicas, one_of: [2, 3]}",
        "{path: $.containers, contains: {name: log}}",
        "{path: '$.containers[*].name', match: any, equals: log}",
        "{path: '$.containers[*].name', match: all, matches: '^[a-z]{3}$'}",
        "{path: '$.containers[*]', count: 2}",
        "{path: $.missing, present: false}",
        "{path: $.missing, default: 0, equals: 0}",
        "{path: $.missing, default: 10.0%, equals: 10%}",
        "{path: $..probe, match: all, formula: (failures - 1) * period, equals: 290}",
        "{any_of: [{path: $.missing}, {path: $.replicas}], not: {path: $.paused, equals: true}}",
    ],
)
def test_holds(assertion):
    assert complaint(assertion) is None


@pytest.mark.parametrize(
    ("assertion", "words"),
    [
        (
            """{path: "$.containers[?@.name=='api'].limits.memory", quantity: 256Mi}""",
            "`containers[api].limits.memory` in it is `128Mi`. The task asks for `256Mi`.",
        ),
        ("{path: $.replicas, equals: 5, reveal: false}", "`replicas` in it is `3`."),
        ("{path: $.replicas, at_least: 5, message: 'Only {found} {x.y}.'}", "Only 3 {x.y}."),
        (
            "{path: $.missing, at_least: 5, message: 'Only {found}.'}",
            "`missing` in it is not set. The task asks for at least `5`.",
        ),
        ("{path: $.missing, equals: 5, reveal: false}", "`missing` in it is not set."),
        ("{path: $.paused, equals: 0}", "`paused` in it is `false`. The task asks for `0`."),
        ("{path: $.args, equals: [a, b], in_order: true, reveal: false}", '`args` in it is `["b", "a"]`.'),
        ("{path: $.args, equals: [a, a], reveal: false}", '`args` in it is `["b", "a"]`.'),
        ("{path: $.missing.deeper.still, equals: 1}", "`missing` in it is not set."),
        (
            """{path: "$.containers[?@.name=='log'].probe.period", equals: 1}""",
            "`containers[log].probe` in it is not set.",
        ),
        ("{path: '$.missing[*]', match: all, equals: 1}", "`missing[*]` in it is not set. The task asks for `1`."),
        ("{path: '$.containers[*].limits.cpu', match: all, at_most: 1}", "`containers[log].limits` in it is not set."),
        ("{path: '$.containers[*]', count: 1}", "The number of `containers[*]` in it is 2. The task asks for 1."),
        ("{path: $.replicas, present: false}", "`replicas` in it is set, and should not be."),
        ("{path: $.replicas, not: {equals: 3}}", "`replicas` in it is `3`. The task rules that out."),
        (
            "{path: '$.containers[*]', match: any, all_of: [{path: $.name, equals: log}, {path: $.port, equals: 8}]}",
            "`containers[log].port` in it is `9`. The task asks for `8`.",
        ),
    ],
)
def test_fails_with_what_was_found_and_wanted(assertion, words):
    assert complaint(assertion) == words


def test_a_typed_answer_is_read_kindly_and_never_given_away():
    assert complaint("{equals: OOMKilled}", "oomkilled", typed=True) is None
    assert complaint("{equals: [a, b, c], in_order: true}", "A,b\nc", typed=True) is None
    assert complaint("{equals: OOMKilled}", "Evicted", typed=True) == "it holds `Evicted`, which is not the answer."


def test_a_typed_answer_may_have_a_decimal_comma_unless_it_could_group_thousands():
    assert complaint("{equals: 0.5}", "0,5", typed=True) is None
    assert complaint("{equals: [1, 5]}", "1,5", typed=True) is None
    assert complaint("{equals: 1.5}", "1,500", typed=True) is not None


@pytest.mark.parametrize(("trials", "share"), [(200, "0.1"), (400, "0.5"), (50, "0.99")])
def test_chance_fails_a_right_answer_less_than_once_in_a_million(trials, share):
    counts, p = plausible_counts(trials, float(share)), Fraction(share)
    inside = sum(math.comb(trials, k) * p**k * (1 - p) ** (trials - k) for k in counts)
    assert 1e-8 < 1 - inside < 1e-6


def test_all_and_none_allow_no_exception():
    assert (list(plausible_counts(10, 1)), list(plausible_counts(10, 0))) == ([10], [0])
