"""Puts the site together: Flask for pages, Starlette for sockets, and the check of host and origin in front of both."""

import contextlib
import hashlib
from collections.abc import AsyncIterator
from datetime import timedelta
from pathlib import Path
from typing import Any, Self, cast

from a2wsgi import WSGIMiddleware
from flask import Flask
from flask.ctx import RequestContext
from flask_wtf.csrf import CSRFProtect
from jinja2 import FileSystemBytecodeCache, StrictUndefined
from jinja2.bccache import Bucket
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from graders.messages import Message
from labapp.web.forms import links_are_local

from .accounts import access
from .accounts import language as language_views
from .accounts import views as account_views
from .accounts.links import Links, password_link_works
from .accounts.models import User
from .accounts.passwords import Passwords
from .accounts.service import Accounts
from .accounts.tokens import Tokens
from .authoring import check_views, recording_views
from .authoring import views as authoring_views
from .authoring.drafts import Drafts
from .authoring.proving import Proving
from .authoring.recordings import Recordings
from .catalog import markup
from .catalog.catalog import Catalog
from .cohorts import views as cohort_views
from .cohorts.assignments import Assignments
from .cohorts.invitations import end_invitations, invitation_works
from .cohorts.mailing import CohortMail
from .courses import views as course_views
from .courses.history import Histories
from .db import Database
from .db.shared import session_key
from .exams import views as exam_views
from .exams.cohort_exams import CohortExams
from .exams.decisions import ExamDecisions
from .exams.exams import Exams
from .exams.worker import ExamWorker
from .helping import views as helping_views
from .helping.hands import Hands
from .helping.sockets import HelperAccess
from .integrations import views as integration_views
from .jobs.worker import Worker
from .labs.controller import LabController
from .labs.interface import Backend
from .labs.service import Labs
from .lti import views as lti_views
from .lti.courses import LmsCourses
from .lti.deep_linking import DeepLinking
from .lti.launches import Launches
from .lti.platforms import LAUNCH, LOGIN, Platforms
from .lti.roster import RosterSync
from .lti.scores import Scores
from .lti.services import Services
from .mail import views as mail_views
from .mail.account_mail import AccountMail
from .mail.outbox import Outbox, cancel_mailed_links
from .operating import views as operating_views
from .people import views as people_views
from .people.privacy import Privacy
from .people.search import People
from .practice import files as file_views
from .practice import lab_views, playground
from .practice import views as practice_views
from .practice.checking import Checking
from .practice.hints import Hints
from .practice.preview import views as preview_views
from .practice.preview.proxy import METHODS, PreviewProxy
from .practice.preview.tokens import PREFIX as PREVIEW
from .practice.preview.tokens import PreviewTokens
from .practice.rounds import Rounds
from .practice.sockets import TerminalAccess, TerminalSocket
from .practice.targets import LabTargets
from .preparing import views as preparing_views
from .preparing.preparations import Preparations
from .preparing.worker import PreparationWorker
from .quizzes import views as quiz_views
from .quizzes.attempts import QuizAttempts
from .quizzes.reviews import Reviews
from .settings import Settings
from .sign_on import views as sign_on_views
from .sign_on.id_tokens import IdTokens
from .sign_on.identities import Identities
from .sign_on.oidc import Provider
from .submissions.store import Submissions
from .web import i18n, pages
from .web.concurrency_limit import ConcurrencyLimitMiddleware
from .web.host_origin import HostOriginMiddleware
from .web.repeats import Repeats
from .web.services import provide

WEB = Path(__file__).with_name("web")
PAGE_THREADS = 32


