"""What a lab says of its last minutes. It is not trusted, so its shape and size are checked."""

from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from graders.messages import LabFault, say
from labapp.labs.interface import Lab

Name = Annotated[str, Field(max_length=253)]
Number = Annotated[float, Field(ge=0, le=1e18)]


class Pod(BaseModel):
    name: Name
    marks: list[tuple[Number, Name]] = Field(max_length=200)


class Traffic(BaseModel):
    buckets: list[tuple[Number, Name, bool, Number]] = Field(default_factory=list, max_length=2000)
    """When it begins, the version, whether its requests failed, and how many they are."""
    marks: list[tuple[Number, str]] = Field(default_factory=list, max_length=100)


class History(BaseModel):
    now: Number
    pods: list[Pod] = Field(max_length=20)
    nodes: dict[Name, Annotated[list[tuple[Number, Number, Number, Number]], Field(max_length=200)]] = Field(
        max_length=3
    )
    """Each row has the time, the disk's size, its free space, and the memory in use."""
    node_memory: Number
    thresholds: dict[Name, Name]
    traffic: Traffic

    @classmethod
    def of(cls, lab: Lab) -> "History":
        try:
            return cls.model_validate(lab.agent.ask("history"))
        except ValidationError as error:
            raise LabFault(say("The lab's answers make no sense. Reset it.")) from error

    def across(self, moment: float, seconds: float) -> float:
        """How far along an axis of the last `seconds` a moment lies, in percent."""
        return round(min(max(100 - 100 * (self.now - moment) / seconds, 0), 100), 2)
