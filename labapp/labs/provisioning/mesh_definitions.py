"""The two resources' definitions, with Istio's names and types: open only in parts that the mesh ignores."""

from graders.api import Json
from labapp.runtime.protocol.addons import MESH_GROUP

VERSIONS = ("v1", "v1beta1", "v1alpha3")

TEXT, FLAG, NUMBER = {"type": "string"}, {"type": "boolean"}, {"type": "number"}
INTEGER = {"type": "integer", "format": "int32"}
COUNT = {"type": "integer", "minimum": 0, "maximum": 2**32 - 1}
OPEN = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}


def _record(*required: str, **fields: Json) -> Json:
    return {"type": "object", "properties": fields, **({"required": list(required)} if required else {})}


def _list(item: Json) -> Json:
    return {"type": "array", "items": item}


def _map(value: Json) -> Json:
    return {"type": "object", "additionalProperties": value}


def _one_of(words: str) -> Json:
    return {"type": "string", "enum": words.split()}


def _told(description: str, schema: Json) -> Json:
    """What `kubectl explain` says."""
    return {**schema, "description": description}


_PORT, _PERCENT = _record(number=COUNT), _record(value=NUMBER)
_MATCH = _told(
    "Give one of exact, prefix and regex. A regex must match the whole text.",
    _record(exact=TEXT, prefix=TEXT, regex=TEXT),
)
_DESTINATION = _record(
    "host",
    host=_told("A Service: its bare name, or its full one.", TEXT),
    subset=_told("A subset that a DestinationRule defines for that Service.", TEXT),
    port=_PORT,
)
_EDITS = _record(add=_map(TEXT), set=_map(TEXT), remove=_list(TEXT))
_HEADERS = _told("Changes to the headers of the request and of the response.", _record(request=_EDITS, response=_EDITS))
_CONDITION = _record(
    **dict.fromkeys(("uri", "method", "scheme", "authority"), _MATCH),
    **dict.fromkeys(("headers", "withoutHeaders", "queryParams"), _map(_MATCH)),
    **dict.fromkeys(("name", "sourceNamespace", "statPrefix"), TEXT),
    gateways=_list(TEXT),
    ignoreUriCase=FLAG,
    port=COUNT,
    sourceLabels=_map(TEXT),
)
_WEIGHT = _told("This destination's share is its weight divided by the sum of the rule's weights.", INTEGER)
_RULE = _record(
    name=TEXT,
    match=_told("The rule applies if any item holds; an item holds if all its fields do.", _list(_CONDITION)),
    route=_told(
        "One of these is drawn for each request.",
        _list(_record("destination", destination=_DESTINATION, weight=_WEIGHT, headers=_HEADERS)),
    ),
    headers=_HEADERS,
    mirror=_told("Also gets a copy of each request. Its reply is thrown away.", _DESTINATION),
    mirrorPercentage=_told("The share of requests to copy. By default, all.", _PERCENT),
    mirrors=_list(_record("destination", destination=_DESTINATION, percentage=_PERCENT)),
    **dict.fromkeys(("mirrorPercent", "mirror_percent"), COUNT),
    directResponse=_record("status", status=COUNT, body=_record(string=TEXT, bytes=TEXT)),
    redirect=_record(
        **dict.fromkeys(("uri", "authority", "scheme", "prefixRewrite"), TEXT),
        derivePort=_one_of("FROM_PROTOCOL_DEFAULT FROM_REQUEST_PORT"),
        port=COUNT,
        redirectCode=COUNT,
    ),
    timeout=TEXT,
    delegate=_record(name=TEXT, namespace=TEXT),
    rewrite=_record(uri=TEXT, authority=TEXT, uriRegexRewrite=_record(match=TEXT, rewrite=TEXT)),
    retries=_record(
        attempts=INTEGER,
        **dict.fromkeys(("perTryTimeout", "retryOn", "backoff"), TEXT),
        **dict.fromkeys(("retryRemoteLocalities", "retryIgnorePreviousHosts"), FLAG),
    ),
    fault=_record(
        abort=_record(httpStatus=INTEGER, grpcStatus=TEXT, http2Error=TEXT, percentage=_PERCENT),
        delay=_record(fixedDelay=TEXT, exponentialDelay=TEXT, percent=INTEGER, percentage=_PERCENT),
    ),
    corsPolicy=_record(
        **dict.fromkeys(("allowOrigin", "allowMethods", "allowHeaders", "exposeHeaders"), _list(TEXT)),
        allowOrigins=_list(_MATCH),
        allowCredentials=FLAG,
        maxAge=TEXT,
        unmatchedPreflights=_one_of("UNSPECIFIED FORWARD IGNORE"),
    ),
)
_VIRTUAL_SERVICE = _record(
    hosts=_told("The Services whose requests these rules steer.", _list(TEXT)),
    gateways=_told("Where the rules apply. `mesh`, the default, means requests from pods.", _list(TEXT)),
    http=_told("Rules, tried in order. The first that matches wins.", _list(_RULE)),
    exportTo=_list(TEXT),
    **dict.fromkeys(
        ("tcp", "tls"),
        _list(
            _record(match=_list(OPEN), route=_list(_record("destination", destination=_DESTINATION, weight=INTEGER)))
        ),
    ),
)

