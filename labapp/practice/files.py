"""The workspace, for the editor and the answer fields. A save names the version that it replaces."""

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from graders.cluster import FileError, Files
from graders.messages import Problem, say
from graders.text import decode
from labapp.accounts.views import me
from labapp.labs.workspace import ANY_VERSION, NO_FILE, version_of
from labapp.web.i18n import translated
from labapp.web.services import service

from .labs import Labs

blueprint = Blueprint("files", __name__, url_prefix="/exercises/<name>")


def _files(name: str) -> Files:
    return service(Labs).use(me(), name).files


def _contents(files: Files, path: str) -> dict[str, str]:
    try:
        data = files.read(path)
    except FileError as error:
        if error.reason != "missing":
            raise
        return {"text": "", "version": NO_FILE}
    return {"text": decode(data, path), "version": version_of(data)}


@blueprint.get("/files")
def names(name: str) -> ResponseReturnValue:
    return {"names": _files(name).names()}


@blueprint.get("/file")
def read(name: str) -> ResponseReturnValue:
    return _contents(_files(name), request.args["path"])


@blueprint.put("/file")
def save(name: str) -> ResponseReturnValue:
    files, path, body = _files(name), request.args["path"], request.get_json()
    text, version = (body.get(key) if isinstance(body, dict) else None for key in ("text", "version"))
    if not (isinstance(text, str) and isinstance(version, str)) or version == ANY_VERSION:
        abort(400)
    try:
        data = text.encode()
    except UnicodeEncodeError as error:
        raise Problem(say("{name} has a broken character in it, and was not saved.", name=path)) from error
    try:
        files.write(path, data, replacing=version)
    except FileError as error:
        if error.reason != "changed":
            raise
        return {"message": translated(error.message), **_contents(files, path)}, 409
    return {"version": version_of(data)}


@blueprint.delete("/terminals/<int:number>")
def close_terminal(name: str, number: int) -> ResponseReturnValue:
    service(Labs).use(me(), name).agent.ask("close-terminal", number=number)
    return {}
