"""The router. Every key comes through `press`, in order, and is done with before the next is read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy

from pydantic import ValidationError

from tracker.model.causes import cause
from tracker.model.commands import End, Redo
from tracker.model.errors import TrackerError
from tracker.model.words import clean
from tracker.tui.actions.saves import summary
from tracker.tui.bugs import record_bug
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Next, Prompt, Stumble
from tracker.tui.prompts.typing import Typing
from tracker.tui.welcome import Welcome

_PROMPT_KEYS = ("escape", "ctrl+c", "backspace", "enter", "space", "tab", "up", "down", "left", "right")


class Router:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.prompt: Prompt | None = None
        self._earlier: list[Prompt] = []
        self._waiting: Prompt | None = None
        self._go(None)

    def press(self, key: str) -> None:
        desk = self.desk
        with self.guarded():
            if key in ("pageup", "pagedown"):
                desk.scroll = max(0, desk.scroll + (desk.page if key == "pagedown" else -desk.page))
                return
            reads_it = key in _PROMPT_KEYS or (self.prompt and self.prompt.takes_text)
            if len(key) > 1 and key not in desk.keymap.bound and not reads_it:
                return  # a bare Shift, say
            desk.message = ()
            if self.prompt and self.prompt.gives_way_to(key):
                self._go(None)
            if self.prompt is None:
                self._go(desk.keymap.run(desk, key))
            elif key == "ctrl+q" or (key == "ctrl+c" and isinstance(self.prompt, Welcome)):
                self._go(None)
                desk.shell.leave()
            elif key in ("escape", "ctrl+c"):
                self._go(copy(self.prompt).cancel(desk))
            elif key == "backspace" and not self.prompt.erases:
                self._go(self._earlier.pop() if self._earlier else None)
            else:
                self._continue(self.prompt, key)

    def paste(self, text: str) -> None:
        """Pasted text is only ever text."""
        if not isinstance(self.prompt, Typing):
            self.desk.complain("Pasted text is not run as keys. Press : to paste a command.")
        elif len(text.strip().splitlines()) > 1:
            self.desk.complain("Paste one line at a time. For many commands, use: tracker do")
        else:
            self.prompt.insert(" " * text.startswith(" ") + clean(text) + " " * text.endswith(" "))

    def proceed(self, step: Callable[[], Prompt | None]) -> None:
        """Go on from something that was not a key. Its prompt waits for any that the GM is in."""
        with self.guarded():
            self._waiting = step() or self._waiting
            if self.prompt is None:
                self._go(None)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """A bug costs the command in hand, and no more."""
        try:
            yield
        except TrackerError as error:
            self.desk.complain(str(error))
        except Exception as error:
            self._go(None)
            self.desk.complain(record_bug(error))

    def _continue(self, before: Prompt, key: str) -> None:
        working = copy(before)
        try:
            following = working.press(self.desk, key)
        except (TrackerError, ValidationError) as error:
            why = cause(error) if isinstance(error, ValidationError) else str(error)
            if before.takes_text or not self.desk.opened:
                self.desk.complain(why)
                return
            following = Stumble(before, why).press(self.desk, key if before.ends_with_enter else "enter")
        edited = following is working and (before.takes_text or isinstance(before, Stumble))
        self._go(following, keep_scroll=following is working and not before.takes_text)
        if isinstance(following, Prompt) and not edited:
            self._earlier.append(before)

    def _go(self, following: Next, keep_scroll: bool = False) -> None:
        desk = self.desk
        desk.scroll *= keep_scroll
        if isinstance(following, Prompt):
            self.prompt = following
            return
        if following and desk.dice_of:
            desk.table.preview(
                following, True, desk.dice_of
            )  # a reopened command stays open until it can stand
        dice_of, desk.dice_of = desk.dice_of, None
        self.prompt, self._waiting, self._earlier = self._waiting, None, []
        if following and desk.run(following, dice_of) and isinstance(following, End):
            self._go(summary(desk))
        elif dice_of and not following:
            message = desk.message
            desk.run(Redo())  # cancelling it leaves it as it was
            desk.message = message
        if not desk.opened:
            self.prompt = Welcome(desk)
