"""The screen before there is any save."""

from functools import partial

from tracker import CREDIT, NOTICE
from tracker.model.lines import Span, dim, line
from tracker.tui.actions import saves, screen
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Page, View
from tracker.tui.prompts.menu import Menu, Option

_AS_AT_THE_TABLE = {"new": "n", "open": "o", "help": "?", "quit": "q"}


class Welcome(Menu):
    def __init__(self, desk: Desk) -> None:
        options = [
            Option(
                "d",
                line("Demo", dim("       a ready fight that teaches the keys")),
                partial(saves.demo, desk),
            ),
            Option(
                "n",
                line("New fight", dim("  pick the rules, the party and the foes")),
                partial(saves.new_fight, desk),
            ),
            Option("o", line("Open", dim("       a save")), partial(saves.open_save, desk)),
            Option("?", "Help", partial(screen.help_page, desk)),
            Option("q", "Quit", partial(screen.leave, desk)),
        ]
        super().__init__("Welcome", options)

    def press(self, desk: Desk, key: str) -> Following:
        """The keys that do the same at the table work here too."""
        action = desk.keymap.bound.get(key)
        is_own = any(option.key == key for option in self.options)
        return super().press(desk, _AS_AT_THE_TABLE.get(action.name, key) if action and not is_own else key)

    def view(self, desk: Desk) -> View:
        lines = [
            (),
            line("  Run a tabletop fight from the keyboard: Enigma, Draw Steel, or both."),
            (),
            *(line(Span(f"    {option.key}  ", "key"), option.label) for option in self.options),
            (),
            line(
                "  Every command is saved as you give it. ",
                Span("tracker", "strong"),
                " resumes the last fight.",
            ),
            (),
            line(dim(f"  {NOTICE} {CREDIT}")),
        ]
        return View(
            keys=(("d", "demo"), ("n", "new"), ("o", "open"), ("q", "quit")),
            page=Page(line(Span("Welcome", "accent")), lines),
        )
