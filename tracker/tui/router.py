"""The router. Every key comes through `press`, in order, and is done with before the next is acted on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial

from pydantic import ValidationError

from tracker.model.causes import cause
from tracker.model.commands import Command, End, Redo, Undo
from tracker.model.errors import TrackerError
from tracker.model.words import clean
from tracker.session.corrections import Rewind
from tracker.session.own_undo import redoing
from tracker.tui.actions.registry import perform, pressed
from tracker.tui.actions.saves import summary
from tracker.tui.bugs import record_bug
from tracker.tui.desk import Desk, Finish
from tracker.tui.prompts.agreeing import Agreeing, agreed
from tracker.tui.prompts.base import EDITOR, HIDE, Following, Perform, Prompt, SpoiltPhrase, View
from tracker.tui.prompts.pager import Pager
from tracker.tui.prompts.sure import YES, Sure, checked
from tracker.tui.prompts.timeline import untaking
from tracker.tui.prompts.typing import Typing
from tracker.tui.prompts.working import Working, once_replayed, wound
from tracker.tui.welcome import Welcome

_PROMPT_KEYS = ("escape", "ctrl+c", "backspace", "enter", "space", "tab", "up", "down", "left", "right")
# macOS Terminal keeps the page keys for itself, and tmux keeps ctrl+b.
_SCROLLS = {"pageup": -1, "pagedown": 1, "ctrl+b": -1, "ctrl+f": 1, "shift+left": -1, "shift+right": 1}


class Router:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.prompt: Prompt | None = None
        self._earlier: list[Prompt] = []
        self._waiting: Prompt | None = None
        self._typed_ahead: list[Callable[[], None]] = []
        self._go(None)

    @property
    def is_working(self) -> bool:
        return isinstance(self.prompt, Working)

    def work(self) -> None:
        """Go on with long work and, once it is done, with the keys that came meanwhile."""
        if isinstance(working := self.prompt, Working):
            with self.guarded():
                self.prompt = working.back  # where a failure leaves it
                self._go(working.proceed())
        while self._typed_ahead and not (self.is_working or self.desk.shell.left):
            self._typed_ahead.pop(0)()

    def in_turn(self, act: Callable[[], None]) -> None:
        """Now or, during long work, after the keys that it holds."""
        if self.is_working:
            self._typed_ahead.append(partial(self.in_turn, act))
        else:
            with self.guarded():
                act()

    def press(self, key: str) -> None:
        desk = self.desk
        if isinstance(self.prompt, Working):
            if self.prompt.can_stop and key in ("escape", "ctrl+c"):
                self._stop(self.prompt)
            else:
                self._typed_ahead.append(partial(self._press_held, key))
            return
        with self.guarded():
            if key in _SCROLLS and key not in desk.keymap.bound:
                self._turn_page(key)
                return
            if key == EDITOR and isinstance(self.prompt, Typing) and self.prompt.takes_paragraphs:
                desk.shell.edit_text(self.prompt.text, self.prompt.put)
                return
            reads_it = key in (*_PROMPT_KEYS, HIDE, YES, "ctrl+q") or (self.prompt and self.prompt.takes_text)
            if len(key) > 1 and key not in desk.keymap.bound and not reads_it:
                return  # a bare Shift, say
            desk.message = ()
            if self.prompt and self.prompt.gives_way_to(key):
                if isinstance(self.prompt, Sure):
                    desk.complain(f"{self.prompt.question} That was taken as no: {YES} says yes.")
                self._go(None)
            if self.prompt is None:
                desk.doubled, desk.phrase = desk.phrase[-1:] == [key], []
            desk.phrase.append(key)
            if self.prompt is None:
                self._go(checked(desk, pressed(desk, key)))
            elif key == "ctrl+q" or (key == "ctrl+c" and isinstance(self.prompt, Welcome)):
                self._quit(self.prompt, again=desk.phrase[-2:] == [key, key])
            elif key in ("escape", "ctrl+c"):
                self._go(copy(self.prompt).cancel(desk))
            elif key == "backspace" and not self.prompt.erases:
                self._take_back()
            else:
                self._continue(self.prompt, key)

    def _press_held(self, key: str) -> None:
        """Quitting waits for the work, and so must not pass over a question that the work ends in."""
        if not (key == "ctrl+q" and isinstance(self.prompt, Sure)):
            self.press(key)

    def _stop(self, working: Working) -> None:
        """The keys that it held were typed for a table that will not now come about."""
        held, self._typed_ahead = len(self._typed_ahead), []
        with self.guarded():
            self._go(working.stop(self.desk, held))

    def _take_back(self) -> None:
        if self._earlier:
            self._go(self._earlier.pop())
        elif self.desk.reopened:  # were it to close, the number typed next would be new damage
            self.desk.tell("Type over it: a new number replaces the old. Escape leaves it as it was.")
        else:
            self._go(None)

    def _turn_page(self, key: str) -> None:
        """Of the list, if one is open. ctrl+b and ctrl+f scroll what there is to read of its row."""
        desk, way = self.desk, _SCROLLS[key]
        view = self.prompt.view(desk) if self.prompt else View()
        if self.prompt and view.rows and not (key.startswith("ctrl") and (view.card or len(view.notes) > 2)):
            self.prompt.click(max(0, min(view.rows.cursor + way * desk.list_page, view.rows.length - 1)))
            desk.scroll = 0
        else:
            desk.scroll = max(0, desk.scroll + desk.page * way)

    def paste(self, text: str) -> None:
        """Pasted text is only ever text."""
        self.in_turn(partial(self._paste, text))

    def _paste(self, text: str) -> None:
        is_block = len(text.strip().splitlines()) > 1
        if is_block and self.prompt and self._took_block(self.prompt, text):
            return
        if is_block and self.desk.opened and (not self.prompt or self.prompt.takes_stat_blocks):
            from tracker.tui.prompts.pasted import pasted

            self.desk.message = ()
            if not (offer := pasted(self.desk, text, self.prompt)):
                raise TrackerError("Pasted text is not run as keys, and this is no stat block.")
            self._go(offer)
        elif not (self.prompt and self.prompt.takes_text):
            self.desk.complain("Pasted text is not run as keys. Press : to paste a command.")
        elif is_block and not self.prompt.takes_paragraphs:
            self.desk.complain("Paste one line at a time. For many commands, use: tracker do")
        else:
            before, after = (" " if edge == " " else "" for edge in (text[:1], text[-1:]))
            self.prompt.paste(f"{before}{clean(text)}{after}")

    def _took_block(self, prompt: Prompt, text: str) -> bool:
        self.desk.message = ()
        if not (following := prompt.paste_block(self.desk, text)):
            return False
        self._go(following)
        return True

    def proceed(self, step: Finish) -> None:
        """Go on from something that was not a key. Its page waits for any prompt that the GM is in."""
        with self.guarded():
            if bulletin := step():
                self._waiting = Pager(bulletin.title, lambda _: bulletin.lines, unasked=True)
            if self.prompt is None:
                self._go(None)

    def serve_phones(self) -> None:
        """Nothing of a player's happens while the GM has a phrase in hand, so its dice and rolls hold."""
        if not self.desk.opened:
            self.desk.phones.stop()
        elif not (self.prompt and self.prompt.holds_phones):
            with self.guarded():
                self.desk.phones.work(can_redo=redoing(self.desk.save.history.trail) is not None)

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
        working, reopened = copy(before), self.desk.reopened
        try:
            following = working.press(self.desk, key)
            if isinstance(following, Perform):
                following = perform(self.desk, following.action)
        except (TrackerError, ValidationError) as error:
            why = cause(error) if isinstance(error, ValidationError) else str(error)
            if before.takes_text or not self.desk.opened:
                self.desk.complain(why)
                return
            following = SpoiltPhrase(before, why).press(self.desk, key if before.ends_with_enter else "enter")
        edited = following is working and (before.takes_text or isinstance(before, SpoiltPhrase))
        if not (isinstance(before, Sure) or before.takes_text):  # a command spelt out is meant
            following = checked(self.desk, following)
        self._go(following, keep_scroll=following is working and not before.takes_text)
        if self.desk.reopened is not reopened:
            self._earlier = []  # the prompts that led here belong to another moment of the fight
        elif isinstance(following, Prompt) and not edited and not isinstance(before, Sure):
            self._earlier.append(before)

    def _quit(self, prompt: Prompt, again: bool) -> None:
        if prompt.unkept and not again:
            self.desk.complain("These changes are not kept yet. ctrl+s keeps them; ctrl+q again drops them.")
        elif self.desk.unfinished and not again:
            self.desk.complain("A fight that you were preparing is not on the shelf: ctrl+q again drops it.")
        else:
            self._go(None)
            self.desk.shell.leave()

    def _go(self, following: Following, keep_scroll: bool = False) -> None:
        desk = self.desk
        if not keep_scroll:
            desk.scroll = 0
        if isinstance(given := following, Command):
            following = once_replayed(desk, given, self.prompt, then=lambda: given)
        if isinstance(following, Command) and desk.reopened:
            following = desk.reopened.amended(following)
            if following:
                desk.save.plan(following)  # a reopened command stays open until it can stand
        if isinstance(following, Command) and not isinstance(self.prompt, Agreeing):
            following = agreed(desk, following)
        if isinstance(move := following, Undo | Redo):
            following = wound(desk.save.history, move, then=lambda _: move)
        if isinstance(following, Prompt):
            self.prompt = following
            return
        giver = None if desk.reopened else self.prompt
        self.prompt, self._waiting, self._earlier = self._waiting, None, []
        if desk.reopened:
            desk.reopen(None)
        if isinstance(following, Command):
            self._run(following, giver)
        if not desk.opened:
            self.prompt = Welcome(desk)

    def _run(self, command: Command, giver: Prompt | None) -> None:
        """A form or a note that could not be saved stays open, to be tried again."""
        if self.desk.run(command):
            if isinstance(command, End):
                self._go(summary(self.desk))
            elif isinstance(command, Rewind) and self.desk.state.reactions_to_come:
                self._go(untaking(self.desk))
        elif self.desk.unsaved and giver and (giver.unkept or giver.takes_paragraphs):
            self.prompt, self._waiting = giver, self.prompt
