"""Ways to come by creatures, and to keep them, which both keys and the library search offer."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tracker.model import commands as c
from tracker.model.encounter import Recruit
from tracker.model.errors import Refusal
from tracker.model.sheet import Sheet
from tracker.model.terms import Side
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.typing import AskPath

if TYPE_CHECKING:
    from tracker.library.listing import Listing


def create(
    desk: Desk, then: Callable[[c.Add], Following] = lambda adding: adding, name: str = ""
) -> Following:
    from tracker.tui.prompts.sheet_form import sheet_form

    def form(side: Side) -> Following:
        begun = sheet_form(
            desk, None, side, lambda sheet: then(c.Add(recruits=(Recruit(sheet=sheet, side=side),)))
        )
        begun.put(name)
        return begun

    return Menu(
        "New creature",
        [Option("h", "a hero", lambda: form("heroes")), Option("f", "a foe", lambda: form("foes"))],
    )


def keep(
    desk: Desk, sheet: Sheet, side: Side, replace: bool = False, edited: "Listing | None" = None
) -> Following:
    try:
        desk.tell(f"Kept {sheet.name} in {desk.library.keep(sheet, side, replace, edited)}")
    except Refusal as refusal:
        yes = Option("y", "yes", lambda: keep(desk, sheet, side, True, edited))
        asking: Menu = Menu("Replace it", [yes, Option("n", "no", lambda: asking.back)], str(refusal))
        return asking
    return None


def import_files(desk: Desk) -> Following:
    from tracker.library.imports.importing import import_paths
    from tracker.tui.prompts.importing import fill_library

    def start(path: Path) -> Following:
        fill_library(desk, "Importing", lambda library, progress: import_paths([path], library, progress))
        return None

    return AskPath("File or folder to import", start)


def download_bestiary(desk: Desk) -> Following:
    from tracker.library.imports.download import download
    from tracker.tui.prompts.importing import fill_library

    fill_library(desk, "Downloading", download)
    return None
