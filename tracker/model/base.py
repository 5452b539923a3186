"""The base of every model, and field types that take values as people type them."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo

from tracker.model import limits
from tracker.model.terms import DIE_SIZES
from tracker.model.words import clean, typed


class Frozen(BaseModel):
    # To keep start-up short, a schema is built when it is first used, and fields' names go unchecked.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, protected_namespaces=())

    def but(self, **changes: Any) -> Self:
        """A changed copy. It is not validated.

        This is `model_copy(update=changes)` in a third of the time, for every event makes several.
        """
        twin, put = object.__new__(type(self)), object.__setattr__
        put(twin, "__dict__", self.__dict__ | changes)
        put(twin, "__pydantic_fields_set__", self.__pydantic_fields_set__.union(changes))
        put(twin, "__pydantic_extra__", None)
        put(twin, "__pydantic_private__", None)
        return twin


def is_stored(info: ValidationInfo) -> bool:
    """Whether a sheet comes from a save, which alone gives one as JSON text. Files are parsed first."""
    return info.mode == "json"


def _name(text: str) -> str:
    name = clean(text)
    if not name:
        raise ValueError("a name cannot be empty")
    if len(name) > limits.NAME_LENGTH:
        raise ValueError(f"a name has at most {limits.NAME_LENGTH} characters")
    return name


def _lower(value: object) -> object:
    return typed(value).lower() if isinstance(value, str) else value


def _whole(value: object) -> object:
    if isinstance(value, str) and re.search(r"\.\d{3}", value):
        raise ValueError(f'write "{value}" as a whole number, without the point')
    return _lower(value)


def _split(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


def faces(die: object) -> int:
    """The size of a capacity die written as `d8`, `1D8` or `8`."""
    match = re.fullmatch(r"(?:1?d)?(\d{1,2})", str(_lower(die)))
    if not match or int(match[1]) not in DIE_SIZES:
        raise ValueError(f'"{die}" is not d4, d6, d8, d10 or d12')
    return int(match[1])


AnyCase = BeforeValidator(_lower)
OrWithCommas = BeforeValidator(_split)
Name = Annotated[str, AfterValidator(_name)]
Text = Annotated[str, Field(max_length=limits.TEXT_LENGTH), AfterValidator(clean)]
Number = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER), BeforeValidator(_whole)]
Count = Annotated[int, Field(ge=0, le=limits.NUMBER), BeforeValidator(_whole)]
Positive = Annotated[int, Field(ge=1, le=limits.NUMBER), BeforeValidator(_whole)]
Faces = Annotated[int, BeforeValidator(faces)]
