"""The page, its stream of pictures, and the four things that a phone can send."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Future
from functools import partial
from importlib.resources import files
from secrets import token_hex
from typing import NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.requests import Request as Call
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route, Router

from tracker.model.combatant import Combatant
from tracker.model.errors import TrackerError
from tracker.session.inbox import Inbox, Request, Tray
from tracker.session.seats import Keys, Seats
from tracker.views.players.foresight import dice_foreseen
from tracker.web.pictures import Json, Picture, spans, tray_json
from tracker.web.wishes import MOVED_ON, Sent, Sitting, Wish, Withdrawal, read

S = TypeVar("S", bound=Sent)
OnDesk = Callable[[Callable[[], None]], object]
"""Has something called on the GM's thread, between two keys."""

_FILES = {
    "": ("index.html", "text/html"),
    "style.css": ("style.css", "text/css"),
    "icon.svg": ("icon.svg", "image/svg+xml"),
    **{name: (name, "text/javascript") for name in ("app.js", "dom.js", "form.js", "link.js", "views.js")},
}
_TOKEN = re.compile(r"Bearer ([0-9a-f]{32})")
_HEARTBEAT_SECONDS = 5


class News(NamedTuple):
    """All that the server's thread reads. Nothing in it changes."""

    picture: Picture
    turn: int
    keys: Keys
    trays: dict[int, Tray]


class Routes:
    """They run on the server's thread, and change the seats and the inbox only through `on_desk`."""

    def __init__(self, news: News, seats: Seats, inbox: Inbox, on_desk: OnDesk) -> None:
        self.news = news
        self._seats = seats
        self._inbox = inbox
        self._on_desk = on_desk
        self._run = token_hex(8)
        self._changed = asyncio.Event()
        folder = files("tracker.web") / "page"
        self.app = Router(
            [
                *(
                    Route(f"/{{key}}/{path}", Response((folder / name).read_bytes(), media_type=kind))
                    for path, (name, kind) in _FILES.items()
                ),
                Route("/{key}/stream", self._stream),
                self._post("sit", Sitting, self._sit),
                self._post("preview", Wish, self._preview),
                self._post("ask", Wish, self._ask),
                self._post("withdraw", Withdrawal, self._withdraw),
            ]
        )

    def publish(self, news: News) -> None:
        self.news, changed, self._changed = news, self._changed, asyncio.Event()
        changed.set()

    async def _stream(self, call: Call) -> Response:
        return StreamingResponse(
            self._updates(call.path_params["key"], _token(call)), media_type="text/event-stream"
        )

    async def _updates(self, key: str, token: str) -> AsyncIterator[bytes]:
        """Only parts that differ, so a secret command sends nothing. A slow phone skips to the newest."""
        shown: dict[str, bytes] = {}
        while self.news.keys.key == key:
            changed, parts = self._changed, self._parts(token)
            fresh = [b'"%b":%b' % (name.encode(), it) for name, it in parts.items() if shown.get(name) != it]
            shown = parts
            if fresh:
                yield b"data: {%b}\n\n" % b",".join(fresh)
            while not changed.is_set():
                beat = asyncio.get_running_loop().time() // _HEARTBEAT_SECONDS + 1
                try:
                    async with asyncio.timeout_at(beat * _HEARTBEAT_SECONDS):
                        await changed.wait()
                except TimeoutError:
                    yield b":\n\n"  # By the clock, or its delay would tell of a secret command.

    def _parts(self, token: str) -> dict[str, bytes]:
        picture, _, keys, trays = self.news
        who = keys.hero_of(token)
        seated = [handle for handle, one in picture.creatures.items() if one.id in keys.seats.values()]
        return {
            "run": to_json(self._run),
            **picture.table,
            "seated": to_json(seated),
            "me": picture.card(who),
            "tray": to_json(tray_json(Tray() if who is None else trays.get(who, Tray()))),
        }

    def _post(self, name: str, kind: type[S], handle: Callable[[str, S], Awaitable[Json]]) -> Route:
        async def endpoint(call: Call) -> Response:
            token = _token(call)
            try:
                sent = kind.model_validate_json(await call.body())
                if sent.run != self._run:
                    raise TrackerError(MOVED_ON)
                return JSONResponse(await handle(token, sent))
            except (ValidationError, ClientDisconnect):
                return JSONResponse({"problem": "That is not a request that this table takes."}, 400)
            except TrackerError as error:
                return JSONResponse({"problem": error.cause}, 409)

        return Route(f"/{{key}}/{name}", endpoint, methods=["POST"])

    async def _sit(self, token: str, sitting: Sitting) -> Json:
        one = self.news.picture.creatures.get(sitting.hero)
        if not one or one.side != "heroes" or not one.is_creature:
            raise TrackerError(MOVED_ON)
        await self._at_desk(token, partial(self._seats.take, token, one.id))
        return {}

    async def _preview(self, token: str, wish: Wish) -> Json:
        lines, alone, _ = read(wish, self.news.picture, self._hero(token)).foresight
        return {"lines": [spans(told) for told in lines], "alone": alone}

    async def _ask(self, token: str, wish: Wish) -> Json:
        hero = self._hero(token)
        command, title, foresight = read(wish, self.news.picture, hero)
        dice = dice_foreseen(self.news.picture.known, command)
        request = Request(hero.id, command, title, foresight.alone, self.news.turn, wish.number, dice)
        await self._at_desk(token, partial(self._inbox.receive, request))
        return {}

    async def _withdraw(self, token: str, withdrawal: Withdrawal) -> Json:
        await self._at_desk(token, partial(self._inbox.withdraw, self._hero(token).id, withdrawal.number))
        return {}

    def _hero(self, token: str) -> Combatant:
        if hero := self.news.picture.seen.get(self.news.keys.hero_of(token)):
            return hero
        raise TrackerError("This phone has no hero at the table.")

    async def _at_desk(self, token: str, change: Callable[[], None]) -> None:
        done: Future[None] = Future()
        then = self.news.keys

        def attempt() -> None:
            now = self._seats.keys
            if not done.set_running_or_notify_cancel():
                return
            try:
                if (now.key, now.hero_of(token)) != (then.key, then.hero_of(token)):  # freed meanwhile
                    raise TrackerError(MOVED_ON)
                change()
                done.set_result(None)
            except Exception as error:
                names_a_file = isinstance(error.__cause__, OSError)
                done.set_exception(
                    TrackerError("The GM's machine could not keep that.") if names_a_file else error
                )

        self._on_desk(attempt)
        await asyncio.wrap_future(done)


def _token(call: Call) -> str:
    """Each phone makes up its own, once. It means nothing until it has a seat."""
    if found := _TOKEN.fullmatch(call.headers.get("authorization", "")):
        return found[1]
    raise HTTPException(401)
