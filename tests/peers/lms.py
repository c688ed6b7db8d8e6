"""A small LMS on loopback. The PyPI package lti1p3platform signs its launches, and checks all that the tool sends.

That package has no dynamic registration, so that part is written here.
"""

import threading
from types import SimpleNamespace

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Flask, abort, render_template_string, request
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService
from werkzeug.serving import make_server

from labapp.lti import names

ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership#"
FORM = """<form method="post" action="{{ launch_url }}"><input type="hidden" name="state" value="{{ state }}">
<input type="hidden" name="id_token" value="{{ id_token }}"></form><script>document.forms[0].submit()</script>"""


def key_pair():
    key, pem = rsa.generate_private_key(65537, 2048), serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private.decode(), key.public_key().public_bytes(
        pem, serialization.PublicFormat.SubjectPublicKeyInfo
    ).decode()


def concrete(base, **methods):
    """The package's abstract class, with only the methods that these tests reach."""
    made = type(base.__name__, (base,), methods)
    made.__abstractmethods__ = frozenset()
    return made


class Lms:
    """One course. Lists come one item to a page."""

    def __init__(self, tool_url):
        self.people, self.links, self.scores, self.refused, self.away = {}, [], [], set(), False
        self.registered, self.assertions, self.deleted = None, [], set()
        self.items_path, self.configured, self.change_keys = "/items", {}, lambda keys: keys
        self._server = make_server("127.0.0.2", 0, self._app(), threaded=True)
        self.url, self.tool_url = f"http://127.0.0.2:{self._server.port}", tool_url
        private, public = key_pair()
        self.registration = registration = (
            Registration().set_iss(self.url).set_client_id("tool-1").set_deployment_id("d-1")
        )
        registration.set_platform_private_key(private).set_platform_public_key(public)
        registration.set_oidc_login_url(f"{tool_url}/lti/login").set_tool_key_set_url(f"{tool_url}/lti/keys")
        registration.set_launch_url(f"{tool_url}/lti/launch").set_deeplink_launch_url(f"{tool_url}/lti/launch")
        self.platform = concrete(
            LTI1P3PlatformConfAbstract, init_platform_config=lambda this: setattr(this, "_registration", registration)
        )()
        self.details = {"name": "School LMS", "issuer": self.url, "client_id": "tool-1", "deployments": "d-1"}
        self.details |= {
            "authorization_url": f"{self.url}/auth",
            "token_url": f"{self.url}/token",
            "keys_url": f"{self.url}/keys",
        }
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def add(self, subject, role, **more):
        self.people[subject] = {"user_id": subject, "roles": [ROLE + role], "name": f"Test {subject}"}
        self.people[subject] |= {"email": f"{subject}@school.test", **more}

    def grades(self, column=0):
        """By user, the last score."""
        return {score["userId"]: score.get("scoreGiven") for item, score in self.scores if item == str(column)}

    def login_url(self, subject, link):
        """`link` is a link's number, "pick", or "home" for one that was not picked."""
        login = concrete(OIDCLoginAbstract, get_lti_message_hint=lambda this: str(link))(None, self.platform)
        return login.prepare_preflight_url(subject)

    def launch(self, query, change=lambda message: None):
        """The form that answers the tool's request."""
        kind = concrete(LTIAdvantageMessageLaunchAbstract, render_launch_form=lambda this, data: data)
        message = kind(SimpleNamespace(get_data=dict(query)), self.platform)
        person, link = self.people[query["login_hint"]], query["lti_message_hint"]
        message.set_user_data(person["user_id"], person["roles"], person["name"], person["email"])
        message.set_launch_context_claim("c-1", context_title="Cloud 101")
        message.set_nrps(f"{self.url}/members")
        message.set_ags(f"{self.url}/items", self._column(link) if link.isdigit() else None)
        if link == "pick":
            message.set_dl(f"{self.url}/picked", accept_types=["ltiResourceLink"], extra_data="kept")
        else:
            message.set_resource_link_claim(f"link-{link}")
            message.set_custom_parameters_claim(self.links[int(link)]["custom"] if link.isdigit() else {})
        change(message)
        return message.lti_launch()

    def take_picked(self, token):
        claims = self.platform.tool_validate_and_decode(token)
        assert (claims["iss"], claims["aud"], claims[names.DEEP_LINKING + "data"]) == ("tool-1", self.url, "kept")
        self.links += self.platform.validate_deeplinking_resp({"JWT": token})

    def _column(self, link):
        return f"{self.url}{self.items_path}/{link}?type=7"

    def _paged(self, items, wrap):
        page = request.args.get("page", 0, type=int)
        following = {"Link": f'<{request.base_url}?page={page + 1}>; rel="Next last"'} if page + 1 < len(items) else {}
        return wrap(items[page : page + 1]), following

    def _service(self, kind, *addresses, **methods):
        sent = SimpleNamespace(
            headers=request.headers, method=request.method, get_data={}, json=request.get_json(True, True)
        )
        return concrete(kind, **methods)(sent, self.platform, *addresses)

    def _app(self):
        app = Flask("lms")
        app.before_request(
            lambda: ("The LMS is being upgraded.", 503, {"Content-Type": "text/plain"}) if self.away else None
        )
        app.get("/keys", endpoint="keys")(lambda: {"keys": self.change_keys(self.platform.get_jwks()["keys"])})
        app.get("/auth", endpoint="auth")(lambda: render_template_string(FORM, **self.launch(request.args.to_dict())))

        @app.post("/token")
        def token():
            self.assertions.append(self.platform.tool_validate_and_decode(request.form["client_assertion"]))
            return self.platform.get_access_token(request.form.to_dict())

        @app.get("/frame")
        def frame():
            return render_template_string(
                '<iframe title="Tool" src="{{ url }}" width="700" height="400"></iframe>', url=request.args["url"]
            )

        @app.post("/picked")
        def picked():
            self.take_picked(request.form["JWT"])
            return f"Added to the course: {self.links[-1]['title']}"

        @app.get("/members")
        def members():
            methods = {"get_context_by_id": lambda this: Context("c-1", "", "")}
            methods["get_member_data_page"] = lambda this: {"content": list(self.people.values()), "has_next": False}
            result = (
                self._service(NamesRoleProvisioningService, request.base_url, **methods).handle_get_members().result
            )
            return self._paged(result["members"], lambda page: {**result, "members": page})

        @app.get("/items")
        def items():
            listed = [{"id": self._column(at), **link["lineItem"]} for at, link in enumerate(self.links)]
            listed = [each for at, each in enumerate(listed) if str(at) not in self.deleted]
            service = self._service(
                AssignmentsGradesService,
                request.base_url,
                find_lineitems=lambda this: {"content": listed, "has_next": False},
            )
            return self._paged(service.handle_get_lineitems().result["content"], list)

        @app.post("/<path:items>/<item>/scores")
        def score(items, item):
            if f"/{items}" != self.items_path or item in self.deleted:
                abort(404)

            def update(this, item, score):
                earlier = [
                    each["timestamp"] for at, each in self.scores if (at, each["userId"]) == (item, score["userId"])
                ]
                if score["userId"] in self.refused or score["timestamp"] <= max(earlier, default=""):
                    return UpdateScoreStatus.NOTAPPLIED
                self.scores.append((item, score))
                return UpdateScoreStatus.SUCCESS

            assert (request.args["type"], request.mimetype) == ("7", "application/vnd.ims.lis.v1.score+json")
            reply = self._service(
                AssignmentsGradesService, f"{self.url}/items", update_score=update
            ).handle_update_score(item)
            return {"result": reply.message}, reply.code

        @app.get("/configuration")
        def configuration():
            endpoints = {
                "authorization_endpoint": "auth",
                "token_endpoint": "token",
                "jwks_uri": "keys",
                "registration_endpoint": "register",
            }
            found = {name: f"{self.url}/{path}" for name, path in endpoints.items()}
            return found | {
                "issuer": request.args.get("issuer", self.url),
                "scopes_supported": [names.SCORE_SCOPE, names.ROSTER_SCOPE],
                **self.configured,
            }

        @app.post("/register")
        def register():
            assert request.authorization.token == "once"
            self.registered = request.json
            return {"client_id": "tool-1", names.TOOL_CONFIGURATION: {"deployment_id": "d-1"}}

        return app