class Site:
    def __init__(self, settings: Settings, db: Database, backend: Backend, catalog: Catalog) -> None:
        self._settings = settings
        self.worker, self.accounts, self.links, self.submissions = Worker(db), Accounts(db), Links(db), Submissions(db)
        self.labs = Labs(db, backend, settings, LabController(db, backend, settings, self.worker))
        self._targets, exams = (
            LabTargets(db, catalog, backend),
            Exams(db, catalog, self.labs, self.submissions, self.worker),
        )
        self._exam_worker, drafts = ExamWorker(db, exams, self.labs, self.submissions, self.worker), Drafts(db, catalog)
        preparations = Preparations(db, catalog, self.labs, self.worker)
        self._preparing = PreparationWorker(db, preparations, self.labs, self._targets, exams, self.worker)
        self._targets.confined_to, self.labs.controller.target_of = exams.only_target, self._preparing.target_of
        assignments = Assignments(db, catalog)
        catalog.cohorts_with, self._targets.met_in_exam = assignments.cohorts_with, exams.pool.met_in_exam
        self.accounts.end_links += [end_invitations, cancel_mailed_links]
        drafts.update_catalog()
        self._update_catalog = self.worker.before_each = (
            drafts.update_catalog if settings.replicas > 1 else lambda: None
        )

        self.flask = _flask(settings, db)
        self.flask.before_request(self._update_catalog)
        self.flask.jinja_env.globals["phrases"] = lambda name: catalog.phrasebook(name, i18n.language())
        provide(self.flask, settings, catalog, self.accounts, self.links, Passwords(db), Tokens(db))
        provide(self.flask, self.labs, self._targets, self.submissions, Hints(db), Reviews(db, catalog))
        provide(self.flask, QuizAttempts(db, self.submissions), ExamDecisions(db), preparations)
        provide(
            self.flask,
            Checking(db, self.labs, self.submissions, catalog, self._targets, self.worker),
            exams,
            CohortExams(db),
        )
        rounds = Rounds(db, self.labs, self._targets, self.submissions, assignments.is_assigned)
        provide(self.flask, rounds, exams.pool, Histories(db, catalog))
        self._preview_tokens = PreviewTokens(self.flask.config["SECRET_KEY"])
        provide(self.flask, self._preview_tokens, drafts, Proving(db, drafts, backend, settings, self.worker))
        provide(self.flask, recordings := Recordings(db, self.labs))
        self._targets.recording = recordings.target
        provide(self.flask, hands := Hands(db))
        self._helper_access = HelperAccess(hands, self._signed_in)
        self._connect_school(db, assignments)
        provide(self.flask, Privacy(db, self.labs), People(db), *cohort_views.services(db, catalog, self.submissions))

    def _connect_school(self, db: Database, assignments: Assignments) -> None:
        """Mail, sign-on and LTI. Each does nothing until it is configured."""
        settings, worker, tokens = self._settings, self.worker, IdTokens()
        outbox = Outbox(db, settings, worker, token_checks=[password_link_works, invitation_works])
        platforms = Platforms(db, settings.public_url)
        cohort_mail, services = CohortMail(db, outbox, worker), Services(platforms)
        scores, _ = Scores(db, services, worker), RosterSync(db, services, worker)
        provide(self.flask, outbox, cohort_mail, AccountMail(db, outbox, worker), Identities(db), platforms, scores)
        provide(
            self.flask, Launches(db, platforms, tokens), LmsCourses(db, assignments, worker), DeepLinking(db, platforms)
        )
        if settings.sign_on:
            provide(self.flask, Provider(settings.sign_on, settings.public_url, tokens))
        self.flask.jinja_env.globals.update(
            mail_on=outbox.on,
            sign_on_name=settings.sign_on and settings.sign_on.name,
            links_are_local=links_are_local,
            link_command="./lab link" if (Path(__file__).parents[1] / "lab").exists() else "labapp link",
            passwords_on=Passwords(db).are_on,
        )
        self._resumed = [outbox.resume, cohort_mail.resume, scores.resume]

    def start(self) -> Self:
        """Begin the background work, with whatever an earlier server left unfinished. `worker.stop` ends it."""
        self.labs.controller.resume()
        self._exam_worker.resume()
        self._preparing.resume()
        for resume in self._resumed:
            resume()
        self.worker.start(alone=self._settings.replicas == 1)
        return self

    def asgi(self, host: str) -> ASGIApp:
        terminal = TerminalSocket(self.labs, self._own_terminal)
        preview = PreviewProxy(self._preview_tokens, self.accounts, self.labs, self._signed_in, self._translated)
        routes = [
            Route(PREVIEW + "{token}/{path:path}", preview.serve, methods=METHODS),
            Route("/healthz", _health),
            WebSocketRoute("/exercises/{name}/terminals/{number:int}", terminal.serve),
            WebSocketRoute(
                "/cohorts/{cohort_id:int}/hands/{hand_id:int}/terminals/{number:int}",
                TerminalSocket(self.labs, self._helper_access).serve,
            ),
            WebSocketRoute("/{rest:path}", _no_such_socket),
            Mount(
                "/",
                ConcurrencyLimitMiddleware(cast(ASGIApp, WSGIMiddleware(cast(Any, self.flask), workers=PAGE_THREADS))),
            ),
        ]

        @contextlib.asynccontextmanager
        async def lifespan(app: Starlette) -> AsyncIterator[None]:
            yield
            self.worker.stop()

        return HostOriginMiddleware(
            Starlette(routes=routes, lifespan=lifespan), host, self._settings.public_url, (PREVIEW,), (LOGIN, LAUNCH)
        )

    def _as_flask_request(self, page: HTTPConnection) -> RequestContext:
        headers = {name: page.headers[name] for name in ("cookie", "accept-language") if name in page.headers}
        return self.flask.test_request_context(headers=headers)

    def _signed_in(self, page: HTTPConnection) -> User | None:
        with self._as_flask_request(page):
            return access.signed_in()

    def _translated(self, page: HTTPConnection, message: Message) -> str:
        with self._as_flask_request(page):
            i18n.choose_language()
            return i18n.translated(message)

    def _own_terminal(self, page: WebSocket) -> TerminalAccess | None:
        """Who is signed in, while the terminal's target is theirs to use."""
        user = self._signed_in(page)
        self._update_catalog()
        target = user and self._targets.get(user, page.path_params["name"])
        return TerminalAccess(user, page.path_params["name"]) if user and target and not target.closed else None


