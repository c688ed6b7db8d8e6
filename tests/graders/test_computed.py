import base64
import json

import pytest

from graders.assertions import Place, mismatch
from graders.computed import computed
from graders.content.assertion import Assertion


def encoded(text):
    return base64.b64encode(text.encode()).decode()


@pytest.mark.parametrize(
    ("replicas", "surge", "unavailable", "expected"),
    [(3, "25%", "25%", (4, 3)), (10, "25%", "25%", (13, 8)), (3, 0, "10%", (3, 2)), (2, 1, 5, (3, 0))],
)
def test_an_updates_limits_are_rounded_as_the_controller_does(replicas, surge, unavailable, expected):
    strategy = {"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}
    found = computed({"kind": "Deployment", "spec": {"replicas": replicas, "strategy": strategy}})
    assert (found["mostPods"], found["leastAvailable"]) == expected


@pytest.mark.parametrize(
    ("schedule", "weekdays"),
    [("5 4 * * MON-fri", [1, 2, 3, 4, 5]), ("5 4 ? * 1,2", [1, 2]), ("5 4 1-31 * 1", list(range(7))), ("@weekly", [0])],
)
def test_a_schedule_is_read_by_its_meaning(schedule, weekdays):
    assert computed({"kind": "CronJob", "spec": {"schedule": schedule}})["schedule"]["weekdays"] == weekdays


def test_a_secret_is_decoded_and_one_that_is_not_what_it_claims_breaks_nothing():
    config = json.dumps({"auths": {"https://images.test/v2/": {"auth": encoded("bot:pw")}}})
    data = {".dockerconfigjson": encoded(config), "tls.crt": encoded("nonsense")}
    found = computed({"kind": "Secret", "data": data})
    assert (found["logins"], found["data"]["tls.crt"], "certificate" in found) == (
        {"images.test": "bot:pw"},
        "nonsense",
        False,
    )


def test_a_tokens_claims_can_be_tested():
    lifetime = Assertion(read_as="jwt", formula="exp - iat", equals=600)
    assert (
        mismatch(lifetime, f"x.{encoded(json.dumps({'iat': 1, 'exp': 601})).rstrip('=')}.y\n", Place("token")) is None
    )
    assert str(mismatch(lifetime, "hello", Place("token")).message) == "token is `hello`, which cannot be read as JWT."


def test_an_authors_message_is_followed_by_what_was_found():
    assertion = Assertion(path="$.type", equals="NodePort", message="It cannot be reached from outside.")
    said = mismatch(assertion, {"type": "ClusterIP"}, Place("service/web")).message
    assert str(said) == "It cannot be reached from outside. `type` in service/web is `ClusterIP`."
