"""The prompt for each step of a mechanic's dialog."""

from collections.abc import Callable
from functools import partial

from tracker.engine.dialog import (
    PICKING_KEYS,
    Approve,
    Begin,
    Choose,
    Dialog,
    ForEach,
    InOrder,
    MenuEntry,
    SharedMenu,
    WhatNumber,
    WhatWords,
    WhichAbility,
    WhichCreature,
    WhoRolls,
)
from tracker.model.combatant import Combatant
from tracker.rulesets import rules_of, situation
from tracker.tui.desk import Desk
from tracker.tui.prompts.ability_menu import AbilityMenu
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.check import Checking
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.preview import AskingNumber, Confirm
from tracker.tui.prompts.targeting import ForWhom, Who, for_each
from tracker.tui.prompts.typing import Ask


def prompt_for(desk: Desk, step: Dialog) -> Following:
    def then(following: Callable[..., Dialog]) -> Callable[..., Following]:
        return lambda *answer: prompt_for(desk, following(*answer))

    match step:
        case Choose(title, choices, lead):
            return Menu(title, [Option(it.key, it.label, then(it.then)) for it in choices], lead)
        case ForEach(title, build, likely):
            return for_each(title, build, likely)
        case InOrder(title, ordering):
            return ForWhom(title, ordering)
        case WhichCreature(title, following):
            return Who(title, then(following))
        case WhichAbility(title, user, abilities):
            return AbilityMenu(desk, user, dict(zip(PICKING_KEYS, abilities, strict=False)), title)
        case WhatNumber(title_line, meaning, numbered):
            return AskingNumber(title_line, meaning, numbered)
        case WhatWords(title, worded):
            return Ask(title, then(worded))
        case WhoRolls():
            return Checking(step)
        case Approve(title, command):
            return Confirm(title, command)
    return step


def begun(desk: Desk, begin: Begin, one: Combatant | None = None) -> Following:
    return prompt_for(desk, begin(situation(desk.state), one or desk.selected()))


def entries(desk: Desk, menu: SharedMenu) -> list[MenuEntry]:
    return [entry for entry in rules_of(desk.state).declared(MenuEntry) if entry.menu == menu]


def options(desk: Desk, menu: SharedMenu) -> list[Option]:
    return [Option(it.key, it.label, partial(begun, desk, it.begin)) for it in entries(desk, menu)]
