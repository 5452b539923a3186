"""The GM's desk without a terminal: keys go in, and the screen comes out as text."""

import re

from tests.playing import encounter
from tracker.model.lines import words
from tracker.session import folders
from tracker.session.open_save import OpenSave, new_save
from tracker.tui.actions.registry import keymap_with
from tracker.tui.desk import Desk
from tracker.tui.frame import Frame
from tracker.tui.router import Router
from tracker.views.snapshot import snapshot

_NAMES = {"⏎": "enter", " ": "space", "⇥": "tab", "⌫": "backspace", "⎋": "escape", "↑": "up", "↓": "down"}


def keys(typed):
    """One key for each character. A named key stands in guillemets: «ctrl+p»."""
    return [named or _NAMES.get(key, key) for named, key in re.findall(r"«(.+?)»|(.)", typed)]


def phrase(written):
    """As the manual writes it, such as `7o` `space` `f⏎`."""
    return written.replace("`", "").replace(" ", "").replace("space", " ")


class Seat:
    def __init__(self, text=None, typed="", rebound=(), path=None, seed=1):
        if text is not None:
            path = folders.unused_save("fight")
            new_save(path, encounter(text), seed)
        self.left = False
        self.theme = None
        self.desk = Desk(self, keymap_with(rebound), path and OpenSave(path))
        self.router = Router(self.desk)
        self.frame = Frame(self.router)
        self.type(typed)

    def type(self, typed):
        """Draws after every key, as slow typing does. Returns the screen."""
        for key in keys(typed):
            self.router.press(key)
            while self.router.is_working:
                self.router.work()
            self.router.serve_phones()
            self.settled()
        assert not (folders.data_folder() / "errors.log").exists(), self.bugs()
        return self.screen()

    def bugs(self):
        return (folders.data_folder() / "errors.log").read_text(encoding="utf-8")

    def screen(self, width=120, height=36):
        return "\n".join(map(words, self.frame.draw(width, height)))

    def settled(self, *size):
        """The screen, once its preview is whole."""
        screen = self.screen(*size)
        while work := self.frame.awaits:
            work.result()
            screen = self.screen(*size)
        return screen

    @property
    def shown(self):
        return snapshot(self.desk.state)

    def __getitem__(self, name):
        return next(one for one in self.shown["combatants"] if one["name"] == name)

    def effects(self, name):
        return [effect["name"] for effect in self[name]["effects"]]

    def leave(self):
        self.left = True

    def themes(self):
        return ["tracker", "textual-light"]

    def use_theme(self, name):
        self.theme = name

    def edit_text(self, text, keep):
        self.editing = text, keep

    def in_background(self, work):
        self.router.proceed(lambda: work(lambda _: None)())