_HASH = _record(
    httpHeaderName=TEXT,
    httpQueryParameterName=TEXT,
    httpCookie=_record(
        "name", name=TEXT, path=TEXT, ttl=TEXT, attributes=_list(_record("name", name=TEXT, value=TEXT))
    ),
    useSourceIp=FLAG,
    minimumRingSize=COUNT,
    ringHash=_record(minimumRingSize=COUNT),
    maglev=_record(tableSize=COUNT),
)
_BALANCER = _record(
    simple=_one_of("UNSPECIFIED LEAST_CONN RANDOM PASSTHROUGH ROUND_ROBIN LEAST_REQUEST"),
    consistentHash=_told("Sends requests with the same key to the same pod, within the subset that was drawn.", _HASH),
    warmupDurationSecs=TEXT,
    **dict.fromkeys(("localityLbSetting", "warmup", "zoneAwareLbSetting"), OPEN),
)
_SETTINGS = {"loadBalancer": _BALANCER, **dict.fromkeys(("connectionPool", "outlierDetection", "tls"), OPEN)}
_POLICY = _record(
    **_SETTINGS,
    portLevelSettings=_list(_record(port=_PORT, **_SETTINGS)),
    **dict.fromkeys(("proxyProtocol", "retryBudget", "tunnel"), OPEN),
)
_DESTINATION_RULE = _record(
    "host",
    host=_told("The Service that this rule is about.", TEXT),
    subsets=_told(
        "Named groups of its pods, chosen by label.",
        _list(_record("name", name=TEXT, labels=_map(TEXT), trafficPolicy=_POLICY)),
    ),
    trafficPolicy=_POLICY,
    exportTo=_list(TEXT),
    workloadSelector=OPEN,
)


def definitions() -> list[Json]:
    return [
        _definition("VirtualService", "vs", _VIRTUAL_SERVICE, ("gateways", "hosts")),
        _definition("DestinationRule", "dr", _DESTINATION_RULE, ("host",)),
    ]


def _definition(kind: str, short: str, spec: Json, shown: tuple[str, ...]) -> Json:
    plural = f"{kind.lower()}s"
    columns = [{"name": key.title(), "type": "string", "jsonPath": f".spec.{key}"} for key in shown]
    version = {
        "served": True,
        "schema": {"openAPIV3Schema": _record(spec=spec, status=OPEN)},
        "subresources": {"status": {}},
        "additionalPrinterColumns": [
            *columns,
            {"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"},
        ],
    }
    return {
        "metadata": {"name": f"{plural}.{MESH_GROUP}"},
        "spec": {
            "group": MESH_GROUP,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural, "shortNames": [short], "categories": ["istio-io"]},
            "versions": [{"name": name, "storage": name == VERSIONS[0], **version} for name in VERSIONS],
        },
    }
