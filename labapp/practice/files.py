"""The workspace, for the editor and the answer fields. A save names the version that it replaces."""

from typing import Protocol

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from graders.cluster import FileError, Files
from graders.messages import Problem, say
from graders.text import decode
from labapp.accounts.access import allow, users
from labapp.labs.file_names import in_workspace
from labapp.runtime.host.workspace import ANY_VERSION, NO_FILE, version_of
from labapp.web.i18n import translated

from .lab_views import my_lab

blueprint = allow(users, during_exam=True)(Blueprint("files", __name__, url_prefix="/exercises/<name>"))


class Editable(Protocol):
    def read(self, name: str) -> bytes: ...

    def write(self, name: str, data: bytes, replacing: str) -> None: ...


def _files(name: str) -> Files:
    return my_lab(name).files


def contents(files: Editable, path: str) -> dict[str, str]:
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
    path = in_workspace(request.args["path"])
    return contents(_files(name), path) | ({} if path == request.args["path"] else {"path": path})


@blueprint.put("/file")
def save(name: str) -> ResponseReturnValue:
    return save_into(_files(name), in_workspace(request.args["path"]))


def save_into(files: Editable, path: str = "") -> ResponseReturnValue:
    path, body = path or request.args["path"], request.get_json()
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
        return {"message": translated(error.message), **contents(files, path)}, 409
    return {"version": version_of(data)}


@blueprint.delete("/terminals/<id:number>")
def close_terminal(name: str, number: int) -> ResponseReturnValue:
    my_lab(name).agent.ask("close-terminal", number=number)
    return {}
