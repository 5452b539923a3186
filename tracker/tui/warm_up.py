"""First-use costs, paid a piece at a time while the GM is not typing, so that no key pays them."""

from collections.abc import Iterator
from importlib import import_module

from tracker.model.commands import Command
from tracker.tui.desk import Desk

_MODULES = (
    "yaml",
    "tracker.library.entries",
    "tracker.tui.prompts.library",
    "tracker.library.campaign.shelf",
    "tracker.library.campaign.proposal",
    "tracker.tui.prompts.shelf",
    "tracker.tui.prompts.command_line",
    "tracker.commands.correcting",
    "tracker.tui.prompts.reopening",
    "tracker.tui.prompts.sheet_form",
    "tracker.views.recap",
)


def warm_up(desk: Desk) -> Iterator[object]:
    """Each step is shorter than a frame."""
    yield from map(import_module, _MODULES)
    kinds = [Command]
    for kind in kinds:
        kinds += kind.__subclasses__()
        yield kind.model_rebuild()
    listings = desk.library.search()
    yield listings
    starters = {listing.file: listing for listing in listings if listing.origin == "starter"}
    yield from map(desk.library.sheet, starters.values())
