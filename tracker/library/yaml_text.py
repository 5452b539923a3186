"""YAML whose scalars stay text, so that a hero may be named No or 007. The schema types them."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any

import yaml

from tracker.library.files import BadInput
from tracker.model import limits
from tracker.model.words import typed

_NULLS = ("null", "Null", "NULL", "~")
_NAMING_FIELDS = ("name", "from", "captain", "group")
# Straight-quoted values are matched too, so that the curly quotes inside them are left alone.
_QUOTED_VALUE = (
    r"""(?m)(?<=[:-] )(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\n]|'')*+'|“([^“”\n]*+)”(?= *+(?:$|[,}\]#])))"""
)


class Fields(dict[str, Any]):
    """A mapping that remembers the line of each key."""

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}
        self.written: dict[str, str] = {}
        """Each key as it was spelt."""
        self.unquoted: set[str] = set()
        """The keys whose values may have swallowed the next field, for want of a comma or a space."""


class Items(list[Any]):
    """A list that remembers the line of each item."""

    def __init__(self) -> None:
        self.lines: dict[int, int] = {}


def load(text: str, stored: bool = False) -> Any:
    """Fields, Items and text. Keys are in lower case, and a field left blank is None.

    A `stored` file may be one that we wrote, where a value on a line of its own can hold anything."""
    # Pasted from a page or a chat, YAML brings no-break spaces and a code fence along.
    text = re.sub(r"(?m)^```\w*$", "", text.replace("\xa0", " "))
    if "“" in text:
        text = re.sub(_QUOTED_VALUE, _straighten, text)
    try:
        return _Reader(text, stored).document()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "simple key" in (error.context or "") else error.problem_mark
        advice = _advice(text.split("\n")[mark.line :][:1] if mark else [])
        raise BadInput(
            f"this is not valid YAML ({error.problem}). {advice}", mark.line + 1 if mark else None
        ) from error
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise BadInput("there is a control character here. Remove it.", line) from error


def _advice(lines: list[str]) -> str:
    line = "".join(lines)[: limits.TEXT_LENGTH]
    if tight := re.match(r"[ -]*+(\w+:)\S", line):
        return f'Put a space after "{tight[1]}".'
    if joined := re.search(r"[{,] *+\w+: [^,:{}]*? (\w+:) ", line):
        return f'Put a comma before "{joined[1]}", or quotes round text that holds a colon.'
    return "Indent with spaces, and put quotes round text that holds a colon, a bracket or a brace."


def _straighten(match: re.Match[str]) -> str:
    return match[0] if match[1] is None else "'" + match[1].replace("'", "''") + "'"


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Reader:
    def __init__(self, text: str, stored: bool) -> None:
        self._stored = stored
        self._next: Any = yaml.CBaseLoader(text).get_event
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self._lines = text.split("\n")

    def document(self) -> Any:
        self._next()
        found = None
        while isinstance(start := self._next(), yaml.DocumentStartEvent):
            value = self._value(self._next(), 0)
            if found is not None and value is not None:
                raise BadInput('a second document starts here. Remove the "---".', _line(start))
            found = value if found is None else found
            self._next()
        return found

    def _value(self, event: Any, depth: int) -> Any:
        before = self._values
        self._values += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise BadInput(f"*{event.anchor} has no &{event.anchor} above it.", _line(event))
            value, size = self._anchors[event.anchor]
            self._values += size
        elif depth >= limits.NESTING:
            raise BadInput(f"this is nested more than {limits.NESTING} deep.", _line(event))
        elif isinstance(event, yaml.MappingStartEvent):
            value = self._fields(depth + 1, bool(event.flow_style))
        else:
            value = self._items(depth + 1)
        if self._values > limits.YAML_VALUES:
            raise BadInput(f"there are over {limits.YAML_VALUES:,} values, counting aliases.", _line(event))
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _items(self, depth: int) -> Items:
        items = Items()
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            if (value := self._value(event, depth)) is not None:
                items.lines[len(items)] = _line(event)
                items.append(value)
        return items

    def _fields(self, depth: int, in_braces: bool) -> Fields:
        fields = Fields()
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            written, line = self._value(event, depth), _line(event)
            if not isinstance(written, str):
                raise BadInput("a field's name is missing here.", line)
            key = "_".join(typed(written).lower().replace("-", " ").split())
            if key in fields.lines:
                raise BadInput(f'"{written}" is given twice, first on line {fields.lines[key]}.', line)
            fields.lines[key], fields.written[key] = line, written
            event = self._next()
            value = self._value(event, depth)
            if key in ("tiers", "notes") and isinstance(value, Items):
                value[:] = map(_tier_text, value)
            bare = isinstance(event, yaml.ScalarEvent) and value is not None and not event.style
            fields[key] = self._bare_value(key, event) if bare else value
            if bare and (in_braces or event.end_mark.line > event.start_mark.line or not self._stored):
                fields.unquoted.add(key)
        if "<<" in fields:
            _merge(fields, fields.pop("<<"))
        return fields

    def _bare_value(self, key: str, event: Any) -> str | None:
        if key not in _NAMING_FIELDS:
            return None if event.value in _NULLS else str(event.value)
        # To YAML the number in "Guard #2" is a comment. To whoever typed it, it is not.
        line, column = event.end_mark.line, event.end_mark.column
        number = re.match(r" #\d+ *$", "".join(self._lines[line : line + 1])[column:])
        return str(event.value) + (number[0] if number else "")


def _tier_text(tier: Any) -> Any:
    """To YAML, `- 17+: 7 damage` is a mapping and `- -` a list. To whoever pasted them, they are text."""
    if isinstance(tier, Items) and len(tier) <= 1:
        return _tier_text(tier[0]) if tier else "-"
    if isinstance(tier, Fields) and len(tier) == len(tier.written) == 1:
        [(key, value)] = tier.items()
        return tier if isinstance(value, Fields | Items) else f"{tier.written[key]}: {value or ''}"
    return tier


def _merge(fields: Fields, merged: Any) -> None:
    for source in merged if isinstance(merged, list) else [merged]:
        if not isinstance(source, Fields):
            raise BadInput("<< takes an alias of some fields, such as *guard.", fields.lines["<<"])
        for key, value in source.items():
            fields.setdefault(key, value)
            fields.lines.setdefault(key, source.lines[key])


def dump(data: dict[str, Any]) -> str:
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add(data, events)
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return str(yaml.emit(events, Dumper=yaml.CSafeDumper, allow_unicode=True, width=-1))


def _add(value: Any, events: list[yaml.Event]) -> None:
    if isinstance(value, dict):
        events.append(yaml.MappingStartEvent(None, None, True, flow_style=_fits_a_line(value.values())))
        for key, part in value.items():
            _add(key, events)
            _add(part, events)
        events.append(yaml.MappingEndEvent())
    elif isinstance(value, list | tuple):
        events.append(yaml.SequenceStartEvent(None, None, True, flow_style=_fits_a_line(value)))
        for item in value:
            _add(item, events)
        events.append(yaml.SequenceEndEvent())
    else:
        events.append(_scalar(str(value).lower() if isinstance(value, bool) else str(value)))


@lru_cache(maxsize=1024)
def _scalar(text: str) -> yaml.ScalarEvent:
    """Most are a field's name, or a small number."""
    bare = bool(text) and text not in _NULLS and "“" not in text and not re.search(r"\w:\S", text)
    return yaml.ScalarEvent(None, None, (bare, True), text)


def _fits_a_line(values: Collection[Any]) -> bool:
    return len(values) <= 6 and all(
        isinstance(value, int) or (isinstance(value, str) and value.isalnum()) for value in values
    )
