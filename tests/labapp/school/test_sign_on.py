"""OpenID Connect, against a real provider."""

from dataclasses import replace

import pytest

from labapp.accounts.models import Role
from labapp.accounts.passwords import Passwords
from labapp.cohorts.members import Members
from labapp.settings import Settings
from labapp.sign_on import oidc
from labapp.sign_on.identities import Identities
from tests.labapp.classroom import agree, form_on, text_of, with_token
from tests.labapp.school.conftest import PUBLIC
from tests.peers.sign_on import OpenIdProvider
from tests.support import free_port, labapp_in_process

PASSWORD = "a long password"
pytestmark = [pytest.mark.real, pytest.mark.one_database]


@pytest.fixture(scope="module")
def provider(tmp_path_factory):
    started = OpenIdProvider(tmp_path_factory.mktemp("provider"), PUBLIC)
    yield started
    started.close()


@pytest.fixture
def school_env(provider):
    roles = {"LABAPP_OIDC_ROLE_CLAIM": "realm.roles", "LABAPP_OIDC_INSTRUCTOR_VALUES": "staff, admin"}
    return provider.env | roles | {"LABAPP_OIDC_DOMAINS": "example.test", "LABAPP_OIDC_NAME": "School ID"}


@pytest.fixture
def arrive(room, provider):
    def arrive(subject, email, client=None, onward="/account", **claims):
        provider.knows(subject, **{"email": email, "email_verified": True, "name": "Test One", **claims})
        client = client or room.client()
        back = provider.sign_in(client.get(f"/sign-on?onward={onward}").location, subject)
        return client, client.get(back, follow_redirects=True)

    return arrive


def with_password(room, user):
    room[Passwords].change(user, "", PASSWORD)
    return room.site.accounts.get(user.id)


def test_a_newcomer_gets_an_account_whose_role_follows_the_claim_and_is_never_admin(room, arrive):
    for roles, wanted in (([], Role.LEARNER), (["admin"], Role.INSTRUCTOR), (["student"], Role.LEARNER)):
        _, page = arrive("u1", "New@Example.test", realm={"roles": roles})
        user = room.site.accounts.with_email("new@example.test")
        assert (page.request.path, user.role, user.name, user.verified) == ("/account", wanted, "Test One", True)
    assert arrive("u1", "renamed@example.test", onward="//other.test")[1].request.path == "/"
    assert len(room[Identities].of(user)) == 1


def test_a_proved_address_opens_a_rosters_invitation(room, arrive):
    assert "Spring" in arrive("u1", room.ann.email, onward="/cohorts")[1].text
    assert room[Members].get(room.cohort.id, room.ann.id).user.claimed


@pytest.mark.parametrize(
    "claims",
    [{"email_verified": False}, {"email_verified": None}, {"email": "a@example.test.other.test"}, {"email": None}],
)
def test_an_address_that_is_unproved_or_of_another_domain_is_refused(room, arrive, claims):
    client, page = arrive("u1", **{"email": room.ann.email, **claims})
    assert ("Only a verified address at example.test" in page.text, client.get("/account").status_code) == (True, 401)


def test_an_account_in_use_is_linked_only_once_it_has_been_signed_in_to(room, arrive):
    ann = with_password(room, room.ann)
    client, page = arrive("u1", ann.email)
    assert ("Which account is yours?" in page.text, client.get("/account").status_code) == (True, 401)
    client.post("/sign-on/link", data={"shown": "guessed", "link": ""})
    assert room[Identities].of(ann) == []
    page = form_on(client.get("/sign-in?onward=/sign-on/link"), "Sign in")(client, email=ann.email, password=PASSWORD)
    assert "School ID" in text_of(form_on(page, "Link it to this account")(client))
    assert ann.email in arrive("u1", "renamed@example.test")[1].text

    client, page = arrive("u2", ann.email)
    page = form_on(page, "Use a new account")(client)
    assert (ann.email in page.text, "Spring" in client.get("/cohorts").text) == (False, False)
    assert "only way to sign in" in form_on(page, "Unlink")(client).text


def test_a_reply_works_once_and_only_in_the_browser_that_asked(room, provider):
    provider.knows("u1", email="new@example.test", email_verified=True)
    client, other = room.client(), room.client()
    back = provider.sign_in(client.get("/sign-on").location, "u1")
    cookie = client.get_cookie(name := room.site.flask.config["SESSION_COOKIE_NAME"]).value
    assert "not begun in this browser" in other.get(back).text
    assert client.get(back).location == "/"
    other.set_cookie(name, cookie)
    assert ("invalid_grant" in other.get(back).text, other.get("/account").status_code) == (True, 401)


def test_a_reply_must_name_its_issuer_if_the_provider_says_that_it_does(room, provider):
    provider.knows("u1", email="new@example.test", email_verified=True)
    back = provider.sign_in((client := room.client()).get("/sign-on").location, "u1")
    assert "did not sign you in: iss" in client.get(back.replace("&iss=", "&other=")).text


@pytest.mark.parametrize(("claims", "status"), [({"hd": "example.test"}, 200), ({}, 401)])
def test_a_personal_google_account_with_the_schools_address_is_refused(provider, arrive, monkeypatch, claims, status):
    monkeypatch.setattr(oidc, "GOOGLE", provider.url)
    assert arrive("u1", "new@example.test", **claims)[0].get("/account").status_code == status


def test_a_provider_that_is_away_is_logged_and_users_are_told_what_to_do(room, start_site, caplog):
    away = replace(room[Settings].sign_on, issuer=f"http://127.0.0.1:{free_port()}")
    room.site = start_site(public_url=PUBLIC, sign_on=away)
    for client, has_form in ((room.client(), True), (room.client(room.admin), False)):
        page = client.get("/sign-on").text
        assert ("Try again later" in page, 'type="password"' in page) == (True, has_form)
    assert ["no answer" in each.cause for each in caplog.records if each.msg == "Sign-on failed"] == [True, True]


def test_with_passwords_off_only_sign_on_and_the_operators_link_let_anyone_in(room, arrive, tmp_path):
    ann, admin, stranger = with_password(room, room.ann), room.client(room.admin), room.client()
    earlier = room.site.links.to_set_password(room.bob)
    question = form_on(admin.get("/integrations"), "Turn passwords off")(admin)
    assert "no other way in: 1." in question.text
    agree(admin, question)
    page = stranger.post("/sign-in", data={"email": ann.email, "password": PASSWORD})
    assert ("Sign in with School ID" in page.text, 'type="password"' in page.text, page.status_code) == (
        True,
        False,
        422,
    )
    for page in (
        stranger.get(earlier),
        admin.post(f"/people/{ann.id}/link"),
        admin.post(f"{room.url}/roster/{ann.id}/link"),
    ):
        assert "Passwords are turned off" in page.text
    assert 'type="password"' not in stranger.get("/join").text + admin.get("/account").text
    assert arrive("u1", room.bob.email)[1].request.path == "/account"

    (tmp_path / "server").mkdir(exist_ok=True)
    (tmp_path / "server/address").write_text(PUBLIC)
    assert "Passwords are turned off" in labapp_in_process("link", "--password", data_dir=tmp_path).stderr
    stranger.get(labapp_in_process("link", data_dir=tmp_path).stdout.strip())
    form_on(with_token(stranger).get("/integrations"), "Turn passwords on")(stranger)
    assert room[Passwords].verify(ann.email, PASSWORD).id == ann.id
