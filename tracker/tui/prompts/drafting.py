"""What the builder's two screens share: the draft in hand, its budget, and putting it on the shelf."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, count
from string import ascii_uppercase
from typing import TypeVar

from tracker.engine.mechanics.rating import Appraisal, appraise, force_for
from tracker.library.campaign.proposal import kin
from tracker.library.campaign.shelf import Shelf, Shelved, Work
from tracker.library.draft import Draft
from tracker.library.encounter_file import to_encounter
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, joined, line
from tracker.model.words import clean, fold
from tracker.rulesets import situation
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Prompt
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.typing import Ask
from tracker.views.difficulty import budget_bar, verdict

T = TypeVar("T")

KEEP = "ctrl+s"
_LATEST_ARRIVAL = 5


class Drafting(Prompt):
    work: Work
    done: Callable[[str], Prompt]
    """Back to the shelf, at this name."""

    @property
    def draft(self) -> Draft:
        return self.work.draft

    def redraft(self, draft: Draft) -> None:
        self.work = self.work._replace(draft=draft)

    @property
    def unkept(self) -> bool:
        return self.draft != self.work.kept

    @property
    def erases(self) -> bool:
        return True  # one Backspace too many must not drop the draft

    def cancel(self, desk: Desk) -> Following:
        self._forget(desk)
        if self.unkept:
            desk.unfinished.append(self.work)
            desk.tell(f"Not on the shelf yet. Until you quit, {desk.keymap.key('new')} goes on with it.")
        return None

    def _forget(self, desk: Desk) -> None:
        """How this draft stood when it was last left."""
        desk.unfinished = [left for left in desk.unfinished if left.kept is not self.work.kept]

    def rated(self, desk: Desk, draft: Draft) -> Appraisal | None:
        return appraise(situation(desk.state), force_for(desk.state, draft.recruits))

    def budget(self, desk: Desk, ahead: Draft | None = None) -> list[Line]:
        if not (now := self.rated(desk, self.draft)):
            return [line(dim("This save has no party to rate it for."))]
        then = ahead and self.rated(desk, ahead)
        shown = now if self.draft.slots or not then else then._replace(band=then.bands[0], worth=0)
        advice = Span("; ".join(dict.fromkeys((then or now).advice)), "warn")
        told = [verdict(now) if self.draft.slots else (), then and line(dim("→ "), verdict(then)), advice]
        return [joined(told) or line(dim("No foe yet.")), *budget_bar(shown, desk.width - 8, then)]

    def keep(self, desk: Desk) -> Following:
        if not self.draft.slots:
            raise TrackerError("Add a creature first.")
        shelf = Shelf(desk.library)
        suggested = self.work.item.name if self.work.item else _free_name(self.draft, shelf)
        naming = _Naming("Name on the shelf", partial(self._named, desk, shelf), suggested)
        naming.back = self
        return naming

    def _named(self, desk: Desk, shelf: Shelf, name: str) -> Following:
        name = clean(name)
        document = {"name": name} | self.draft.document() | {"name": name}
        to_encounter(document, desk.library.outlines())  # what would not load is not written

        def put(replacing: Shelved | None) -> Following:
            path = shelf.put(document, replacing)
            old = " What it replaced is kept beside it." if replacing else ""
            desk.tell(f"{name} is on the shelf, as {path.name}.{old}")
            self._forget(desk)
            return self.done(name)

        holder = shelf.holder(name)
        if holder and holder != self.work.item:
            return asking(f"Replace the shelf's {holder.name}", partial(put, holder), self)
        return put(holder)


class _Naming(Ask):
    """The first letter typed replaces the suggestion."""

    untouched = True

    def press(self, desk: Desk, key: str) -> Following:
        if self.untouched and len(key) == 1:
            self.put("")
        self.untouched = False
        return super().press(desk, key)


def _free_name(draft: Draft, shelf: Shelf) -> str:
    """After the keyword that most of them share."""
    sheets = [recruit.sheet for recruit in draft.recruits]
    [(family, _)] = Counter(kin(sheet.name, sheet.keywords) or sheet.name for sheet in sheets).most_common(1)
    taken = {fold(item.name) for item in shelf.listed()}
    names = chain([f"{family[:60]} fight"], (f"{family[:60]} fight {nth}" for nth in count(2)))
    return next(name for name in names if fold(name) not in taken)


def asking(question: str, then: Callable[[], Following], back: Prompt) -> Prompt:
    """Any other answer returns to `back`, with nothing lost."""
    menu = Menu(question, [Option("y", "yes", then), Option("n", "no", lambda: back)])
    menu.back, menu.ends_with_enter = back, False
    return menu


def after(now: T, choices: Sequence[T]) -> T:
    """The next in a ring."""
    return choices[(choices.index(now) + 1) % len(choices)] if now in choices else choices[0]


def next_arrival(arrives: int | None) -> int | None:
    return after(arrives, [None, *range(2, _LATEST_ARRIVAL + 1)])


def next_group(group: str | None, others: Sequence[Recruit]) -> str | None:
    """None, each group that there is, then a new one."""
    groups = list(dict.fromkeys(it.group for it in others if it.group))
    return after(group, [None, *groups, *[name for name in ascii_uppercase if name not in groups][:1]])


def led_recruits(draft: Draft) -> list[Recruit]:
    return [
        slot.recruit.but(captain=None if slot.leader is None else draft.slots[slot.leader].recruit.sheet.name)
        for slot in draft.slots
    ]
