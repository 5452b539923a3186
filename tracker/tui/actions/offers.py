"""Keys for what the tracker remembers: offers, muted rules and reminders."""

from tracker.model.errors import TrackerError
from tracker.tui.actions.action import Section
from tracker.tui.desk import Desk
from tracker.tui.log_panel import latest_reminders
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.offers import Offers, unmuting
from tracker.tui.prompts.pager import Pager

OFFERS = Section("Offers and reminders")


@OFFERS.add("offers", ";", "Take an offer by its number; or list, decline or mute them")
def _offers(desk: Desk) -> Following:
    offers = Offers(desk)
    if offers.entries:
        return offers
    if desk.state.muted:
        return unmuting(desk)
    raise TrackerError("Nothing is on offer.")


OFFERS.add("unmute", "", "Let a muted rule apply again")(unmuting)


@OFFERS.add("reminders", ">", "Read the latest reminders in full")
def _reminders(desk: Desk) -> Following:
    if not (lines := latest_reminders(desk.save.history)):
        raise TrackerError("There has been no reminder lately.")
    return Pager("Reminders, the latest first", lambda _: lines)
