"""Comparing and mixing sheets by field. Each score is a field, such as `characteristics.might`."""

from collections.abc import Iterable
from typing import Any

from tracker.model.sheet import Sheet


def differing(old: Sheet, new: Sheet) -> tuple[str, ...]:
    was, now = _by_path(old), _by_path(new)
    return tuple(path for path in was | now if was.get(path) != now.get(path))


def with_fields_of(sheet: Sheet, other: Sheet, paths: Iterable[str]) -> Sheet:
    theirs, changes = _by_path(other), dict[str, Any]()
    for path in paths:
        name, _, key = path.partition(".")
        if not key:
            changes[name] = getattr(other, name)
            continue
        scores = changes.setdefault(name, dict(getattr(sheet, name)))
        if path in theirs:
            scores[key] = theirs[path]
        else:
            scores.pop(key, None)
    return sheet.but(**changes)


def _by_path(sheet: Sheet) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in sheet:
        found |= {f"{name}.{key}": it for key, it in value.items()} if type(value) is dict else {name: value}
    return found
