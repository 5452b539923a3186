"""Choosing a condition, a duration and a potency, one key each."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from tracker.model.commands import Impose
from tracker.model.effect_parts import DURATION_WORDS
from tracker.model.effect_text import reminders
from tracker.model.terms import CHARACTERISTIC_BY_LETTER, CONDITIONS, HELPLESS, Until
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.typing import Ask

Duration = Until | Literal["focus"] | None

CONDITION_KEYS = {name[0]: name for name in (*CONDITIONS, *HELPLESS, "judged", "marked")} | {"z": "surprised"}
DURATION_KEYS: dict[str, tuple[Duration, str]] = {
    "e": ("eot", "end of turn"),
    "s": ("save", "save ends"),
    "f": ("focus", "held by a Focus"),
    "n": (None, "none"),
    "t": ("start", "start of its next turn"),
    "x": ("next", "end of its next turn"),
    "o": ("source", "start of the source's turn"),
    "r": ("round", "end of the round"),
    "c": ("encounter", "end of the encounter"),
}


def condition_menu(lead: str, then: Callable[[str], Following]) -> Menu:
    options = [Option(key, name, partial(then, name)) for key, name in CONDITION_KEYS.items()]
    other = Option(
        "/",
        "type any other",
        lambda: Ask("Condition", lambda name: then(Impose(name=name, targets=()).name.lower())),
    )
    return Menu("Condition", [*options, other], lead)


def duration_menu(lead: str, then: Callable[[Duration], Following], enter: Callable[[], Following]) -> Menu:
    options = [Option(key, label, partial(then, span)) for key, (span, label) in DURATION_KEYS.items()]
    return Menu("Until", [*options, Option("enter", "none, and apply", enter)], lead)


def potency_menu(lead: str, then: Callable[[str], Following]) -> Menu:
    """Leads to the effect text of a potency and its condition, such as `A < 1 prone`."""

    def condition(potency: str) -> Following:
        return condition_menu(f"{lead} {potency}".strip(), lambda name: then(f"{potency} {name}"))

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
