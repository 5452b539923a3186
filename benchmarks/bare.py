"""The floor: the least that a Textual app can be, as it comes."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class Bare(App[None]):
    presses = 0

    def compose(self) -> ComposeResult:
        yield Static("Ready 0")

    def on_key(self) -> None:
        self.presses += 1
        self.query_one(Static).update(f"Ready {self.presses}")


if __name__ == "__main__":
    Bare().run()
