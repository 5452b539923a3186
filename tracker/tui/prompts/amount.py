"""What a number begins: damage, a called potency, healing, or the answer to an owed roll."""

import re
from copy import copy
from functools import partial
from typing import cast

from tracker.engine.display import in_play
from tracker.model.commands import Command, Damage, Heal, Hit, Roll, Target
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, line, named, words
from tracker.model.terms import DAMAGE_TYPES, DamageType
from tracker.rulesets import rules_of
from tracker.tui.desk import Desk
from tracker.tui.keymap import is_digit
from tracker.tui.prompts.adjusting import Adjusting
from tracker.tui.prompts.base import APPLY_OR_CANCEL, CARET, HIDE, Following, Keys, Prompt, View, unexpected
from tracker.tui.prompts.conditions import Duration, duration_menu, potency_menu, with_duration
from tracker.tui.prompts.imposing import Concealable, ConcealableMenus, with_secrecy
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.targeting import Targeting, Who

DAMAGE_KEYS: dict[str, DamageType] = {
    {"corruption": "o", "psychic": "y"}.get(kind, kind[0]): kind for kind in DAMAGE_TYPES
}


class _Amount(Targeting):
    amount = ""
    reopened = False
    retyped = ""
    """Digits typed after reopening replace the amount."""

    def digit(self, key: str) -> None:
        if self.targets and not self.reopened:
            raise TrackerError(f'"{key}" is not part of a label. The amount comes first.')
        self.retyped = self.extended(self.retyped, key) if self.reopened else ""
        self.amount = self.retyped or self.extended(self.amount, key)


class Harming(Adjusting, _Amount, Concealable):
    adjusting_keys = "/][&"
    kind: DamageType | None = None
    called: tuple[str, ...] = ()
    held = False
    area = False
    irreducible = False
    source: int | None = None
    as_called: tuple[str, str] = ("", "")
    """A reopened hit's text as these keys would word it, and as it was given."""

    def __init__(self, amount: str = "") -> None:
        self.amount = amount

    @classmethod
    def reopening(cls, command: Damage | Hit) -> "Harming":
        prompt = cls()
        prompt.reopen(command)
        prompt.area, prompt.source, prompt.reopened = command.area, command.source, True
        if isinstance(command, Hit):
            first, *rest = (clause.strip() for clause in command.text.split(";"))
            damage = re.fullmatch(rf"(\d+)(?: ({'|'.join(DAMAGE_TYPES)}))?(?: damage)?", first.lower())
            prompt.called, prompt.held = tuple(rest if damage else [first, *rest]), command.held
            prompt.secret = command.secret
            if damage:
                prompt.amount, prompt.kind = damage[1], cast(DamageType | None, damage[2])
            prompt.as_called = prompt._text(), command.text
        else:
            prompt.amount, prompt.kind, prompt.irreducible = command.amount, command.type, command.irreducible
        return prompt

    def _answers_a_roll(self, desk: Desk) -> bool:
        return bool(desk.state.owed) and not (
            self.targets or self.letter or self.kind or self.called or self.adjustments or self.source
        )

    def take_other(self, desk: Desk, key: str) -> Following:
        if is_digit(key):
            if desk.phrase[-2:-1] == ["/"]:
                raise TrackerError('"/" halves it already, and takes no number.')
            self.digit(key)
            return self
        if key == "space":
            kinds = [*DAMAGE_KEYS.items(), ("u", None)]
            options = [Option(key, kind or "untyped", partial(self._with, kind=kind)) for key, kind in kinds]
            return Menu("Damage type", options, self._lead(desk))
        if key == HIDE and self.called:
            return self._with(secret=not self.secret)
        if key == "<":
            return self.call(desk)
        if key == "@":
            return Who(f"{self._lead(desk)} from", lambda one: self._with(source=one.id))
        raise unexpected(key, "a label")

    def call(self, desk: Desk) -> Prompt:
        """Enter may stand in for the duration."""

        def called(text: str, duration: Duration) -> "Harming":
            return self._with(
                called=(*self.called, with_duration(text, duration)), held=self.held or duration == "focus"
            )

        def lasting(text: str) -> Following:
            unlimited = partial(called, text, None)
            return _Lasting(duration_menu(desk, "", partial(called, text), unlimited), unlimited())

        return ConcealableMenus(
            potency_menu(desk, self._lead(desk) if self.amount else "Potency", lasting), self.secret
        )

    def _with(self, **fields: object) -> "Harming":
        changed = copy(self)
        vars(changed).update(fields)
        return changed

    def _lead(self, desk: Desk) -> str:
        return words(self.outline(desk).entry[:-1])

    def command(self, desk: Desk) -> Command:
        if self._answers_a_roll(desk):
            return Roll(result=int(self.amount))
        aimed = self.aimable(self.aim(desk, harmful=True))
        aimed["source"] = self.source
        if not (self.called or any(self.as_called)):
            return Damage(
                amount=self.amount, type=self.kind, area=self.area, irreducible=self.irreducible, **aimed
            )
        text = dict([self.as_called]).get(self._text(), self._text())
        return Hit(text=text, held=self.held, secret=self.secret, area=self.area, **aimed)

    def _text(self) -> str:
        damage = [" ".join(filter(None, [self.amount, self.kind, "damage"]))] if self.amount else []
        return "; ".join([*damage, *self.called])

    def outline(self, desk: Desk) -> View:
        if self._answers_a_roll(desk):
            keys: Keys = (("enter", "answer the roll"), ("a-z", "damage instead"), ("esc", "cancel"))
            return View(
                line(Span(f"Rolled {self.amount}", "strong"), CARET), keys, subject=desk.state.owed[0].who
            )
        damage = [" ".join(filter(None, ["Damage", self.amount, self.kind]))] if self.amount else []
        targets = self.aim_so_far(desk)
        what = Span("; ".join([*damage, *self.called]), "strong")
        source = line(" from ", named(desk.state.get(self.source))) if self.source else None
        entry = line(what, self.whom(desk, targets), source, self.adjusted(desk), CARET)
        squad = any(desk.state.combatants[who].minion_health for who, _ in targets)
        more = [("*", "minions caught")] if squad else []
        if self.called:
            more.append(("] [", "potency"))
        if len(targets) > 1:
            more.append(("tab", "one target"))
        keys = (
            ("a-z", "target"),
            ("space", "type"),
            *([("<", "potency")] if in_play(rules_of(desk.state), "characteristics") else []),
            ("/", "half"),
            ("@", "from"),
            *more,
            *APPLY_OR_CANCEL,
        )
        return self.about(View(entry, keys), targets)

    def view(self, desk: Desk) -> View:
        return with_secrecy(self.verdict(desk), self.secret) if self.called else self.verdict(desk)

    def verdict(self, desk: Desk) -> View:
        return super().view(desk)


