"""Prompts that take a line of text."""

import re
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path

from rich.cells import cell_len

from tracker.model import limits
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, joined, line
from tracker.model.words import clean
from tracker.session.folders import dragged, expanded, unescaped
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import CARET, HIDE, Following, Prompt, View

_COMPLETIONS_SHOWN = 12
_WORD_LEFT = ("ctrl+left", "alt+left", "alt+b")
_WORD_RIGHT = ("ctrl+right", "alt+right", "alt+f")


class Typing(Prompt):
    """A line of text, edited in step with the router. Textual's `Input` gets its keys later, by message."""

    takes_text = True
    text = ""
    caret = 0

    @property
    def erases(self) -> bool:
        return bool(self.text)

    def put(self, text: str) -> None:
        self.text, self.caret = text, len(text)

    def insert(self, text: str) -> None:
        text = text[: limits.TEXT_LENGTH - len(self.text)]
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)

    def paste(self, text: str) -> None:
        if (length := len(self.text) + len(text)) > limits.TEXT_LENGTH:
            raise TrackerError(f"That makes {length:,} characters, and the limit is {limits.TEXT_LENGTH:,}.")
        self.insert(text)

    def edit(self, key: str) -> None:
        if key == HIDE:
            raise TrackerError(f"{HIDE} hides nothing here.")
        before, after = self.text[: self.caret], self.text[self.caret :]
        kept = {
            "backspace": before[:-1],
            "ctrl+u": "",
            "ctrl+w": before[: before.rstrip().rfind(" ") + 1],
        }
        moves = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "ctrl+a": 0}
        moves |= dict.fromkeys(("end", "ctrl+e"), len(self.text))
        moves |= dict.fromkeys(_WORD_LEFT, self.caret - _first_word(before[::-1]))
        moves |= dict.fromkeys(_WORD_RIGHT, self.caret + _first_word(after))
        if len(key) == 1 or key == "space":
            self.insert(" " if key == "space" else key)
        elif key in kept:
            self.text, self.caret = kept[key] + after, len(kept[key])
        elif key == "delete":
            self.text = before + after[1:]
        elif key in moves:
            self.caret = min(max(moves[key], 0), len(self.text))

    def typed(self, width: int = 200) -> Line:
        """The text round the caret, if it is wider than there is room for."""
        before, after = self.text[: self.caret], self.text[self.caret :]
        shown = before[-width:]
        while cell_len(shown) > max(1, width - 3):
            shown = shown[1:]
        under = CARET._replace(text=after[:1].strip() or CARET.text)
        return line(dim("…" if shown != before else ""), shown, under, after[1:width])

    def complete(self, choices: list[str]) -> None:
        """As far as all the choices agree."""
        agreed = "".join(letters[0] for letters in takewhile(_all_same, zip(*choices, strict=False)))
        if len(agreed) >= len(self.text) or len(choices) == 1:
            self.put(agreed)


def _first_word(text: str) -> int:
    """How far it is to the end of the first word."""
    return len(re.findall(r"^\W*\w*", text)[0])


def _all_same(letters: tuple[str, ...]) -> bool:
    return len(set(letters)) == 1


def offered(choices: list[str]) -> list[Line]:
    more = [f"+{len(choices) - _COMPLETIONS_SHOWN}"] if len(choices) > _COMPLETIONS_SHOWN else []
    return [joined(dim(choice) for choice in choices[:_COMPLETIONS_SHOWN] + more)] if choices else []


class Ask(Typing):
    takes_paragraphs = True

    def __init__(self, title: str, then: Callable[[str], Following], text: str = "") -> None:
        self.title = title
        self.then = then
        self.put(text)

    def press(self, desk: Desk, key: str) -> Following:
        if key != "enter":
            self.edit(key)
            return self
        if not clean(self.text):
            raise TrackerError("Type something, or press Escape.")
        return self.then(self.text.strip())

    def view(self, desk: Desk) -> View:
        return View(
            line(Span(f"{self.title}: ", "strong"), self.typed()), (("enter", "done"), ("esc", "cancel"))
        )


class AskPath(Ask):
    takes_paragraphs = False

    def __init__(self, title: str, then: Callable[[Path], Following], text: str = "") -> None:
        super().__init__(title, lambda typed: then(dragged(typed)), text)

    def _choices(self) -> list[str]:
        text = unescaped(self.text)
        begun = re.split(r"[/\\]", text)[-1]
        stem = text.removesuffix(begun)
        try:
            found = sorted(path for path in expanded(stem).iterdir() if path.name.startswith(begun))
            visible = [path for path in found if begun or not path.name.startswith(".")]
            return [stem + clean(path.name) + ("/" if path.is_dir() else "") for path in visible[:200]]
        except OSError:
            return []

    def press(self, desk: Desk, key: str) -> Following:
        if key != "tab":
            return super().press(desk, key)
        self.complete(self._choices())
        return self

    def view(self, desk: Desk) -> View:
        view = super().view(desk)
        names = [Path(choice).name + ("/" if choice.endswith("/") else "") for choice in self._choices()]
        return view._replace(notes=offered(names), keys=(("tab", "complete"), *view.keys))
