"""How a view finds the services of its app."""

from typing import TypeVar

from flask import Flask, current_app

S = TypeVar("S")


def provide(app: Flask, *services: object) -> None:
    app.extensions.setdefault("services", {}).update({type(each): each for each in services})


def service(kind: type[S]) -> S:
    found: S = current_app.extensions["services"][kind]
    return found
