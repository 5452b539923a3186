"""Keys for the players' phones: sharing, and answering what they ask."""

from typing import TYPE_CHECKING

from tracker.model.errors import TrackerError
from tracker.tui.actions.action import Section
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Prompt
from tracker.tui.prompts.sure import unless_slip

if TYPE_CHECKING:
    from tracker.session.inbox import Inbox

PHONES = Section("Phones")


def share_page(desk: Desk) -> Prompt:
    from tracker.tui.prompts.sharing import SharePage

    return SharePage(desk.phones.start(desk.save))


@PHONES.add("share", "Q", "Share with the players' phones: the QR code and the seats")
def _share(desk: Desk) -> Following:
    if desk.phones.share:
        return share_page(desk)
    return unless_slip(desk, "Share this save with the players' phones?", lambda: share_page(desk))


def _inbox(desk: Desk) -> "Inbox":
    if not desk.phones.share:
        raise TrackerError(f"This save is not shared: {desk.keymap.key('share')} shares it.")
    if not desk.phones.waiting:
        raise TrackerError("No player is asking for anything.")
    if desk.phones.share.inbox.just_shifted:
        raise TrackerError("Another request has just taken that one's place. Look, and press again.")
    return desk.phones.share.inbox


@PHONES.add("accept", "Y", "Accept a player's request")
def _accept(desk: Desk) -> Following:
    from tracker.tui.prompts.requests import accept

    request = _inbox(desk).waiting[0]
    return accept(desk, request, request.command)


@PHONES.add("adjust", "M", "Adjust a player's request, or force it")
def _adjust(desk: Desk) -> Following:
    from tracker.tui.prompts.requests import Answering

    return Answering(desk, _inbox(desk).waiting[0])


@PHONES.add("refuse", "F", "Refuse a player's request")
def _refuse(desk: Desk) -> Following:
    inbox = _inbox(desk)
    desk.tell(f"Refused: {inbox.waiting[0].title}")
    inbox.settle(inbox.waiting[0], "refused")
    return None
