"""Keys for getting about: the cursor, the command line, help and the palette."""

from functools import partial

from tracker.commands.verbs import verbs
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, line
from tracker.rulesets import rules_of
from tracker.session.own_undo import as_meant
from tracker.tui.actions.action import Section
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Perform
from tracker.tui.prompts.pager import Pager
from tracker.tui.prompts.picker import Item, Picker
from tracker.tui.prompts.sure import Sure, quitting
from tracker.tui.settings import keep_theme

SCREEN = Section("The screen")

_LOG_PAGE = 4


@SCREEN.add("down", "j down", "Cursor down")
def _down(desk: Desk) -> Following:
    desk.move_cursor(1)
    return None


@SCREEN.add("up", "k up", "Cursor up")
def _up(desk: Desk) -> Following:
    desk.move_cursor(-1)
    return None


@SCREEN.add("log_back", "{", "Scroll the log back")
def _log_back(desk: Desk) -> Following:
    desk.log_scroll += _LOG_PAGE
    return None


@SCREEN.add("log_on", "}", "Scroll the log on")
def _log_on(desk: Desk) -> Following:
    desk.log_scroll -= _LOG_PAGE
    return None


@SCREEN.add("force", "!", "Force what was just refused")
def _force(desk: Desk) -> Following:
    if not desk.refused:
        raise TrackerError("Nothing was just refused.")
    return as_meant(desk.save.history, desk.refused.but(force=True))


@SCREEN.add("command", ":", "Type a table command")
def _command(desk: Desk) -> Following:
    from tracker.tui.prompts.command_line import CommandLine

    return CommandLine()


@SCREEN.add("palette", "ctrl+p", "Command palette: every action")
def _palette(desk: Desk) -> Following:
    from tracker.tui.prompts.command_line import CommandLine

    keymap, items = desk.keymap, []
    for action in keymap.bindings:
        if action.is_listed(desk.state):
            items.append(
                Item(action.does, partial(Perform, action.name), line(Span(keymap.key(action.name), "key")))
            )
    for name, verb in sorted(verbs(rules_of(desk.state)).items()):
        items.append(Item(f":{name}  {verb.help}", partial(CommandLine, f"{name} ")))
    return Picker("Command palette", items)


@SCREEN.add("theme", "", "Change the theme")
def _theme(desk: Desk) -> Following:
    def use(name: str) -> Following:
        desk.shell.use_theme(name)
        keep_theme(name)
        return None

    return Picker("Theme", [Item(name, partial(use, name)) for name in desk.shell.themes()])


@SCREEN.add("explain", "/", "Explain a condition, a term or an ability")
def _explain(desk: Desk) -> Following:
    from tracker.tui.prompts.explaining import Explaining

    return Explaining(desk)


@SCREEN.add("help", "? f1", "Help")
def help_page(desk: Desk) -> Following:
    from tracker.tui.help import help_lines

    lines = help_lines(desk)
    return Pager("Help", lambda _: lines)


@SCREEN.add("quit", "q ctrl+c ctrl+q", "Quit; all is saved")
def leave(desk: Desk) -> Following:
    insists = desk.doubled and desk.phrase == ["ctrl+q"]
    if desk.unfinished and not insists:
        return Sure(
            "A fight that you were preparing is not on the shelf. Quit, and drop it?", desk.shell.leave
        )
    return quitting(desk)