class _Lasting(Prompt):
    """The duration menu of a called potency, under the verdict that it already has."""

    def __init__(self, menu: Menu, so_far: Harming) -> None:
        self.menu = menu
        self.so_far = so_far

    def press(self, desk: Desk, key: str) -> Following:
        return self.menu.press(desk, key)

    def view(self, desk: Desk) -> View:
        menu, so_far = self.menu.view(desk), self.so_far.verdict(desk)
        return so_far._replace(
            entry=line(so_far.entry[:-1], "  ", menu.entry), keys=menu.keys, card=menu.card
        )


class Healing(_Amount):
    like_an_edge = True
    temporary = False

    @classmethod
    def reopening(cls, command: Heal) -> "Healing":
        prompt = cls()
        prompt.amount, prompt.temporary = command.amount, command.temporary
        prompt.targets, prompt.reopened = tuple(map(Target, command.targets)), True
        return prompt

    def take_other(self, desk: Desk, key: str) -> Following:
        if key == "+":
            self.temporary = not self.temporary
        elif is_digit(key):
            self.digit(key)
        else:
            raise unexpected(key, "a label")
        return self

    def command(self, desk: Desk) -> Command:
        if not self.amount:
            raise TrackerError("Type how much.")
        targets = tuple(who for who, _ in self.aim(desk, harmful=False))
        return Heal(amount=self.amount, targets=targets, temporary=self.temporary)

    def outline(self, desk: Desk) -> View:
        targets = self.aim_so_far(desk)
        what = Span(f"{'Temporary health' if self.temporary else 'Heal'} {self.amount}", "strong")
        keys = (
            ("0-9", "amount"),
            ("a-z", "target"),
            ("+", "heal" if self.temporary else "temporary"),
            *APPLY_OR_CANCEL,
        )
        return self.about(View(line(what, self.whom(desk, targets, " for "), CARET), keys), targets)
