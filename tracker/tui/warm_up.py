"""First-use costs, paid a piece at a time while the GM is not typing, so that no key pays them."""

import gc
from collections.abc import Generator, Iterator
from importlib import import_module

from tracker.engine.glossary import terms
from tracker.engine.mechanics.repertoire import is_harmful
from tracker.engine.mechanics.sheets import attached
from tracker.engine.rules.book import auras, conditions
from tracker.model.base import Frozen
from tracker.rulesets import situation
from tracker.tui.desk import Desk
from tracker.views.card import card, fielded

_MODULES = (
    "yaml",
    "tracker.library.entries",
    "tracker.tui.prompts.library",
    "tracker.library.campaign.shelf",
    "tracker.library.campaign.proposal",
    "tracker.tui.prompts.shelf",
    "tracker.tui.prompts.explaining",
    "tracker.tui.prompts.command_line",
    "tracker.commands.correcting",
    "tracker.tui.prompts.reopening",
    "tracker.tui.prompts.sheet_form",
    "tracker.views.recap",
)


def warm_up(desk: Desk) -> Generator[object, None, None]:
    """Each step takes a frame or less."""
    yield from map(import_module, _MODULES)
    kinds = [Frozen]
    for kind in kinds:
        kinds += kind.__subclasses__()
        yield kind.model_rebuild()
    yield from _of_the_fight(desk)
    listings = desk.library.search()
    yield listings
    for listing in (*(it for it in listings if it.origin == "starter"), *listings[:1]):
        yield (sheet := desk.library.sheet(listing))
        yield list(card(*fielded(sheet, listing.side, listing.rules)))  # which compiles most patterns
    from tracker.library.campaign.shelf import Shelf

    yield Shelf(desk.library).listed()
    gc.freeze()  # All of this lives for good, and would lengthen every collection.


def _of_the_fight(desk: Desk) -> Iterator[object]:
    if not desk.opened:
        return
    history = desk.save.history
    yield from history.approach(history.position - 1)  # as the first undo does
    now = situation(desk.state)
    yield conditions(now)
    yield terms(now.rules)
    everyone = now.state.combatants.values()
    for one in {one.kind: one for one in everyone}.values():
        yield attached(now, one.sheet)
        yield list(card(now.state, one))  # which reads all of its effect text
        yield [is_harmful(ability) for ability in one.sheet.abilities]
    yield [auras(now, one) for one in everyone]
