"""The forms for a creature, its abilities and its triggers. They ask only for what the rules in play have."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from tracker.engine.display import reads
from tracker.model.ability import Ability
from tracker.model.lines import Line, line
from tracker.model.sheet import Sheet, Trigger
from tracker.model.terms import CHARACTERISTICS, TIER_NAMES, Side
from tracker.rulesets import rules_of, situation
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.form import Children, Door, Field, Form
from tracker.tui.prompts.power_forms import ADD_A_POWER, LIST_IT, PowerForm, SheetWithPowers
from tracker.tui.prompts.rule_forms import ANYONE, COUNTERS, condition_list, rule_list
from tracker.tui.prompts.understood import understood
from tracker.views.card import card, card_title, fielded, warnings

_EFFECT = "effect text, such as: 3 + I holy damage; A < WEAK, prone (save ends)"
_SHARING_OUT = "share out 4 6 8 8 10 12 to Endure, Navigate, Influence, Glean, Manifest, Attack"
_SOME_DICE = "six dice, from Endure to Attack; or some by name: endure d4, attack d6"
_POWER_EFFECT = "effect text, such as: half E fire damage; speed halved (next turn)"
_ACTIONS = "action, maneuver, reaction, free, free reaction, passive, villain or malice"
_YES = "yes or no"
_READ_AS = {"spend.cost": "cost", "spend.actions": "level"}

_HERO = (
    Field("resource.name", "such as piety", "resource"),
    Field("resource.value", "how much it starts with", "  at first"),
    Field("resource.per_turn", "a number, or dice such as 1d3", "  each turn"),
    Field("resource.tracked", "no leaves the count to the player", "  tracked"),
    Field("resource.negative", f"may go below zero: {_YES}", "  negative"),
    Field("resource.edge_discount", "how much less an ability costs with an edge", "  edge saves"),
    Children("resource.triggers", "trigger", lambda it: it.when, lambda *given: _trigger_form(*given)),
    Field("victories", "a number"),
    Field("xp", "a number", "XP"),
)
_RECOVERING = (
    Field("recoveries", "how many"),
    Field("recovery_bonus", "added to a third of Stamina", "  bonus"),
)
_FOE = (
    Field("elite", _YES),
    Field("minion", f"{_YES}; health is then one minion's"),
    Field("with_captain", "such as: +1 damage bonus to strikes"),
    Field("free_strike", "its damage"),
    Field("ev", "encounter value; a minion's is for four", "EV"),
    Field("end_effect", "the damage that it takes to end an effect"),
    Field("reactions", "triggered actions a round"),
)
_ROLLED = (
    Field("cost", "the hero's resource, or Malice"),
    Field("keywords", "such as: melee, strike, area"),
    Field("roll", "a characteristic, or a bonus such as 2"),
    Field("test", "in place of a roll: the characteristic that each target rolls"),
    *(Field(f"tiers.{nth}", _EFFECT, name) for nth, name in enumerate(TIER_NAMES)),
    Field("persistent", "what it takes from each turn's gain"),
    Field("signature", _YES),
)
_POWER = (
    Field("level", "1 to 5 makes it a power: gated in combat, straining outside"),
    Field("capacity", "the die that it rolls; manifest if left out"),
    Field("against", "for a contest: the capacity that resists"),
    Field("difficulty", "for a plain check: 2 to 12"),
    Field("attacks", "how many in one use"),
    Field("disadvantage", "forced or ignored"),
    Field("focus", _YES),
    Field("minutes", "how long it can last"),
    Field("again", "effect text for each time that it is triggered while it lasts"),
    Field("spend.actions", "1 if the spend takes a second action", "spend actions"),
)


def sheet_form(
    desk: Desk, sheet: Sheet | None, side: Side, then: Callable[[Sheet], Following]
) -> Form[Sheet]:
    rules, now = rules_of(desk.state), situation(desk.state)
    hero, powers = side == "heroes", reads(rules, "ability", "level")
    rolls = reads(rules, "ability", "tiers")

    def in_play(of: Literal["sheet", "ability"], layout: list[Field | Children]) -> list[Field | Children]:
        return [it for it in layout if reads(rules, of, _READ_AS.get(it.path) or it.path.partition(".")[0])]

    def ability_form(
        ability: Ability | None, then: Callable[[Ability], Following], user: Sheet | None
    ) -> Form[Ability]:
        layout: list[Field | Children] = [
            Field("name", "what the table calls it"),
            Field("action", _ACTIONS if rolls else "action, reaction, free, free reaction or passive"),
            Field("effect", _EFFECT if rolls else _POWER_EFFECT),
            rule_list(now, user or ANYONE),
            Field("once", "turn, round, other round or fight", "once a"),
            *_ROLLED,
            *_POWER,
            Field("spend.effect", "effect text of an optional rider", "spend"),
            Field("spend.cost", "what the rider costs", "spend cost"),
            *(Field(name, "shown, never applied") for name in ("distance", "target", "trigger", "text")),
        ]
        return (PowerForm if powers else Form)(
            "Ability",
            Ability,
            ability,
            [*in_play("ability", layout), *([LIST_IT] if powers else [])],
            partial(understood, now, user or ANYONE),
            then,
        )

    def shown(sheet: Sheet) -> Iterator[Line]:
        state, one = fielded(sheet, side, rules.name)
        yield card_title(one)
        yield from warnings(sheet, side, rules.name)
        yield from card(state, one)

    abilities = Children("abilities", "ability", lambda it: it.name, ability_form)
    layout: list[Field | Children] = [
        Field("name", "what the table calls it"),
        Field(
            "health",
            "left out, the faces of the Endure die" if reads(rules, "sheet", "capacities") else "Stamina",
        ),
        Field("level", "a number"),
        abilities,
        rule_list(now),
        *[Field(f"characteristics.{name}", "-5 to 5") for name in CHARACTERISTICS],
        Field("capacities", _SHARING_OUT if hero else _SOME_DICE, "dice ENIGMA"),
        Field("armor", "Armor Points, or a type: unarmored, ballistic weave"),
        Field("armor_type", "unarmored or ballistic weave change Speed; for any other, state speed"),
        Field("turns", "turns a round"),
        Field("immunities", "such as: fire 2, poison all"),
        Field("weaknesses", "such as: holy 5, all 1"),
        *((*_HERO, *_RECOVERING) if hero else _FOE),
        Field("object", f"{_YES}; a trap or a door takes no turn and counts for nothing"),
        Field("stability", "a number"),
        Field("save_on", "the lowest d10 that saves"),
        Field("keywords", "what kind of creature it is, such as: undead, soulless"),
        COUNTERS,
        condition_list(now),
        *(
            Field(name, "such as 1S, 1M or 2" if name == "size" else "shown, never applied")
            for name in ("role", "size", "speed", "text")
        ),
    ]
    kept_apart = (
        []
        if hero and reads(rules, "sheet", "resource")
        else [part for part in _HERO if isinstance(part, Children) and sheet and sheet.resource]
    )
    rows: list[Field | Children | Door] = [*in_play("sheet", layout), *kept_apart]
    if powers:
        rows.insert(rows.index(abilities) + 1, ADD_A_POWER)
    return (SheetWithPowers if powers else Form)(
        sheet.name if sheet else "New creature",
        Sheet,
        sheet,
        rows,
        shown,
        then,
    )


def _trigger_form(trigger: Trigger | None, then: Callable[[Trigger], Following], _: object) -> Form[Trigger]:
    layout = [
        Field("when", "in your own words"),
        Field("gain", "a number, or dice"),
        Field("once", "round, encounter or unlimited", "once a"),
    ]
    return Form("Trigger", Trigger, trigger, layout, lambda it: [line(f"+{it.gain} when {it.when}")], then)
