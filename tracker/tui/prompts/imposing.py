"""Imposing a condition: which, for how long, on whom, and whether the players see it."""

from copy import copy
from functools import partial

from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Impose, Target
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, dim, line
from tracker.model.state import State
from tracker.model.terms import CONDITIONS, HELPLESS
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import APPLY_OR_CANCEL, CARET, HIDE, Following, Prompt, View
from tracker.tui.prompts.conditions import Duration, condition_menu, duration_menu
from tracker.tui.prompts.targeting import Targeting, Who


def with_secrecy(view: View, secret: bool) -> View:
    told = Span("Kept secret from the players.", "accent") if secret else dim("The players will see it.")
    key = (HIDE, "show it" if secret else "keep it secret")
    return view._replace(notes=[line(told), *view.notes], keys=(*view.keys[:-1], key, *view.keys[-1:]))


class Concealable(Targeting):
    secret = False


class Imposing(Concealable):
    def __init__(self, name: str, until: Duration, source: int | None = None) -> None:
        self.effect = Impose(name=name, targets=(), until=until, source=source)

    @classmethod
    def reopening(cls, command: Impose) -> "Imposing":
        prompt = cls(command.name, command.until, command.source)
        prompt.effect, prompt.secret = command, command.secret
        prompt.targets = tuple(Target(who, command.minions.get(who)) for who in command.targets)
        prompt.fallback = None if command.targets else ()
        return prompt

    def take(self, desk: Desk, key: str) -> Following:
        if key != HIDE:
            return super().take(desk, key)
        self.secret = not self.secret
        return self

    def command(self, desk: Desk) -> Command:
        targets = self.aim(desk, harmful=self.effect.name in (*CONDITIONS, *HELPLESS))
        if any(count == 0 for _, count in targets):
            raise TrackerError("At least one minion must bear it.")
        minions = {who: count for who, count in targets if count}
        return self.effect.but(targets=tuple(who for who, _ in targets), minions=minions, secret=self.secret)

    def aim_so_far(self, desk: Desk) -> tuple[Target, ...]:
        return self.targets or super().aim_so_far(desk)

    def outline(self, desk: Desk) -> View:
        targets, name, until = self.aim_so_far(desk), self.effect.name.capitalize(), self.effect.until
        whom = self.whom(desk, targets, ": ") or (": the scene" if self.fallback == () else "")
        entry = line(Span(f"{name} ({until})" if until else name, "strong"), whom, CARET)
        squads = (
            [("*", "minions")] if any(desk.state.combatants[who].minion_health for who, _ in targets) else []
        )
        return self.about(View(entry, (("a-z", "who"), *squads, *APPLY_OR_CANCEL)), targets)

    def view(self, desk: Desk) -> View:
        return with_secrecy(super().view(desk), self.secret)


class ConcealableMenus(Prompt):
    """The menus that lead to a condition's labels. It can be made secret at any of them."""

    def __init__(self, step: Prompt, secret: bool = False) -> None:
        self.step, self.secret = step, secret

    @property
    def takes_text(self) -> bool:  # type: ignore[override]
        return self.step.takes_text

    @property
    def erases(self) -> bool:
        return self.step.erases

    def paste(self, text: str) -> None:
        self.step = copy(self.step)
        self.step.paste(text)

    def press(self, desk: Desk, key: str) -> Following:
        if key == HIDE:
            self.secret = not self.secret
            return self
        following = copy(self.step).press(desk, key)
        if isinstance(following, Concealable):
            following.secret = self.secret
            return following.entered(desk) if key == "enter" else following
        assert isinstance(following, Prompt)
        self.step = following
        return self

    def view(self, desk: Desk) -> View:
        return with_secrecy(self.step.view(desk), self.secret)


def choosing_condition(desk: Desk) -> Prompt:
    return ConcealableMenus(condition_menu(desk, "", partial(_lasting, desk)))


def _holder_is_open(state: State) -> bool:
    """Unasked, it is whoever is acting or, between turns, the only one with a Focus."""
    holders = [one.id for one in state.combatants.values() if one.focus]
    if state.active is None:
        return len(holders) > 1
    return bool(holders) and state.active not in holders


def _lasting(desk: Desk, name: str) -> Following:
    def held_by(one: Combatant) -> Following:
        if not one.focus:
            raise TrackerError(f"{one.name} has no Focus to hold it.")
        return Imposing(name, "focus", one.id)

    def lasting(until: Duration) -> Following:
        if until == "focus" and _holder_is_open(desk.state):
            return Who("Whose Focus holds it?", held_by)
        return Imposing(name, until)

    return duration_menu(desk, name.capitalize(), lasting, partial(Imposing, name, None))
