"""The operator's accounts at registries, from the file that `LABAPP_PULL_THROUGH_CREDENTIALS` names."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from graders import documents
from graders.content.errors import BadContent
from graders.content.exercise import read_text
from graders.messages import LabFault
from graders.text import BadFile
from labapp.runtime.protocol.registry import name_of
from labapp.settings import Settings


class Account(BaseModel):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    registry: str
    username: str
    password: str
    repositories: Annotated[list[str], Field(min_length=1)]
    """Names, in which * stands for anything."""
    token_service: Annotated[str, Field(pattern=r"^(https?://[^/]+)?$")] = ""
    """Its scheme and host, where that is not the registry itself."""


def read(settings: Settings) -> list[dict[str, Any]]:
    """No message quotes the file, as learners may see it."""
    if (path := settings.pull_through_credentials) is None:
        return []
    about = "The file in LABAPP_PULL_THROUGH_CREDENTIALS"
    try:
        listed = [document.data for document in documents.read(read_text(path), path.name)]
        accounts = TypeAdapter(list[Account]).validate_python(listed[0] if len(listed) == 1 else None)
    except BadContent as error:
        raise LabFault(f"{about} is missing, too large or not text.") from error
    except BadFile as error:
        raise LabFault(f"{about} is not valid YAML at line {error.line}.") from error
    except ValidationError as error:
        place, cause = error.errors()[0]["loc"], error.errors()[0]["msg"]
        where = f"Account {int(place[0]) + 1}, {'.'.join(map(str, place[1:]))}" if place else "The whole file"
        raise LabFault(f"{about} is not a list of accounts. {where}: {cause}.") from error
    for account in accounts:
        if account.registry not in map(name_of, settings.pull_through):
            raise LabFault(f"{about} has an account at {account.registry}, which is not in LABAPP_PULL_THROUGH.")
    return [account.model_dump() for account in accounts]
