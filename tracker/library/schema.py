"""Between written fields and models: typing them with errors that name the line, and writing them back."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar

from pydantic import ValidationError

from tracker.library.files import BadInput
from tracker.library.yaml_text import Fields, Items
from tracker.model.ability import Ability, Spend
from tracker.model.base import Frozen
from tracker.model.causes import cause
from tracker.model.encounter import Recruit, Rulings
from tracker.model.rule import Condition, Rule
from tracker.model.sheet import Resource, Sheet, Trigger
from tracker.model.words import suggest

M = TypeVar("M", bound=Frozen)

HEALTH_WORDS = ("health", "stamina", "life")
SOURCES = ("paste", "from")
"""What an ability may have in place of its fields."""
_PARTS: dict[str, type[Frozen]] = {
    "abilities": Ability,
    "spend": Spend,
    "resource": Resource,
    "triggers": Trigger,
    "rulings": Rulings,
    "rules": Rule,
    "conditions": Condition,
}


def refuse_unknown(fields: dict[str, Any], known: Iterable[str]) -> None:
    known = list(known)
    for key, value in fields.items():
        if key not in known:
            if (field := key.partition(":")[0]) in known:
                raise BadInput(f'put a space after "{field}:".', line_of(fields, [key]))
            advice = suggest(key, known) if value is not None or "_" not in key else ""
            advice = advice or (
                " Inside braces, put quotes round text with a comma." if value is None else ""
            )
            raise BadInput(f'there is no field "{key}".{advice}', line_of(fields, [key]))
    if isinstance(fields, Fields):
        _refuse_swallowed(fields, known)


def _refuse_swallowed(fields: Fields, known: list[str]) -> None:
    """To YAML, `{name: Zoë health:30}` is only a long name."""
    for key in sorted(fields.unquoted & fields.keys(), key=fields.lines.__getitem__):
        for word in re.findall(r"[\s,;](\w++) ?:(?=\S)", fields[key] or ""):
            if word.lower() in known:
                raise BadInput(
                    f'"{word}:" has become part of {key}. Put a space after its colon, and a comma before it '
                    f"or, outside braces, line it up under {key}. If it belongs there, use quotes.",
                    fields.lines[key],
                )


def line_of(data: Any, path: Iterable[str | int]) -> int | None:
    """The line of the last step along the path that was written down."""
    line = min(data.lines.values(), default=None) if isinstance(data, Fields) else None
    for step in path:
        if not isinstance(data, Fields | Items) or step not in data.lines:
            break
        line, data = data.lines[step], data[step]  # type: ignore[index]
    return line


def stated(fields: dict[str, Any], model: type[Frozen], also: Iterable[str] = ()) -> dict[str, Any]:
    """The fields that have a value, all the way down, provided that the model knows every one."""
    refuse_unknown(fields, [*(field.alias or name for name, field in model.model_fields.items()), *also])
    return {key: _stated_part(value, _PARTS.get(key)) for key, value in fields.items() if value is not None}


def _stated_part(value: Any, model: type[Frozen] | None) -> Any:
    if isinstance(value, list) and model:
        return [_stated_part(item, model) for item in value]
    also = SOURCES if model is Ability else ()
    return stated(value, model, also) if isinstance(value, dict) and model else value


def build(model: type[M], values: dict[str, Any], written: Any = None) -> M:
    """The model with these values. `written` is where they came from, for the line of an error."""
    try:
        return model.model_validate(values)
    except ValidationError as invalid:
        raise BadInput(cause(invalid), line_of(written, invalid.errors()[0]["loc"])) from invalid


def sheet_fields(sheet: Sheet) -> dict[str, Any]:
    """A sheet as a person would write it, without what goes without saying."""
    fields = sheet.model_dump(exclude_defaults=True)
    if sheet.capacities:
        fields["capacities"] = {capacity: f"d{faces}" for capacity, faces in sheet.capacities.items()}
    return fields


def recruit_fields(recruit: Recruit) -> dict[str, Any]:
    place = recruit.model_dump(exclude_defaults=True, exclude={"sheet", "side"})
    return {"name": recruit.sheet.name, **place, **sheet_fields(recruit.sheet)}
