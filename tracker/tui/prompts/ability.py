"""Using an ability: which one, on whom, the dice, and adjustments."""

from collections.abc import Iterator
from typing import Any

from tracker.engine.display import reads
from tracker.engine.mechanics.repertoire import ability_named, as_triggered_again, is_harmful, may_go_unaimed
from tracker.engine.triggers.granted_uses import hands_on_its_dice
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Rollable, Target, Use
from tracker.model.effect_text import throws, types_to_choose
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, joined, line, named
from tracker.model.state import State
from tracker.rulesets import rules_of
from tracker.tui.desk import Desk
from tracker.tui.keymap import is_digit
from tracker.tui.prompts.adjusting import Adjusting
from tracker.tui.prompts.base import APPLY_OR_CANCEL, CARET, Following, Page, View, unexpected
from tracker.views.ability_card import details, heading
from tracker.views.card import card_title, condition

_FIELD_KEYS = {"=": "total", "#": "tier", "|": "cost"}


class Using(Adjusting):
    adjusting_keys = "+-][/&^%~"
    rolls: tuple[str, ...] = ()
    field = ""
    """Where digits go, if not to the dice."""
    figures: tuple[tuple[str, str], ...] = ()
    stale = False
    """Reopened dice are replaced by the next digit, not extended."""
    spend = False
    digits_are = "dice"
    bonus = 0
    chosen_type: str | None = None

    def __init__(self, user: Combatant, ability: Ability, again: bool = False) -> None:
        self.user = user
        self.again = again
        self.ability = as_triggered_again(ability) if again else ability
        self.types = types_to_choose(self.ability.lines)

    @classmethod
    def reopening(cls, state: State, command: Use) -> "Using":
        user = state.combatants[command.who]
        prompt = cls(user, ability_named(rules_of(state), state, user, command.ability), command.again)
        prompt.recall(command)
        return prompt

    def recall(self, command: Rollable) -> None:
        self.reopen(command)
        self.rolls, self.stale = tuple(map(str, command.rolls)), True
        given = ((name, getattr(command, name)) for name in _FIELD_KEYS.values())
        self.figures = tuple((name, str(value)) for name, value in given if value is not None)
        self.spend, self.bonus, self.chosen_type = command.spend, command.bonus, command.type

    @property
    def has_dice(self) -> bool:
        return any(self.rolls) or any(digits for name, digits in self.figures if name != "cost")

    def toggle(self, who: int) -> None:
        super().toggle(who)
        self.field = ""

    def take_other(self, desk: Desk, key: str) -> Following:
        if is_digit(key):
            self._digit(key)
        elif key in _FIELD_KEYS:
            self.field = _FIELD_KEYS[key]
            self.figures = tuple({**dict(self.figures), self.field: ""}.items())
            self.rolls = () if key == "=" else self.rolls
        elif key == "," and len(self.rolls) < self.ability.attacks and any(self.rolls[-1:]):
            self.rolls = (*self.rolls, "")
        elif key == "$" and self.ability.spend:
            self.spend = not self.spend
        elif key == ";" and (ring := self.types):
            after = ring.index(self.chosen_type) + 1 if self.chosen_type in ring else 0
            self.chosen_type = ring[after % len(ring)]
        elif key == "space":
            self.field = ""
        else:
            raise unexpected(key, f"a label or a key of {self.ability.name}")
        return self

    def _digit(self, key: str) -> None:
        figures = dict(self.figures)
        if self.field == "tier" and key not in "123":
            raise unexpected(key, "a tier: 1, 2 or 3")
        if self.field:
            figures[self.field] = self.extended(figures[self.field], key)
            self.field = "" if self.field == "tier" else self.field
        else:
            *earlier, digits = ("",) if self.stale or not self.rolls else self.rolls
            self.rolls, self.stale = (*earlier, self.extended(digits, key)), False
            figures.pop("total", None)
        self.figures = tuple(figures.items())

    def _targets(self, desk: Desk) -> tuple[Target, ...]:
        """With no label, the cursor row. Left on the user, or on an enemy who is acting, it is no target."""
        harmful = is_harmful(self.ability, self.spend)
        if not (self.targets or self.letter or self.taken_back):
            under = desk.selected()
            resting = under.id == self.user.id or (
                under.id == desk.state.active and under.side != self.user.side
            )
            if resting and (not harmful or may_go_unaimed(desk.state, self.ability, self.again)):
                return ()
        return self.aim(desk, harmful, self.user.id)

    def command(self, desk: Desk) -> Command:
        return Use(who=self.user.id, ability=self.ability.name, again=self.again, **self.options(desk))

    def options(self, desk: Desk) -> dict[str, Any]:
        figures = dict(self.figures)
        return {
            "rolls": tuple(int(digits) for digits in self.rolls if digits),
            "spend": self.spend,
            "bonus": self.bonus,
            "type": self.chosen_type,
            **{name: int(figures[name]) if figures.get(name) else None for name in _FIELD_KEYS.values()},
            **self.aimable(self._targets(desk)),
        }

    def aim_so_far(self, desk: Desk) -> tuple[Target, ...]:
        try:
            return self._targets(desk)
        except TrackerError:
            return self.targets

    def outline(self, desk: Desk) -> View:
        state, targets = desk.state, self.aim_so_far(desk)
        typed = [
            line(dim(f"{self.digits_are} "), ", ".join(self.rolls)) if self.rolls else None,
            *(line(dim(f"{name} "), digits) for name, digits in self.figures),
            Span("with the spend", "accent") if self.spend else None,
            self.chosen_type,
        ]
        what = line(
            named(self.user), ": ", Span(self.ability.name, "strong"), self.whom(desk, targets, " on ")
        )
        entry = line(joined([what, *typed]), self.adjusted(desk), CARET)
        view = self.about(View(entry, (*self._keys(desk, targets), *APPLY_OR_CANCEL)), targets)
        return view._replace(card=Page(card_title(self.user), self._card(desk, state.get(view.subject))))

    def _card(self, desk: Desk, target: Combatant | None) -> Iterator[Line]:
        yield heading(desk.state, self.user, self.ability)
        yield from details(desk.state, self.user, self.ability, whole=True)
        yield ()
        yield card_title(target or self.user)
        yield from condition(desk.state, target or self.user)

    def _keys(self, desk: Desk, targets: tuple[Target, ...]) -> Iterator[tuple[str, str]]:
        ability, state = self.ability, desk.state
        lines = " ".join([*ability.tiers, ability.effect, ability.spend.effect if ability.spend else ""])
        squads = any(one.minion_health for one in (self.user, *(state.combatants[who] for who, _ in targets)))
        surging = (
            reads(rules_of(state), "sheet", "surges") and self.user.side == "heroes" and bool(ability.tiers)
        )
        harmful = is_harmful(ability, self.spend)
        hands_on = hands_on_its_dice(ability)
        offered = [
            (True, "a-z", "target"),
            (self.types, ";", "damage type"),
            (squads, "*", "minions"),
            (ability.tiers or ability.rolls_capacity or hands_on or throws([ability.effect]), "0-9", "dice"),
            (ability.attacks > 1, ",", "next die"),
            (ability.tiers, "=", "total"),
            (ability.tiers or hands_on, "#", "tier"),
            (ability.tiers, "+ -", "edge, bane"),
            (ability.rolls_capacity, "+ -", "advantage"),
            (ability.against or ability.test, "~", "their dice"),
            (ability.against, "~+ ~-", "their advantage"),
            ("<" in lines, "] [", "potency"),
            (harmful, "/", "half"),
            (harmful, "&", "extra"),
            (surging, "^", "surge"),
            (surging and "<" in lines, "%", "surge potency"),
            (ability.spend, "$", "spend"),
            (ability.action == "malice", "|", "cost"),
            (len(targets) > 1, "tab", "one target"),
        ]
        return ((key, does) for holds, key, does in offered if holds)
