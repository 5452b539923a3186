"""What the GM's and the players' apps share: the stylesheet and the user's settings."""

from textual.app import App
from textual.theme import Theme

from tracker.model.errors import TrackerError
from tracker.tui.settings import DEFAULT_THEME, Settings, read_settings

_THEME = Theme(
    name=DEFAULT_THEME,
    primary="#5fafff",
    secondary="#af87ff",
    accent="#ffaf00",
    warning="#d7c75f",
    error="#ff5f5f",
    success="#5fd75f",
    foreground="#e4e4e4",
    background="#12141a",
    variables={
        "text-primary": "#5fd7ff",
        "text-secondary": "#d787ff",
        "text-accent": "#ffaf00",
        "text-warning": "#ffd75f",
        "text-error": "#ff6f61",
        "text-success": "#5fd75f",
    },
)


class ThemedApp(App[None]):
    CSS_PATH = "tracker.tcss"
    ENABLE_COMMAND_PALETTE = False
    TITLE = "Combat Tracker"

    def __init__(self) -> None:
        super().__init__()
        self.register_theme(_THEME)
        self.settings, self.settings_problem = Settings(), ""
        try:
            self.settings = read_settings(self.available_themes)
        except TrackerError as error:
            self.settings_problem = str(error)
        self.theme = self.settings.theme
