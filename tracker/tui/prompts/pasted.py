"""A stat block that was pasted into the app."""

import re
from functools import partial
from pathlib import PurePath

from tracker.library.encounter_file import lookup_in
from tracker.library.formats import detect
from tracker.library.formats.finds import Creature, Fight, Unusable
from tracker.library.imports.importing import import_sources
from tracker.library.imports.report import Report
from tracker.library.powers.reading import read_powers
from tracker.model import limits
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, line
from tracker.model.words import listed
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Page, Prompt, View, unexpected
from tracker.tui.prompts.importing import fill_library
from tracker.tui.prompts.powers import PastedPowers
from tracker.views.card import card, card_title, fielded

_SOURCE = "Pasted"


def pasted(desk: Desk, text: str, back: Prompt | None) -> Prompt | None:
    """None if it is nothing that the tracker imports. Terminals paste line ends as returns."""
    content = re.sub(r"\r\n?", "\n", text).encode(errors="replace")
    if len(content) > limits.FILE_BYTES:
        raise TrackerError("That is too much to paste. Save it as a file, and import that.")
    finds = detect.read(_SOURCE, content, lookup_in(desk.library))
    if taken := [find for find in finds if isinstance(find, Creature | Fight)]:
        return _Importing(content, taken, back)
    if not re.search(r"\bpaste:", text) and (powers := read_powers(text)):
        return PastedPowers(desk, powers, back)
    if fault := next((find.why for find in finds if isinstance(find, Unusable) and find.broken), None):
        raise TrackerError(fault)
    return None


class _Importing(Prompt):
    ends_with_enter = False

    def __init__(self, content: bytes, finds: list[Creature | Fight], back: Prompt | None) -> None:
        self.content = content
        self.finds = finds
        self.back = back

    @property
    def erases(self) -> bool:
        return True

    def press(self, desk: Desk, key: str) -> Following:
        if key != "enter":
            raise unexpected(key, "enter")
        sources = [(PurePath(_SOURCE), lambda: self.content)]
        fill_library(desk, "Importing", partial(import_sources, sources, report=Report()))
        return self.back

    def view(self, desk: Desk) -> View:
        names = [find.name if isinstance(find, Fight) else find.sheet.name for find in self.finds]
        names = names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"]
        page = None
        if isinstance(first := self.finds[0], Creature):
            alone, one = fielded(first.sheet, first.side, "hybrid")
            page = Page(card_title(one), filter(None, card(alone, one)))
        return View(
            line(Span(f"Import {listed(names)}?", "strong")),
            (("enter", "import"), ("esc", "cancel")),
            page=page,
        )
