"""Choosing a condition, a duration and a potency, one key each."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import zip_longest
from typing import Literal

from tracker.engine.display import in_play
from tracker.engine.rules.book import built_in, conditions
from tracker.model.commands import Impose
from tracker.model.effect_parts import DURATION_WORDS
from tracker.model.effect_text import reminders
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, line
from tracker.model.rule import Condition
from tracker.model.terms import CHARACTERISTIC_BY_LETTER, Until
from tracker.rulesets import rules_of, situation
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Page, View
from tracker.tui.prompts.menu import Menu, Option, initials
from tracker.tui.prompts.typing import Ask
from tracker.views.cells import fit, width_of

Duration = Until | Literal["focus"] | None

DURATION_KEYS: dict[str, tuple[Duration, str]] = {
    "e": ("eot", "end of turn"),
    "s": ("save", "save ends"),
    "f": ("focus", "held by a Focus"),
    "n": (None, "none"),
    "t": ("start", "start of its next turn"),
    "x": ("next", "end of its next turn"),
    "o": ("source", "start of the source's turn"),
    "u": ("user-next", "end of the source's next turn"),
    "r": ("round", "end of the round"),
    "w": ("two-rounds", "end of the next round"),
    "c": ("encounter", "end of the encounter"),
}


def _known(desk: Desk) -> dict[str, Condition]:
    """The game's, the save's, those of whoever is acting, and the library's."""
    found = conditions(situation(desk.state))
    if actor := desk.state.get(desk.state.active):
        found |= {it.name: it for it in actor.sheet.conditions}
    with suppress(TrackerError):  # a broken library must not keep the GM from the rest
        found |= {it.name: it for it in desk.library.conditions() if it.name not in found}
    return found


def condition_keys(desk: Desk) -> dict[str, str]:
    """The game's conditions keep their keys, even where the GM has rewritten one."""
    known = _known(desk)
    fixed: dict[str, str] = {}
    for condition in (*built_in(rules_of(desk.state)).values(), *known.values()):
        if condition.key.isalnum() and condition.name not in fixed.values():
            fixed.setdefault(condition.key, condition.name)
    return dict(sorted(initials(known, fixed).items()))


class _Conditions(Menu):
    """In two columns, so that all show on a small screen."""

    def view(self, desk: Desk) -> View:
        cells = [line(Span(f"{it.key} ", "key"), it.label) for it in self.options]
        left, right = cells[: (len(cells) + 1) // 2], cells[(len(cells) + 1) // 2 :]
        column = max(map(width_of, left)) + 1
        rows = [line(fit(first, column), second) for first, second in zip_longest(left, right)]
        keys = (("a-z", "choose"), ("/", "any other"), ("esc", "cancel"))
        return super().view(desk)._replace(keys=keys, card=Page(line(Span(self.title, "accent")), rows))


def condition_menu(desk: Desk, lead: str, then: Callable[[str], Following]) -> Menu:
    options = [Option(key, name, partial(then, name)) for key, name in condition_keys(desk).items()]
    other = Option(
        "/",
        "type any other",
        lambda: Ask("Condition", lambda name: then(Impose(name=name, targets=()).name.lower())),
    )
    return _Conditions("Condition", [*options, other], lead)


def duration_menu(
    desk: Desk, lead: str, then: Callable[[Duration], Following], enter: Callable[[], Following]
) -> Menu:
    options = [
        Option(key, label, partial(then, span))
        for key, (span, label) in DURATION_KEYS.items()
        if span != "focus" or in_play(rules_of(desk.state), "focus")
    ]
    return Menu("Until", [*options, Option("enter", "none, and apply", enter)], lead)


def potency_menu(desk: Desk, lead: str, then: Callable[[str], Following]) -> Menu:
    """Leads to the effect text of a potency and its condition, such as `A < 1 prone`."""

    def condition(potency: str) -> Following:
        return condition_menu(desk, f"{lead} {potency}".strip(), lambda name: then(f"{potency} {name}"))

    def value(begun: str) -> Following:
        options = [
            Option(str(digit), f"{begun}{digit}", partial(condition, f"{begun}{digit}"))
            for digit in range(10)
        ]
        negative = [] if begun.endswith("-") else [Option("-", "below zero", partial(value, f"{begun}-"))]
        return Menu("Less than", [*options, *negative], f"{lead} {begun}".strip())

    letters = CHARACTERISTIC_BY_LETTER.items()
    return Menu(
        "Characteristic",
        [Option(k, name.title(), partial(value, f"{k.upper()} < ")) for k, name in letters],
        lead,
    )


def with_duration(text: str, span: Duration) -> str:
    """A name of several words is a status only before a duration, and none ends with the encounter anyway."""
    if span is None or span == "focus":
        return f"{text} (encounter)" if reminders(text) else text
    return f"{text} ({DURATION_WORDS[span]})"
