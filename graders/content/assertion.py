"""The part of the exercise format that selects values and tests them."""

import re
from functools import lru_cache
from typing import Annotated, Literal, Self

import jsonpath
from pydantic import AfterValidator, Field, JsonValue, model_validator

from graders.meaning import DURATION, quantity

from . import templates
from .errors import Model
from .fields import Pattern, shaped

VALUE_TESTS = (
    *("equals", "one_of", "quantity", "duration", "at_least", "at_most"),
    *("matches", "contains", "image", "selects"),
)


NESTED_TESTS = ("all_of", "any_of", "not_")


compile_path = lru_cache(4096)(jsonpath.JSONPathEnvironment(strict=True).compile)


def _path(text: str) -> str:
    try:
        compile_path(text)
    except jsonpath.JSONPathError as error:
        raise ValueError(f"this is not a JSONPath: {str(error).splitlines()[0]}") from error
    return text


def _amount(value: JsonValue) -> JsonValue:
    if quantity(value) is None:
        raise ValueError(f'"{value}" is not a number or a quantity such as 500m or 256Mi')
    return value


def _formula(text: str) -> str:
    templates.check_syntax(text)
    return text


Amount = Annotated[JsonValue, AfterValidator(_amount)]
JsonPath = Annotated[str, AfterValidator(_path)]


class Assertion(Model):
    """Selects values and tests them. Every test given must hold."""

    path: JsonPath = "$"
    """A JSONPath (RFC 9535). Selecting nothing fails, unless `present` or `count` expects that."""
    match: Literal["all", "any"] | None = None
    """How many of the selected values must pass. Required when the path has `*` or `..`."""
    default: JsonValue = None
    """The value to test if the path selects nothing."""
    read_as: Literal["json", "lines", "jwt"] | None = None
    """Tests what the selected text holds: JSON, its lines that are not blank, or a token's claims."""
    formula: Annotated[str, AfterValidator(_formula)] | None = None
    """An expression over the selected mapping's fields. Its result is tested in place of the mapping."""
    present: bool | None = None
    """Whether the path must select something, or nothing."""
    count: int | None = Field(None, ge=0)
    """How many values the path must select."""
    equals: JsonValue = None
    """The same value. `80` equals `"80"`, and lists may be in any order."""
    in_order: bool = False
    """Makes `equals` and `one_of` mind the order of lists."""
    one_of: list[JsonValue] | None = Field(None, min_length=1)
    """Equal to one of these."""
    quantity: Amount = None
    """The same amount: `0.5` is `500m`."""
    duration: Annotated[str, shaped(DURATION, "a duration such as 90s or 1m30s")] | None = None
    """The same length of time: `90s` is `1m30s`."""
    at_least: Amount = None
    """A number or quantity no smaller than this."""
    at_most: Amount = None
    """A number or quantity no larger than this."""
    matches: Pattern | None = None
    """Text in which this regular expression (RE2) is found."""
    contains: JsonValue = None
    """Text that includes this, a list that includes these, or a mapping with at least these fields."""
    image: str | None = None
    """This image, however it is spelt. With no tag, any tag."""
    selects: dict[str, str] | None = None
    """A label selector that selects a pod with these labels."""
    all_of: list["Assertion"] = Field(default_factory=list)
    """Further assertions on the selected value, which is their `$`."""
    any_of: list["Assertion"] = Field(default_factory=list)
    """Alternatives, of which one must hold."""
    not_: "Assertion | None" = Field(None, alias="not")
    """An assertion that must not hold."""
    message: str | None = None
    """What to say on failure. `{found}` stands for the value, or a sample's share. Without it, the value follows."""
    reveal: bool = True
    """Whether the usual words may name the wanted value. For an `answer` they never do."""

    def tests(self) -> list[str]:
        return [name for name in VALUE_TESTS if name in self.model_fields_set]

    def asserts(self) -> bool:
        return bool(self.model_fields_set & {*VALUE_TESTS, *NESTED_TESTS, "path", "present", "count"})

    def paths(self) -> list[str]:
        """Its own, and those of the assertions inside it."""
        inner = (*self.all_of, *self.any_of, *filter(None, [self.not_]))
        return [self.path, *(path for each in inner for path in each.paths())]

    @model_validator(mode="after")
    def _outright(self) -> Self:
        unquoted = re.sub(r"'[^']*'|\"[^\"]*\"", "", self.path)
        tests_values = self.model_fields_set & {*VALUE_TESTS, *NESTED_TESTS}
        if tests_values and self.match is None and ("*" in unquoted or ".." in unquoted):
            raise ValueError('this path can select several values, so say "match: all" or "match: any"')
        if (self.formula or self.read_as) and not tests_values:
            raise ValueError(f"{'a formula' if self.formula else 'read_as'} needs a test, such as equals or at_least")
        if not all(inner.asserts() for inner in (*self.all_of, *self.any_of, *filter(None, [self.not_]))):
            raise ValueError("an assertion under all_of, any_of or not tests nothing")
        if empty := [name for name in self.tests() if name != "equals" and getattr(self, name) is None]:
            raise ValueError(f"{empty[0]} has no value")
        return self
