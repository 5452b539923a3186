"""The shelf: next week's fights, each rated for the party as it stands."""

from collections.abc import Sequence
from functools import cache, partial

from tracker.library.campaign.shelf import Shelf, Shelved, Work
from tracker.library.campaign.survey import Survey, survey
from tracker.library.draft import Draft
from tracker.library.encounter_file import lookup_in
from tracker.library.files import reading
from tracker.model.commands import Add
from tracker.model.encounter import Briefing
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, line
from tracker.model.words import counted
from tracker.rulesets import situation
from tracker.tui.desk import Desk
from tracker.tui.messages import problem
from tracker.tui.prompts.base import Following, Page, Prompt, Rows, View, unexpected
from tracker.tui.prompts.builder import Builder
from tracker.tui.prompts.drafting import asking
from tracker.tui.prompts.menu import Option
from tracker.tui.prompts.picker import Item, Picker
from tracker.tui.prompts.sure import Sure
from tracker.views.cells import spread
from tracker.views.difficulty import budget_bar, verdict
from tracker.views.plans import briefing_lines, recruit_row

_MOVES = {"up": -1, "k": -1, "down": 1, "j": 1, "tab": 1}
_ABOUT = "It goes on the shelf. The fight in play is not touched, and the players see nothing."


class ShelfList(Prompt):
    """Its first row prepares a new fight."""

    def __init__(self, desk: Desk, new_saves: Sequence[Option], at: str = "") -> None:
        self.new_saves = new_saves
        self.unfinished = desk.unfinished[-1] if desk.unfinished else None
        self.shelf = Shelf(desk.library)
        self.items = self.shelf.listed()
        self.index = next((nth for nth, item in enumerate(self.items, 1) if item.name == at), 0)
        lookup, now = desk.library.outlines(), situation(desk.state)
        self._survey = cache(lambda item: survey(self.shelf, item, lookup, now))

    @property
    def _chosen(self) -> Shelved:
        if not self.index:
            raise TrackerError("Move to an encounter first.")
        return self.items[self.index - 1]

    def press(self, desk: Desk, key: str) -> Following:
        if key in _MOVES:
            self.index = (self.index + _MOVES[key]) % (len(self.items) + 1)
            return self
        if key == "enter" and not self.index and self.unfinished:
            return Builder(self.unfinished, partial(self._again, desk))
        if key == "p" or (key == "enter" and not self.index):
            return self._build(desk, Draft({"rules": desk.state.rules}), None)
        if key == "/":
            search = Picker(
                "Shelf", [Item(it.name, partial(self._again, desk, it.name)) for it in self.items]
            )
            search.back = self
            return search
        if act := {"enter": self._load, "c": self._change, "x": self._remove}.get(key):
            try:
                return act(desk, self._chosen)
            except TrackerError as error:
                desk.complain(str(error))
                return self
        for option in self.new_saves:
            if option.key == key:
                return option.then()
        raise unexpected(key, "on the list")

    def click(self, index: int) -> None:
        self.index = index

    def _again(self, desk: Desk, at: str) -> Prompt:
        return ShelfList(desk, self.new_saves, at)

    def _build(self, desk: Desk, draft: Draft, item: Shelved | None) -> Prompt:
        return Builder(Work(draft, draft, item), partial(self._again, desk))

    def _load(self, desk: Desk, item: Shelved) -> Following:
        adding, state = Add.of(self.shelf.encounter(item)), desk.state
        if state.in_combat:
            return Sure(
                f"Bring {item.name} into the fight under way, in sight of the players?", lambda: adding
            )
        if foes := state.side("foes"):
            return Sure(f"Add {item.name} to the {counted(len(foes), 'foe')} already here?", lambda: adding)
        return adding

    def _change(self, desk: Desk, item: Shelved) -> Following:
        document = self.shelf.document(item)
        with reading(item.file):
            return self._build(desk, Draft.read(document, lookup_in(desk.library)), item)

    def _remove(self, desk: Desk, item: Shelved) -> Following:
        def remove() -> Following:
            desk.tell(f"{item.name} is off the shelf. Its file is kept as {self.shelf.discard(item)}")
            return self._again(desk, "")

        return asking(f"Take {item.name} off the shelf", remove, self)

    def _row(self, nth: int, width: int) -> Line:
        if not nth:
            first = (
                "Go on with the unfinished fight…" if self.unfinished else "Prepare a fight for this party…"
            )
            return line(Span(first, "accent"))
        seen: Survey = self._survey(self.items[nth - 1])
        rated = seen.appraisal and line(Span(seen.appraisal.verdict, seen.appraisal.band.tone))
        return spread(
            line(self.items[nth - 1].name), problem("cannot load") if seen.problem else rated or (), width
        )

    def view(self, desk: Desk) -> View:
        notes: list[Line] = []
        lines = [line(dim(_ABOUT)), (), line(dim("Or a new save, with a party of its own:"))]
        lines += [line(Span(f"{option.key} ", "key"), option.label) for option in self.new_saves]
        page = Page(line(Span("New fight", "accent")), lines)
        keys = [("enter", "choose"), ("p", "prepare a new fight"), ("↑ ↓", "move")]
        if self.index:
            seen: Survey = self._survey(self._chosen)
            fight = seen.encounter
            lines = [problem(seen.problem)] if seen.problem else list(map(recruit_row, fight.recruits))
            page = Page(
                line(Span(self._chosen.name, "accent")),
                [*lines, *briefing_lines(fight.briefing or Briefing())],
            )
            notes = (
                [verdict(seen.appraisal), *budget_bar(seen.appraisal, desk.width - 8)]
                if seen.appraisal
                else []
            )
            keys = [
                ("enter", "bring it in"),
                ("c", "change"),
                ("x", "remove"),
                ("p", "prepare"),
                ("/", "find"),
            ]
        keys += [(" ".join(option.key for option in self.new_saves), "new save"), ("esc", "close")]
        rows = Rows(line(Span("The shelf", "accent")), len(self.items) + 1, self.index, self._row)
        return View(keys=keys, notes=notes, card=page, rows=rows)
