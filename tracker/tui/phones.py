"""The GM's end of the players' phones. The server is loaded only when sharing starts."""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from tracker.model.errors import TrackerError
from tracker.session.open_save import OpenSave
from tracker.tui.bugs import record_bug
from tracker.tui.settings import ShareSettings

if TYPE_CHECKING:
    from tracker.session.inbox import Request
    from tracker.web.share import Share


class Phones:
    def __init__(
        self, between_keys: Callable[[Callable[[], None]], None], complain: Callable[[str], None]
    ) -> None:
        self.settings = ShareSettings()
        self.obstacle = ""
        """Why the settings could not be read. They may have kept sharing to one address."""
        self.share: Share | None = None
        self._between_keys = between_keys
        self._complain = complain

    def start(self, save: OpenSave) -> "Share":
        from tracker.web.share import Share

        if self.obstacle and not self.settings.host:
            raise TrackerError(f"Mend the settings before sharing. {self.obstacle}")
        if not self.share:
            self.share = Share(save, self._between_keys, self._report, *self.settings)
            gc.freeze()  # The server lives on too, and would lengthen every collection.
        return self.share

    def stop(self) -> None:
        share, self.share = self.share, None
        if share:
            share.close()

    def follow(self, save: OpenSave) -> str:
        """The GM has opened another save. Returns what to say of that."""
        why = "This is another save."
        try:
            if not self.share or self.share.follow(save):
                return ""
        except TrackerError as error:
            why = str(error)
        self.stop()
        return f"Sharing has stopped. {why}"

    @property
    def waiting(self) -> "tuple[Request, ...]":
        return self.share.inbox.waiting if self.share else ()

    @property
    def offers(self) -> frozenset[int]:
        """The ids of those that a seated player has on their phone."""
        return self.share.offers if self.share else frozenset()

    def work(self, can_redo: bool) -> None:
        if self.share:
            self.share.inbox.work(self.share.save, can_redo)

    def publish(self) -> None:
        if self.share:
            self.share.publish()

    def _report(self, error: Exception) -> None:
        self._between_keys(lambda: self._complain(record_bug(error)))
