"""A save while it is shared: the seats, the inbox and the server. All here runs on the GM's thread."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from tracker.session.inbox import Inbox
from tracker.session.open_save import OpenSave
from tracker.session.recent import Recent
from tracker.session.seats import Seats, keys_file
from tracker.web.address import chosen_address, listen
from tracker.web.guards import Gate
from tracker.web.pictures import COMMANDS_READ_BACK, Handles, Picture
from tracker.web.routes import News, OnDesk, Routes
from tracker.web.server import Server


class Share:
    def __init__(
        self,
        save: OpenSave,
        on_desk: OnDesk,
        report: Callable[[Exception], None],
        host: str = "",
        port: int | None = None,
        name: str = "",
    ) -> None:
        """`name` is what the link calls this machine, if not by its address."""
        self.save = save
        self.inbox = Inbox()
        self._handles = Handles()
        self._recent = Recent()
        self._pictured: tuple[int, Picture] | None = None
        self.address = chosen_address(host)
        with ExitStack() as held:
            self.seats = Seats(save.history.header)
            held.callback(self.seats.close)
            listener = held.enter_context(listen(self.address, port, self.seats.keys.port))
            port = listener.getsockname()[1]
            self.seats.announce(save.path, name or self.address, port)
            self._news = self._gathered()
            self._routes = Routes(self._news, self.seats, self.inbox, on_desk)
            names = {self.address, name or self.address}
            hosts = {f"{it}:{port}" for it in names} | (names if port == 80 else set())
            self._server = Server(
                Gate(self._routes.app, hosts, lambda: self.seats.keys.key), listener, report
            )
            held.callback(self._server.stop)
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    def follow(self, save: OpenSave) -> bool:
        """Go with the GM to a copy of the save. Another save may be next week's, so it is not shown."""
        if keys_file(save.history.header) != self.seats.file:
            return False
        self.save, self._pictured = save, None
        self.seats.announce(save.path, self.seats.keys.host, self.seats.keys.port)
        for request in self.inbox.waiting:
            self.inbox.settle(request, "lapsed")
        return True

    @property
    def offers(self) -> frozenset[int]:
        seated = self.seats.keys.seats.values()
        return frozenset(offer.id for offer in self._picture().offers if offer.who in seated)

    def free(self, hero: int) -> None:
        self.seats.free(hero)
        self._drop_unseated()

    def change_link(self) -> None:
        self.seats.change_link()
        self._drop_unseated()

    def publish(self) -> None:
        """Tell the phones how things stand, if that is news."""
        if (news := self._gathered()) != self._news:
            self._news = news
            self._server.soon(partial(self._routes.publish, news))

    def _drop_unseated(self) -> None:
        for request in self.inbox.waiting:
            if request.hero not in self.seats.keys.seats.values():
                self.inbox.settle(request, "lapsed")

    def _gathered(self) -> News:
        return News(self._picture(), self.save.state.turn, self.seats.keys, self.inbox.trays())

    def _picture(self) -> Picture:
        history = self.save.history
        if not self._pictured or self._pictured[0] != history.last_number:
            picture = Picture(
                history.state, self._recent.story(history, COMMANDS_READ_BACK[-1]), self._handles
            )
            self._pictured = history.last_number, picture
        return self._pictured[1]
