"""Where requests go, with two pods of each version behind Service `web`."""

from types import SimpleNamespace

import pytest
import yaml

from graders.checks._routing import Routing, _require_routes, matching_requests
from graders.checks._routing_causes import cause
from graders.mesh.routing import Endpoint, Mesh, Reply, Request
from graders.messages import Unmet

WEB = "web.shop.svc.cluster.local"
PODS = [Endpoint(f"{v}-{n}", "", 8080, {"app": "web", "version": v}) for v in ("v1", "v2") for n in (1, 2)]
SUBSETS = "[{name: v1, labels: {version: v1}}, {name: v2, labels: {version: v2}}, {name: v3, labels: {version: v3}}]"


def to(subset, more=""):
    return f"{{destination: {{host: web, subset: {subset}}}, {more}}}"


def mesh(http, service="hosts: [web]", rule=""):
    def item(spec):
        return {"metadata": {"namespace": "shop"}, "spec": yaml.safe_load(f"{{{spec}}}")}

    return Mesh(
        [item(f"http: [{http}], {service}")], [item(f"host: web, subsets: {SUBSETS}, {rule}")], {WEB: {80: PODS}}
    )


def shares(routed, **request):
    def name(outcome):
        reply = outcome if isinstance(outcome, Reply) else outcome.failure
        return f"{reply.status} {reply.flag}" if reply else outcome.subset or "any pod"

    return {name(choice.outcome): choice.share for choice in routed.route(Request(WEB, **request)).choices}


@pytest.mark.parametrize(
    ("route", "expected"),
    [
        ((to("v1", "weight: 90"), to("v2", "weight: 10")), {"v1": 0.9, "v2": 0.1}),
        ((to("v1", "weight: 3"), to("v2", "weight: 1")), {"v1": 0.75, "v2": 0.25}),
        ((to("v1", "weight: 90"), to("v2", "weight: 0")), {"v1": 1}),
        ((to("v1"), to("v2", "weight: 5")), {"v2": 1}),
        ((to("v2", "weight: 0"),), {"v2": 1}),
        ((to("v3", "weight: 1"), to("v4", "weight: 1")), {"503 UH": 0.5, "503 NC": 0.5}),
        (("{destination: {host: web.shop, subset: v1}}",), {"503 NC": 1}),
        (("{destination: {host: web, port: {number: 81}}}",), {"503 NC": 1}),
    ],
)
def test_weights_are_relative_and_failures_have_their_flags(route, expected):
    assert shares(mesh(f"{{route: [{', '.join(route)}]}}")) == expected


@pytest.mark.parametrize(
    ("match", "hit", "miss"),
    [
        ("{headers: {X-A: {exact: b}}}", {"headers": {"x-a": "b"}}, {"headers": {"x-a": "B"}}),
        ("{headers: {x-a: {regex: 'b+'}}}", {"headers": {"x-a": "bb"}}, {"headers": {"x-a": "abb"}}),
        ("{headers: {x-a: {}}}", {"headers": {"x-a": ""}}, {}),
        ("{withoutHeaders: {x-a: {prefix: b}}}", {}, {"headers": {"x-a": "bc"}}),
        ("{uri: {prefix: /api}}", {"target": "/apis?a=1"}, {"target": "/API"}),
        ("{uri: {exact: /api}, ignoreUriCase: true}", {"target": "/API?a=1"}, {"target": "/api/"}),
        ("{queryParams: {beta: {exact: 'a b'}}}", {"target": "/?x=1&beta=a+b"}, {"target": "/?beta=a"}),
        ("{method: {exact: POST}, uri: {exact: /a}}", {"method": "POST", "target": "/a"}, {"method": "POST"}),
        ("{method: {exact: POST}}, {uri: {exact: /a}}", {"target": "/a"}, {}),
        ("{sourceLabels: {team: qa}}", {"source_labels": {"team": "qa", "a": "b"}}, {}),
    ],
)
def test_a_match_chooses_its_requests_and_the_rest_have_no_route(match, hit, miss):
    routed = mesh(f"{{match: [{match}], route: [{to('v2')}]}}")
    assert (shares(routed, **hit), shares(routed, **miss)) == ({"v2": 1}, {"404 NR": 1})


def test_a_rule_with_no_match_hides_those_below_it():
    special, rest = f"{{match: [{{method: {{exact: GET}}}}], route: [{to('v2')}]}}", f"{{route: [{to('v1')}]}}"
    assert (shares(mesh(f"{special}, {rest}")), shares(mesh(f"{rest}, {special}"))) == ({"v2": 1}, {"v1": 1})


@pytest.mark.parametrize(
    ("service", "steered"),
    [
        (f"hosts: [{WEB}]", True),
        ("hosts: ['*.shop.svc.cluster.local']", True),
        ("hosts: [web], gateways: [public, mesh]", True),
        ("hosts: [web], gateways: [public]", False),
        ("hosts: [web.shop]", False),
        ("hosts: [web], exportTo: [other]", False),
    ],
)
def test_hosts_and_gateways_decide_whether_the_rules_apply(service, steered):
    assert shares(mesh(f"{{route: [{to('v2')}]}}", service)) == {"v2" if steered else "any pod": 1}


