"""The `:` line: table commands, with completion, history and a preview."""

from tracker.commands.correction_verbs import how_far_back, parted
from tracker.commands.language import completions, parse, usage
from tracker.commands.verbs import Scope, verbs
from tracker.model.commands import Command, Hit, Impose, Redo, Undo
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, dim, line
from tracker.model.stepwise import Stepwise
from tracker.rulesets import rules_of
from tracker.session.corrections import Amend, Insert
from tracker.session.folders import dragged
from tracker.session.history import History
from tracker.session.own_undo import as_meant
from tracker.session.underway import Underway
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import APPLY_OR_CANCEL, HIDE, Following, View
from tracker.tui.prompts.imposing import with_secrecy
from tracker.tui.prompts.preview import previewed
from tracker.tui.prompts.typing import Typing, offered
from tracker.tui.prompts.working import WINDING, Steps, Working

_SECRET = " --secret"
_KEYS = (("tab", "complete"), ("↑ ↓", "history"), *APPLY_OR_CANCEL)


def _given(command: Command) -> Command:
    return command.command if isinstance(command, Amend | Insert) else command


class CommandLine(Typing):
    recalled = 0
    cycle: tuple[str, ...] = ()

    def __init__(self, text: str = "") -> None:
        self.put(text)

    def _command(self, desk: Desk) -> Command:
        return parse(self.text, Scope(desk.state, lambda: desk.library, desk.save.state_before))

    def _winding(self, history: History) -> Stepwise[None]:
        """A correction's command is read as things stood then, which may be far back."""
        if back := how_far_back(self.text):
            yield from history.approach(history.position - back)

    def paste(self, text: str) -> None:
        is_path = self.text.strip().lower() == "load" and self.text.endswith(" ") and text.strip()
        self.insert(f'"{dragged(text.strip())}"' if is_path else text)

    def press(self, desk: Desk, key: str) -> Following:
        if key == "enter":
            return self._submit(desk)
        if key == HIDE and isinstance(command := _given(self._command(desk)), Impose | Hit):
            self.put(self.text.replace(_SECRET, "") if command.secret else self.text.rstrip() + _SECRET)
            return self
        if key == "tab":
            self._complete(desk)
            return self
        self.cycle = ()
        if key in ("up", "down"):
            self.recalled = min(max(self.recalled + (1 if key == "up" else -1), 0), len(desk.typed_commands))
            self.put(desk.typed_commands[-self.recalled] if self.recalled else "")
        else:
            self.edit(key)
        return self

    def _submit(self, desk: Desk) -> Following:
        """A mistake closes the line like any other Enter, so that keys typed ahead keep their meaning."""
        if not self.text.strip():
            return None
        desk.typed_commands.append(self.text)
        return Working(WINDING, self._read(desk), back=self).proceed()

    def _read(self, desk: Desk) -> Steps:
        yield from self._winding(desk.save.history)
        try:
            command = self._command(desk)
        except TrackerError as error:
            desk.complain(f"{error} (: then ↑ brings the line back)")
            return None
        try:
            return as_meant(desk.save.history, command)
        except TrackerError as error:
            desk.tell_of(error, command)
            return None

    def _complete(self, desk: Desk) -> None:
        choices = self.cycle or tuple(completions(self.text, desk.state))
        if choices:
            self.put(f"{choices[0]} " if len(choices) == 1 else choices[0])
            self.cycle = (*choices[1:], choices[0]) if len(choices) > 1 else ()

    def view(self, desk: Desk) -> View:
        view = View(line(Span(":", "key"), self.typed()), _KEYS)
        name = next(iter(parted(self.text)[1].lower().split()), "")
        if name == "load":  # a preview would read a file at every key
            return view._replace(notes=[line(dim(usage(name, rules_of(desk.state))))])
        if (winding := Underway(self._winding(desk.save.history))).advance():
            return view._replace(notes=[line(dim(f"{WINDING}…"))], awaits=winding)
        try:
            command = self._command(desk)
        except TrackerError as error:
            stem = self.text[: self.text.rfind(" ") + 1]
            choices = offered([choice.removeprefix(stem) for choice in completions(self.text, desk.state)])
            guide = [line(dim(usage(name, rules_of(desk.state))))] if name in verbs() else []
            return view._replace(notes=guide + choices if choices else [line(dim(str(error)))])
        if isinstance(command, Undo | Redo):
            return view
        view = previewed(desk, view, command, typed=True, force="--force", spelt_out=True)
        return with_secrecy(view, given.secret) if isinstance(given := _given(command), Impose) else view
