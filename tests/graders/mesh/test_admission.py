import pytest
import yaml

from graders.mesh import admission

TO = "{host: web, subset: v1}"
ROUTE = f"route: [{{destination: {TO}}}]"


def service(*rules):
    http = [yaml.safe_load(f"{{{rule}}}") for rule in rules]
    return {"kind": "VirtualService", "spec": {"hosts": ["web"], "http": http}}


def rule(spec):
    return {"kind": "DestinationRule", "spec": yaml.safe_load(f"{{host: web, {spec}}}")}


def weighted(*weights):
    return service(f"route: [{', '.join(f'{{destination: {TO}, weight: {weight}}}' for weight in weights)}]")


@pytest.mark.parametrize(
    ("item", "error"),
    [
        (weighted(-1, 101), "weight -1 < 0"),
        (weighted(0, 0), "total destination weight = 0"),
        (service("name: a"), "HTTP route, redirect or direct_response is required"),
        (service(f"{ROUTE}, mirror: {TO}, mirrors: [{{destination: {TO}}}]"), "cannot contain both mirror and mirrors"),
        (service(f"{ROUTE}, mirror: {TO}, mirrorPercentage: {{value: 150}}"), "max value of 100 (it has 150.000000)"),
        (service(f"{ROUTE}, match: [{{uri: {{regex: '(?!a)'}}}}]"), "is invalid"),
        (service(f"{ROUTE}, match: [{{uri: {{exact: a, prefix: a}}}}]"), "not exact and prefix"),
        (service(f"{ROUTE}, match: [{{uri: {{regex: 'a(?>b)'}}}}]"), "is invalid"),
        (service(f"{ROUTE}, match: [{{uri: {{regex: 'a{{1001}}'}}}}]"), "is invalid"),
        (service(f"{ROUTE}, match: [{{headers: {{a b: {{exact: c}}}}}}]"), "header name"),
        (service(f"{ROUTE}, match: [{{port: 70000}}]"), "range 1..65535"),
        (service(f"{ROUTE}, timeout: '5'"), "valid duration"),
        (service(f"{ROUTE}, retries: {{perTryTimeout: 1s}}"), "attempts are set to 0"),
        (service(f"{ROUTE}, retries: {{attempts: 1, retryOn: '5xx,oops'}}"), '"oops" is not a valid retryOn'),
        (service(f"{ROUTE}, fault: {{}}"), "abort and/or a delay"),
        (service(f"{ROUTE}, fault: {{abort: {{httpStatus: 99}}}}"), "not in range 200-599"),
        (service(f"{ROUTE}, rewrite: {{}}"), "rewrite must specify"),
        (service(f"{ROUTE}, corsPolicy: {{allowMethods: [get]}}"), "not a supported HTTP method"),
        (service(f"{ROUTE}, headers: {{response: {{set: {{host: a}}}}}}"), "cannot be changed"),
        (service("redirect: {}"), "redirect must specify"),
        (service("redirect: {uri: /, redirectCode: 200}"), "must be 3xx"),
        (service("redirect: {uri: /}, rewrite: {uri: /}"), "both rewrite and redirect"),
        (rule("subsets: [{name: a, labels: {version: 'v 1'}}]"), "invalid tag value"),
        (rule("trafficPolicy: {outlierDetection: {interval: soon}}"), "valid duration"),
        (rule("subsets: [{name: a}, {name: a}]"), "duplicate subset names: a"),
        (rule("subsets: [{name: v1.0}]"), "subset name is invalid"),
        (rule("trafficPolicy: {loadBalancer: {simple: RANDOM, consistentHash: {}}}"), "either simple or"),
    ],
)
def test_what_istio_refuses_is_refused(item, error):
    (found,) = admission.errors(item)
    assert error in found


@pytest.mark.parametrize(
    ("item", "warned"),
    [
        (weighted(90, 20), []),
        (weighted(0), []),
        (service(f"{ROUTE}, match: [{{uri: {{regex: '\\pL+'}}}}]"), []),
        (service("redirect: {prefixRewrite: /a}"), ["spec.http[0].redirect.prefixRewrite"]),
        (service(f"{ROUTE}, retries: {{attempts: 2}}, timeout: 1s"), ["spec.http[0].retries", "spec.http[0].timeout"]),
        (service(ROUTE, ROUTE), ["spec.http[1]"]),
        (rule("subsets: [{name: a, trafficPolicy: {tls: {}}}]"), ["spec.subsets[0].trafficPolicy.tls"]),
    ],
)
def test_the_rest_is_accepted_and_what_has_no_effect_is_named(item, warned):
    assert list(admission.errors(item)) == []
    assert [warning.split()[0] for warning in admission.warnings(item)] == warned