def test_a_hash_holds_a_user_to_a_pod_of_each_subset_and_not_to_a_subset():
    hashing = "trafficPolicy: {loadBalancer: {consistentHash: {httpHeaderName: X-User}}}"
    routed = mesh(f"{{route: [{to('v1', 'weight: 1')}, {to('v2', 'weight: 1')}]}}", rule=hashing)

    def pods(**headers):
        request = Request(WEB, headers=headers)
        return [pod.pod for choice in routed.route(request).choices for pod in choice.outcome.candidates(request)]

    by_user = [pods(**{"x-user": str(user)}) for user in range(20)]
    assert {tuple(name[:2] for name in found) for found in by_user} == {("v1", "v2")}
    assert len({name for found in by_user for name in found}) == len(pods()) == 4


def test_header_changes_and_mirrors():
    own = to("v1", "headers: {response: {add: {a: '2'}, set: {B: '3'}}}")
    more = "headers: {response: {remove: [C]}}, mirror: {host: web, subset: v2}, mirrorPercentage: {value: 25}"
    decision = mesh(f"{{route: [{own}], {more}}}").route(Request(WEB))
    before = [("a", "1"), ("b", "1"), ("c", "1")]
    assert sorted(decision.choices[0].edited("response", before)) == [("B", "3"), ("a", "1"), ("a", "2")]
    assert decision.choices[0].edited("request", before) == before
    assert [(share, upstream.subset) for share, upstream in decision.mirrors] == [(0.25, "v2")]


@pytest.mark.parametrize(("pattern", "value"), [("'[[:digit:]]+'", "42"), ("'\\pL+'", "été")])
def test_patterns_are_re2s(pattern, value):
    routed = mesh(f"{{match: [{{headers: {{x: {{regex: {pattern}}}}}}}], route: [{to('v2')}]}}")
    assert [shares(routed, headers={"x": each}) for each in (value, "-")] == [{"v2": 1}, {"404 NR": 1}]


@pytest.mark.parametrize(
    ("redirect", "location"),
    [
        ("port: 8443", "http://web:8443/a?b=c"),
        ("scheme: https, port: 443", "https://web/a?b=c"),
        ("authority: other, uri: /new", "http://other/new?b=c"),
        ("uri: '/new?d'", "http://web:8080/new?d"),
        ("authority: other, derivePort: FROM_REQUEST_PORT", "http://other:8080/a?b=c"),
    ],
)
def test_a_redirect_keeps_what_it_does_not_change(redirect, location):
    request = Request(WEB, 8080, target="/a?b=c", headers={"host": "web:8080"})
    assert mesh(f"{{redirect: {{{redirect}}}}}").route(request).choices[0].outcome.location == location


@pytest.mark.parametrize(
    ("route", "service", "words"),
    [
        (to("v2"), "hosts: [web.shop]", f"No VirtualService has `{WEB}` in its `hosts`"),
        (to("v2"), "hosts: [web], gateways: [public]", "do not include `mesh`"),
        (to("v2"), "hosts: [web], exportTo: [other]", "The `exportTo`"),
        (to("v3"), "hosts: [web]", "the labels of subset `v3` match no Pod"),
        (to("v4"), "hosts: [web]", "no DestinationRule defines subset `v4`"),
        ("{destination: {host: web}}", "hosts: [web]", "has no `subset`"),
        ("{destination: {host: wbe}}", "hosts: [web]", "`wbe.shop.svc.cluster.local` is not the Service"),
        ("{destination: {host: web, port: {number: 81}}}", "hosts: [web]", "does not have the destination's port"),
    ],
)
def test_a_wrong_route_is_explained_by_its_one_cause(route, service, words):
    assert words in str(cause(mesh(f"{{route: [{route}]}}", service), Request(WEB)))


@pytest.mark.parametrize(
    "match",
    [
        "headers: {x-canary: {exact: 'true'}}",
        "headers: {cookie: {regex: '^.*beta=1.*$'}, x-any: {}}",
        "uri: {prefix: /admin}, method: {exact: PUT}, queryParams: {v: {exact: a b}}",
    ],
)
def test_a_request_is_found_for_each_rule_that_makes_an_exception(match):
    routed = mesh(f"{{match: [{{{match}}}], route: [{to('v2')}]}}, {{route: [{to('v1')}]}}")
    (sample,) = matching_requests(routed)
    assert shares(routed, method=sample.method, target=sample.path, headers=sample.headers) == {"v2": 1}


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (f"{{match: [{{uri: {{prefix: /x}}}}], route: [{to('v2')}]}}, {{route: [{to('v1')}]}}", "would go to: v2"),
        (f"{{fault: {{abort: {{httpStatus: 500}}}}, route: [{to('v1')}]}}", "fault.abort"),
    ],
)
def test_all_requests_allows_no_exception(rules, words):
    context = SimpleNamespace(namespace="shop")
    _require_routes(context, Routing(service="web", split={"v1": 100}), mesh(rules))
    with pytest.raises(Unmet, match=words):
        _require_routes(context, Routing(service="web", split={"v1": 100}, all_requests=True), mesh(rules))
