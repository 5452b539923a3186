"""Bringing an earlier command back: in the prompt that made it, or else on the `:` line."""

from contextlib import suppress

from tracker.commands.language import parse
from tracker.commands.verbs import Scope
from tracker.commands.writing import written
from tracker.model import commands as c
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.tui.desk import Desk
from tracker.tui.prompts.ability import Using
from tracker.tui.prompts.amount import Harming, Healing
from tracker.tui.prompts.base import Prompt
from tracker.tui.prompts.command_line import CommandLine
from tracker.tui.prompts.imposing import Imposing
from tracker.tui.prompts.preview import AskingNumber, Previewing
from tracker.tui.prompts.taking import Taking
from tracker.tui.reopened import Reopened, reopened
from tracker.views.narration import owed_roll


def reopen(desk: Desk, back: int) -> Prompt:
    """Either way it must give the very command back, so that Enter alone changes nothing."""
    found = reopened(desk.save.history, back)
    if found and (prompt := _in_its_prompt(desk, found)):
        return prompt
    text = _as_text(desk, found) if found else ""
    if not text:
        desk.complain("That command cannot be brought back as it was given. Type one to take its place.")
    return CommandLine(f"amend {back} {text}")


def _in_its_prompt(desk: Desk, found: Reopened) -> Previewing | None:
    desk.reopen(found)
    with suppress(TrackerError):
        prompt = prompt_that_gives(found.command, found.before)
        if prompt and prompt.command(desk).as_typed() == found.command.as_typed().but(force=False):
            prompt.rolled, prompt.forced = True, found.command.force
            return prompt
    desk.reopen(None)
    return None


def prompt_that_gives(command: c.Command, state: State) -> Previewing | None:
    match command:
        case c.Use():
            return Using.reopening(state, command)
        case c.Take():
            return Taking.reopening_take(state, command)
        case c.Damage() | c.Hit():
            return Harming.reopening(command)
        case c.Heal():
            return Healing.reopening(command)
        case c.Impose():
            return Imposing.reopening(command)
        case c.Roll(result=int(result)):
            answer = Harming(str(result))
            answer.reopened = True
            return answer
        case c.Roll() if state.owed:
            return AskingNumber(owed_roll(state, state.owed[0]), "die", lambda die: c.Roll(result=die))
    return None


def _as_text(desk: Desk, found: Reopened) -> str:
    text = written(found.command, found.before)
    with suppress(TrackerError):
        if parse(text, Scope(found.before, lambda: desk.library)) == found.command.as_typed():
            return text
    return ""
