"""Changing the creatures of a draft: how many, their groups and captains, their arrivals, their hiding."""

from collections.abc import Callable
from functools import partial

from tracker.engine.display import reads
from tracker.library.campaign.shelf import Work
from tracker.library.draft import MINIONS_A_SET, Slot
from tracker.library.schema import build
from tracker.model import limits
from tracker.model.encounter import Briefing, Encounter
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, line
from tracker.rulesets import rules_of
from tracker.tui.desk import Desk
from tracker.tui.keymap import is_digit
from tracker.tui.prompts.base import HIDE, Following, Page, Prompt, Rows, View, unexpected
from tracker.tui.prompts.drafting import KEEP, Drafting, after, led_recruits, next_arrival, next_group
from tracker.tui.prompts.typing import Ask
from tracker.views.card import card, card_title, fielded
from tracker.views.plans import briefing_lines, recruit_row

_MOVES = {"up": -1, "k": -1, "down": 1, "j": 1}
_KEYS = (
    ("↑ ↓", "move"),
    ("+ -", "count"),
    ("g", "group"),
    ("c", "captain"),
    ("1-9", "round"),
    ("h", "hidden"),
    ("s", "split one off"),
    ("x", "remove"),
    ("o", "objective"),
    ("n", "note"),
    ("tab", "add more"),
    (KEEP, "to the shelf"),
)


class Arranging(Drafting):
    takes_text = True  # so that a wrong key is only refused, and the control keys come here
    index = 0

    def __init__(self, work: Work, done: Callable[[str], Prompt], search: Callable[[Work], Prompt]) -> None:
        self.work, self.done = work, done
        self.search = search

    def press(self, desk: Desk, key: str) -> Following:
        if key == KEEP:
            return self.keep(desk)
        if key in ("tab", "enter"):
            return self.search(self.work)
        if key in ("o", "n"):
            return self._ask_for_words(key)
        if not (slots := self.draft.slots):
            raise TrackerError("Nobody is in it yet: tab goes back to the library.")
        if key in _MOVES:
            self.index = (self.index + _MOVES[key]) % len(slots)
        elif key in ("x", "delete"):
            self.redraft(self.draft.without(self.index))
            self.index = max(0, min(self.index, len(slots) - 2))
        elif key == "s":
            one = slots[self.index].placed(count=_step(slots[self.index]))._replace(leader=None)
            self.redraft(self.draft.changed(self.index, self._changed(slots[self.index], "-")).plus(one))
            self.index = len(slots)
        else:
            self.redraft(self.draft.changed(self.index, self._changed(slots[self.index], key)))
        return self

    def click(self, index: int) -> None:
        self.index = index

    def _changed(self, slot: Slot, key: str) -> Slot:
        it = slot.recruit
        if key in ("+", "=", "-"):
            count = it.count - _step(slot) if key == "-" else it.count + _step(slot)
            if not 0 < count <= limits.COMBATANTS:
                raise TrackerError("That is the last: x removes it." if key == "-" else "That is too many.")
            return slot.placed(count=count)
        if key in ("h", "v", HIDE):
            return slot.placed(hidden=not it.hidden)
        if is_digit(key) or key == "ctrl+r":
            arrives = next_arrival(it.arrives) if key == "ctrl+r" else int(key)
            return slot.placed(arrives=arrives if arrives and arrives > 1 else None, waiting=False)
        if key in ("g", "ctrl+g"):
            others = [other.recruit for other in self.draft.slots if other is not slot]
            return slot.placed(group=next_group(it.group, others))
        if key in ("c", "ctrl+l"):
            return self._with_next_captain(slot)
        raise unexpected(key, "one of the keys below")

    def _with_next_captain(self, squad: Slot) -> Slot:
        if not squad.recruit.sheet.minion:
            raise TrackerError("Only a squad of minions has a captain.")
        leaderless = self.draft.changed(self.index, squad._replace(leader=None))
        if not (leaders := leaderless.free_leaders(squad)):
            raise TrackerError("Nobody is free to lead it: add a creature that is no minion.")
        return squad._replace(leader=after(squad.leader, [None, *leaders]))

    @property
    def _briefing(self) -> Briefing:
        words = {
            key: self.draft.heading[key] for key in ("objective", "notes") if self.draft.heading.get(key)
        }
        return build(Encounter, words).briefing or Briefing()

    def _ask_for_words(self, key: str) -> Prompt:
        def said(field: str, words: str) -> Prompt:
            value = [*self._briefing.notes, words] if field == "notes" else "" if words == "none" else words
            arranging = Arranging(self.work, self.done, self.search)
            arranging.index = self.index
            arranging.redraft(self.draft._replace(heading=self.draft.heading | {field: value}))
            return arranging

        objective = Ask("Objective, or none", partial(said, "objective"), self._briefing.objective)
        ask = objective if key == "o" else Ask("Note, for you alone", partial(said, "notes"))
        ask.back = self
        return ask

    def view(self, desk: Desk) -> View:
        recruits = led_recruits(self.draft)
        title: Line = ()
        lines = list(briefing_lines(self._briefing))
        if recruits:
            alone, one = fielded(recruits[self.index].sheet, recruits[self.index].side, desk.state.rules)
            title, lines = card_title(one), [*lines, *filter(None, card(alone, one))]
        rows = Rows(
            line(Span("The fight", "accent")),
            len(recruits),
            self.index,
            lambda nth, _: recruit_row(recruits[nth]),
        )
        keys = [it for it in _KEYS if it[0] != "c" or reads(rules_of(desk.state), "sheet", "minion")]
        return View(line(dim("Arranging")), keys, self.budget(desk), card=Page(title, lines), rows=rows)


def _step(slot: Slot) -> int:
    return MINIONS_A_SET if slot.recruit.sheet.minion else 1