async def _health(request: Request) -> PlainTextResponse:
    return PlainTextResponse("ok\n")


async def _no_such_socket(page: WebSocket) -> None:
    await page.close()


class _CompiledTemplates(FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(OSError):  # a full disk must not cost a page
            super().dump_bytecode(bucket)


def _flask(settings: Settings, db: Database) -> Flask:
    app, key = Flask("labapp", root_path=str(WEB)), session_key(db, settings)
    app.config.update(
        SECRET_KEY=key,
        MAX_CONTENT_LENGTH=pages.MAX_REQUEST,
        MAX_FORM_MEMORY_SIZE=pages.MAX_REQUEST,
        PERMANENT_SESSION_LIFETIME=timedelta(days=90),
        # Cookies ignore ports, so two servers on one machine need two names.
        SESSION_COOKIE_NAME=f"labapp-{hashlib.sha256(key.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=settings.public_url.startswith("https://"),
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,  # a workbench stays open for hours
        WTF_CSRF_SSL_STRICT=False,  # HostOriginMiddleware checks Origin
    )
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.bytecode_cache = _CompiledTemplates(str(settings.data_path("templates")))
    app.jinja_env.filters.update(
        markdown=markup.block, inline=markup.inline, with_code=markup.with_code, code=markup.code
    )
    for part in (i18n, pages, Repeats(db), access):
        part.install(app)
    lti_views.install(app, CSRFProtect(app))
    learning = (course_views, practice_views, lab_views, file_views, playground, preview_views, quiz_views)
    authoring = (authoring_views, recording_views, check_views)
    for views in (account_views, language_views, people_views, operating_views, *learning, *authoring):
        app.register_blueprint(views.blueprint)
    for blueprint in (mail_views.blueprint, sign_on_views.blueprint, integration_views.blueprint):
        app.register_blueprint(blueprint)
    for blueprint in (helping_views.learners, helping_views.instructors):
        app.register_blueprint(blueprint)
    cohort_views.install(app)
    app.register_blueprint(preparing_views.blueprint)
    exam_views.install(app)
    return app
