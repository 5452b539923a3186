"""Coming by a power: pasting it from its page, or picking it from the library's list."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from tracker.library.power_list import ListedPower
from tracker.library.powers.page import NO_HEADER
from tracker.model.ability import Ability
from tracker.model.commands import Edit
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, line
from tracker.model.words import counted, listed
from tracker.rulesets import situation
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Page, Prompt, Rows, View
from tracker.tui.prompts.picker import Searching
from tracker.tui.prompts.rule_forms import ANYONE
from tracker.tui.prompts.understood import understood
from tracker.views.cells import spread

Giving = Callable[[Sequence[Ability]], Following]


def with_powers(abilities: Sequence[Ability], powers: Sequence[Ability]) -> tuple[Ability, ...]:
    """Each takes the place of its namesake."""
    new = {it.name.casefold(): it for it in powers}
    return (*[new.pop(it.name.casefold(), it) for it in abilities], *new.values())


def powers_in(text: str) -> list[Ability]:
    from tracker.library.powers.reading import read_powers

    if not (powers := read_powers(text)):
        raise TrackerError(NO_HEADER)
    return powers


def put_on_list(desk: Desk, powers: Sequence[Ability], replace: bool = False) -> None:
    if new := desk.library.powers().keep(powers, replace):
        desk.tell(f"Put {_names(new)} on the library's list of powers.")


def _names(powers: Sequence[Ability]) -> str:
    return listed(it.name for it in powers) if len(powers) <= 3 else counted(len(powers), "power")


class PastedPowers(Prompt):
    """What was understood, before anything is kept. Without `give`, they are for the library's list."""

    ends_with_enter = False

    def __init__(
        self, desk: Desk, powers: list[Ability], back: Prompt | None, give: Giving | None = None
    ) -> None:
        self.powers, self.back, self.give = powers, back, give
        self.latest = powers
        known = desk.library.powers()
        self.differing = [it for it in powers if (old := known.called(it.name)) and old.ability != it]
        self.cursor = None
        with suppress(TrackerError):
            self.cursor = None if give or back else desk.selected()

    @property
    def erases(self) -> bool:
        return True

    def press(self, desk: Desk, key: str) -> Following:
        if not (key == "enter" or (key == "r" and self.differing) or (key == "s" and self.cursor)):
            desk.complain("Enter keeps what was pasted, and Escape drops it.")
            return self
        put_on_list(desk, self.powers, replace=key == "r")
        if key == "s" and self.cursor:
            sheet = self.cursor.sheet.as_printed()
            learned = sheet.but(abilities=with_powers(sheet.abilities, self.powers))
            return Edit.between(sheet, learned, self.cursor.id)
        return self.give(self.powers) if self.give else self.back

    def paste_block(self, desk: Desk, text: str) -> Following:
        more = powers_in(text)
        together = PastedPowers(desk, list(with_powers(self.powers, more)), self.back, self.give)
        together.latest = more
        return together

    def view(self, desk: Desk) -> View:
        keys = [
            (True, "enter", "add to the sheet" if self.give else "add to the list of powers"),
            (self.cursor, "s", f"and to {self.cursor.name if self.cursor else ''}"),
            (self.differing, "r", "and replace on the list"),
            (True, "paste", "more"),
            (True, "esc", "cancel"),
        ]
        differs = line(Span(f"The list has another {_names(self.differing)}, which stays.", "warn"))
        return View(
            line(Span(f"Add {_names(self.powers)}?", "strong")),
            [(key, does) for holds, key, does in keys if holds],
            [differs] if self.differing else [],
            page=Page(line(Span("As it is understood", "accent")), self._lines(desk)),
        )

    def _lines(self, desk: Desk) -> Iterator[Line]:
        for power in (*self.latest, *(it for it in self.powers if it not in self.latest)):
            yield from filter(None, understood(situation(desk.state), ANYONE, power))
            yield ()


class PowerPicker(Searching[ListedPower]):
    def __init__(self, desk: Desk, back: Prompt, give: Giving) -> None:
        self.back, self.give = back, give
        self.powers = desk.library.powers()

    def matches(self, desk: Desk) -> Sequence[ListedPower]:
        return self.powers.search(self.text)

    def choose(self, desk: Desk, item: ListedPower) -> Following:
        return self.give([item.ability])

    def paste_block(self, desk: Desk, text: str) -> Following:
        return PastedPowers(desk, powers_in(text), self.back, self.give)

    def view(self, desk: Desk) -> View:
        found = self.matches(desk)
        index = min(self.index, len(found) - 1)

        def row(nth: int, width: int) -> Line:
            return spread(line(found[nth].name), line(dim(found[nth].header)), width)

        how = line("Copy a power from its page, with its name and its header line, and paste it here.")
        card = understood(situation(desk.state), ANYONE, found[index].ability) if found else [how]
        picking = (("a-z", "search"), ("↑ ↓", "move"), ("enter", "add")) if found or self.text else ()
        return View(
            line(Span("Power: ", "strong"), self.typed()),
            (*picking, ("paste", "a new power"), ("esc", "back")),
            card=Page(
                line(Span("As it is understood" if found else "Paste a power", "accent")), filter(None, card)
            ),
            rows=Rows(line(Span("The library's powers", "accent")), len(found), index, row),
        )
