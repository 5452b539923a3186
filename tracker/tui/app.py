"""The GM's app: it hands each key to the router as it arrives, and draws once when the keys pause."""

from asyncio import get_running_loop
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread
from time import monotonic
from typing import Any

from rich.control import Control
from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset

from tracker.model.errors import TrackerError
from tracker.session import folders
from tracker.session.open_save import OpenSave
from tracker.session.underway import Underway
from tracker.tui import garbage, mouse
from tracker.tui.actions.phones import share_page
from tracker.tui.actions.registry import keymap_with
from tracker.tui.desk import Desk, Finish, Work
from tracker.tui.frame import Frame
from tracker.tui.panel import Panel, caret_in
from tracker.tui.prompts.sure import Parting
from tracker.tui.router import Router
from tracker.tui.sitting import Sitting
from tracker.tui.terminal.keys import in_an_editor, presses
from tracker.tui.themed import ThemedApp
from tracker.tui.warm_up import warm_up

_SAVE_CHECK_SECONDS = 0.5
_WARM_UP_SECONDS = 0.004
_WORK_SECONDS = 0.001
"""Keys come in during this pause. Textual skips a sleep of half as long, and would then take none."""
_PAUSE_SECONDS = 0.1
_LULL_SECONDS = 5
_PARTING_SECONDS = 0.8
_PAINT_SECONDS = 0.002
"""Other work waits so long, or it would hold up the thread that writes the GM's screen."""


class TrackerApp(ThemedApp):
    def __init__(self, save: OpenSave | None) -> None:
        super().__init__()
        unread = self.settings_problem
        try:
            keymap = keymap_with(self.settings.keys)
        except TrackerError as error:
            keymap, self.settings_problem = keymap_with(), f"{folders.config_file()}: {error}"
        self.desk = Desk(self, keymap, save)
        if self.settings_problem:
            self.desk.complain(f"{self.settings_problem} The defaults are in use.")
        self.desk.phones.settings = self.settings.share
        self.desk.phones.obstacle = unread
        self.router = Router(self.desk)
        self.sitting = Sitting(self.desk)
        self._frame = Frame(self.router)
        self._panel = Panel()
        self._garbage = garbage.Collector()
        self._stale = True
        self.left = self._editing = self._cursor_shown = False
        self._busy_at = monotonic()

    def share_from_the_start(self, settings: dict[str, Any]) -> None:
        phones = self.desk.phones
        phones.settings = phones.settings._replace(**settings)
        self.router.prompt = share_page(self.desk)

    def compose(self) -> ComposeResult:
        yield self._panel

    def on_mount(self) -> None:
        self.set_interval(_SAVE_CHECK_SECONDS, self._check_save)
        self._working = self.set_interval(_WORK_SECONDS, self._work, pause=True)
        first_uses = Underway(warm_up(self.desk))
        self._warming = self.set_interval(_WARM_UP_SECONDS, partial(self._warm_up, first_uses))

    def _work(self) -> None:
        in_hand = self.router.prompt
        self.router.work()
        self._stale |= self.router.prompt is not in_hand
        if not self._stale and (work := self._frame.awaits):
            self._stale = not work.advance()
        self.on_idle()

    def _warm_up(self, work: Underway[None]) -> None:
        if monotonic() - self._busy_at > _PAUSE_SECONDS and not work.advance():
            self._warming.stop()
            with suppress(TrackerError):  # a broken library is reported when it is searched
                work.result()

    async def on_event(self, event: events.Event) -> None:
        """Keys are taken here, before Textual would route them by focus and by message."""
        if self._editing:
            await super().on_event(in_an_editor(event) if isinstance(event, events.Key) else event)
        elif isinstance(event, events.Key):
            for key in presses(event, in_text=bool(self.router.prompt and self.router.prompt.takes_text)):
                if not self.left:
                    self.router.press(key)
        elif isinstance(event, events.Paste):
            self.router.paste(event.text)
        elif isinstance(event, events.MouseDown):
            with self.router.guarded():
                mouse.click(self.router, self._frame.zones, event.screen_x, event.screen_y)
        elif isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            with self.router.guarded():
                step = 1 if isinstance(event, events.MouseScrollDown) else -1
                mouse.wheel(self.router, self._frame.zones, event.screen_x, event.screen_y, step)
        else:
            await super().on_event(event)
            if not isinstance(event, events.Resize):
                return
        self.sitting.note_move()
        self._stale = True

    def on_idle(self) -> None:
        if self._stale and not self.left:
            self._stale, self._busy_at = False, monotonic()
            self.router.serve_phones()
            lines = self._frame.draw(*self.size)
            self._place_cursor(None if self._editing else caret_in(lines))
            self._panel.show(lines)
            if self.router.is_working or self._frame.awaits:
                self._working.resume()
            else:
                self._working.pause()
            if isinstance(self.router.prompt, Parting):
                self.set_timer(_PARTING_SECONDS, partial(self._part, self.router.prompt))
            if self.desk.phones.share:
                self.set_timer(_PAINT_SECONDS, self._publish)
            get_running_loop().call_later(_PAINT_SECONDS, self._garbage.after_a_frame)

    def _part(self, parting: Parting) -> None:
        if self.router.prompt is parting:
            self.leave()

    def _place_cursor(self, caret: Offset | None) -> None:
        """Textual moves the terminal's cursor there after each paint, but keeps it hidden."""
        if caret is not None:
            self.cursor_position = caret
        if self._driver and self._cursor_shown != (caret is not None):
            self._cursor_shown = caret is not None
            self._driver.write(str(Control.show_cursor(self._cursor_shown)))

    def edit_text(self, text: str, keep: Callable[[str], None]) -> None:
        from tracker.tui.long_text import LongText

        def closed(edited: str | None) -> None:
            self._editing = False
            self._between_keys(partial(keep, text if edited is None else edited))

        self._editing = True
        self.push_screen(LongText(text), closed)

    async def action_quit(self) -> None:
        """Textual's own ctrl+q, which only the editor lets through, would drop its text and the form's."""

    def _publish(self) -> None:
        with self.router.guarded():
            self.desk.phones.publish()

    def between_keys(self, call: Callable[[], None]) -> None:
        self.call_later(self._between_keys, call)

    def _between_keys(self, call: Callable[[], None]) -> None:
        with self.router.guarded():
            call()
        self._stale = True
        self.on_idle()

    def _check_save(self) -> None:
        self.sitting.note_play()
        self._stale |= self.desk.check_save()
        if monotonic() - self._busy_at > _SAVE_CHECK_SECONDS:
            with self.router.guarded():
                self._stale |= self.desk.check_library() | self.desk.look_for_newer_sheets()
        if monotonic() - self._busy_at > _LULL_SECONDS and not self.router.is_working:
            self._garbage.in_a_lull()
        self.on_idle()

    def leave(self) -> None:
        self.left = True
        self.exit()

    def themes(self) -> list[str]:
        return sorted(self.available_themes)

    def use_theme(self, name: str) -> None:
        self.theme = name

    def in_background(self, work: Work) -> None:
        def on_desk(step: Finish) -> None:
            self.call_later(self._proceed, step)

        def run() -> None:
            try:
                on_desk(work(lambda progress: on_desk(partial(setattr, self.desk, "message", progress))))
            except Exception as error:
                on_desk(partial(_raise, error))

        # A daemon, unlike Textual's workers, does not hold up quitting while a download hangs.
        Thread(target=run, daemon=True).start()

    def _proceed(self, step: Finish) -> None:
        self.router.proceed(step)
        self._stale = True
        self.on_idle()


def _raise(error: Exception) -> None:
    raise error
