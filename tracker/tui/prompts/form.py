"""A form for a sheet or a part of one: a row for each field, typed as text and checked as it is typed."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Any, Generic, NamedTuple, TypeVar

from tracker.engine.values import as_yes_or_no
from tracker.library.files import BadInput
from tracker.library.schema import build
from tracker.model.base import Frozen
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, line
from tracker.model.terms import CAPACITIES
from tracker.tui.desk import Desk
from tracker.tui.messages import problem
from tracker.tui.prompts.base import EDITOR, Following, Keys, Page, Rows, View
from tracker.tui.prompts.menu import Menu
from tracker.tui.prompts.typing import Typing

M = TypeVar("M", bound=Frozen)

_MOVES = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1, "enter": 1}
_LABEL = 14


class Field(NamedTuple):
    path: str
    """Its place in the model, such as `resource.name` or `tiers.0`."""
    hint: str = ""
    label: str = ""

    @property
    def title(self) -> str:
        return self.label or self.path.rpartition(".")[2].replace("_", " ")


class Children(NamedTuple):
    """A list inside the model, each item of which has a form of its own."""

    path: str
    noun: str
    name: Callable[[Any], str]
    form: Callable[[Any, Callable[[Any], Following], Any], "Form[Any]"]
    """From the item, what to do with it, and its owner as far as that is filled in."""


class Child(NamedTuple):
    of: Children
    nth: int | None
    """None for the row that adds one."""


class Door(NamedTuple):
    """A row that Enter follows."""

    label: str
    hint: str
    open: Callable[[Desk, Any], Following]
    """It is given the form."""


class Form(Typing, Generic[M]):
    row = 0
    warned = False
    more_keys: Keys = ()

    def __init__(
        self,
        title: str,
        model: type[M],
        start: M | None,
        layout: Sequence[Field | Children | Door],
        shown: Callable[[M], Iterable[Line]],
        then: Callable[[M], Following],
    ) -> None:
        self.title, self.model, self.layout, self.shown, self.then = title, model, layout, shown, then
        self.values = self.start = self._values_of(start) if start else {}
        self._arrive(0)

    def _values_of(self, model: M) -> dict[str, Any]:
        return dict(_flatten(model, {part.path for part in self.layout if isinstance(part, Children)}))

    def holding(self, model: M) -> "Form[M]":
        """With all of its rows filled in anew."""
        changed = copy(self)
        changed.values = self._values_of(model)
        changed._arrive(0)
        return changed

    def arrive_at(self, door: Door) -> None:
        self._arrive(self._rows().index(door))

    @property
    def erases(self) -> bool:
        return True

    @property
    def takes_paragraphs(self) -> bool:
        return isinstance(self._rows()[self.row], Field)

    def _rows(self) -> list[Field | Child | Door]:
        rows: list[Field | Child | Door] = []
        for part in self.layout:
            if isinstance(part, Children):
                rows += [Child(part, nth) for nth in (*range(len(self.values.get(part.path, ()))), None)]
            else:
                rows.append(part)
        return rows

    def current(self) -> dict[str, Any]:
        """The values, with the row being typed."""
        here = self._rows()[self.row]
        values = {**self.values, here.path: self.text} if isinstance(here, Field) else self.values
        return {path: value for path, value in values.items() if value}

    def _arrive(self, row: int) -> None:
        rows = self._rows()
        self.row = row % len(rows)
        here = rows[self.row]
        self.put(self.values.get(here.path, "") if isinstance(here, Field) else "")

    def click(self, index: int) -> None:
        self.values = self.current()
        self._arrive(min(index, len(self._rows()) - 1))

    def built(self) -> M:
        try:
            return build(self.model, _nest(self.current()))
        except BadInput as error:
            raise TrackerError(str(error)) from error

    def press(self, desk: Desk, key: str) -> Following:
        here, self.warned = self._rows()[self.row], False
        if key == "ctrl+s":
            return self._keep(desk)
        if isinstance(here, Door) and key == "enter":
            return here.open(desk, self)
        if isinstance(here, Child) and key == "enter":
            return self._open(here)
        if isinstance(here, Child) and key in ("delete", "ctrl+d") and here.nth is not None:
            return self._with(here, [])
        if key in _MOVES:
            self.values = self.current()
            self._arrive(self.row + _MOVES[key])
        elif isinstance(here, Field):
            self.edit(key)
        return self

    @property
    def unkept(self) -> bool:
        return self.current() != self.start or super().unkept

    def _keep(self, desk: Desk) -> Following:
        """The form stays, or can be returned to, until what it holds is safe."""
        following = self.then(self.built())
        if isinstance(following, Command):
            desk.preview(following)
        elif isinstance(following, Menu):
            following.back = self
        return following

    def _open(self, child: Child) -> "Form[Any]":
        item = None if child.nth is None else self.values[child.of.path][child.nth]
        try:
            owner = self.built()
        except TrackerError:
            owner = None
        form = child.of.form(item, lambda changed: self._with(child, [changed]), owner)
        form.back = self
        return form

    def _with(self, child: Child, replacement: list[Any]) -> "Form[M]":
        items = list(self.values.get(child.of.path, ()))
        at = len(items) if child.nth is None else child.nth
        items[at : at + 1] = replacement
        changed = copy(self)
        changed.values = {**self.values, child.of.path: tuple(items)}
        return changed

    def cancel(self, desk: Desk) -> Following:
        if self.current() == self.start or self.warned:
            return self.back
        self.warned = True
        desk.complain("These changes are not kept yet. ctrl+s keeps them; Escape again drops them.")
        return self

    def view(self, desk: Desk) -> View:
        rows = self._rows()
        here = rows[self.row]
        try:
            card = list(self.shown(self.built()))
        except TrackerError as error:
            card = [problem(str(error))]

        def row(index: int, width: int) -> Line:
            each = rows[index]
            if isinstance(each, Field):
                value = self.typed(width - _LABEL) if index == self.row else self.values.get(each.path, "")
                return line(dim(f"{each.title:<{_LABEL}}"), value)
            if isinstance(each, Door):
                return line(Span(each.label, "accent"))
            if each.nth is None:
                return line(Span(f"+ new {each.of.noun}", "accent"))
            return line(
                dim(f"{each.of.noun:<{_LABEL}}"),
                Span(each.of.name(self.values[each.of.path][each.nth]), "strong"),
            )

        own = (
            [("enter", "open"), ("ctrl+d", "remove")]
            if isinstance(here, Child)
            else [(EDITOR, "edit at length")]
        )
        hint = line(Span(f"{here.title}: ", "strong"), dim(here.hint)) if isinstance(here, Field) else ()
        if isinstance(here, Door):
            own, hint = [("enter", "open")], line(dim(here.hint))
        return View(
            hint or line(" "),
            (("↑ ↓", "move"), *own, ("ctrl+s", "keep"), *self.more_keys, ("esc", "cancel")),
            card=Page(line(Span("As it is understood", "accent")), filter(None, card)),
            rows=Rows(line(Span(self.title, "accent")), len(rows), self.row, row),
        )


def _flatten(model: Frozen, lists: set[str], prefix: str = "") -> Iterable[tuple[str, Any]]:
    """Each value that is not a default, as text under its path. The items of `lists` stay models."""
    for name, field in type(model).model_fields.items():
        path, value = prefix + name, getattr(model, name)
        if value == field.get_default(call_default_factory=True):
            continue
        if path in lists:
            yield path, value
        elif isinstance(value, Frozen):
            yield from dict(_flatten(value, lists, f"{path}.")).items() or [(f"{path}.name", name)]
        elif name == "characteristics":
            yield from ((f"{path}.{key}", str(each)) for key, each in value.items())
        elif name == "capacities" and len(value) == len(CAPACITIES):
            yield path, " ".join(f"d{value[key]}" for key in CAPACITIES)
        elif name == "capacities":
            yield path, ", ".join(f"{key} d{each}" for key, each in value.items())
        elif name == "tiers":
            yield from ((f"{path}.{nth}", each) for nth, each in enumerate(value))
        elif isinstance(value, dict):
            yield path, ", ".join(f"{key} {each}" for key, each in value.items())
        elif isinstance(value, tuple):
            yield path, ("; " if name == "tests" else ", ").join(value)
        else:
            yield path, as_yes_or_no(value) if isinstance(value, bool) else str(value)


def _nest(values: dict[str, Any]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for path, value in values.items():
        outer, _, name = path.rpartition(".")
        if name in ("immunities", "weaknesses"):
            value = {
                kind: amount
                for kind, _, amount in (it.strip().partition(" ") for it in value.split(",") if it.strip())
            }
        elif name == "tests":  # one may hold commas
            value = [each.strip() for each in value.split(";") if each.strip()]
        elif name == "test_or":
            value = [each.strip() for each in value.split(",")]
        (nested.setdefault(outer, {}) if outer else nested)[name] = (
            value.strip() if isinstance(value, str) else value
        )
    if "tiers" in nested:
        nested["tiers"] = [nested["tiers"].get(str(nth), "") for nth in range(3)]
    return nested
