"""Keys for harm, help, conditions, abilities and rolls."""

from functools import partial

from tracker.engine.dialog import PICKING_KEYS
from tracker.model import commands as c
from tracker.model.combatant import Combatant
from tracker.model.errors import TrackerError
from tracker.model.lines import dim, line
from tracker.session.givers import gms_last
from tracker.tui.actions.action import Section
from tracker.tui.desk import Desk
from tracker.tui.prompts.ability import Using
from tracker.tui.prompts.ability_menu import AbilityMenu
from tracker.tui.prompts.amount import Harming, Healing
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.conditions import condition_keys
from tracker.tui.prompts.imposing import choosing_condition
from tracker.tui.prompts.menu import Menu, Option, initials
from tracker.tui.prompts.picker import Item, Picker
from tracker.tui.prompts.preview import Confirm
from tracker.tui.prompts.targeting import ForWhom, Who
from tracker.tui.prompts.typing import Ask
from tracker.views.ability_card import keyed_abilities

PLAY = Section("Harm and help")


def actor(desk: Desk) -> Combatant:
    return desk.state.get(desk.state.active) or desk.selected()


@PLAY.add("heal", "+", "Heal; twice for temporary health")
def _heal(desk: Desk) -> Following:
    return Healing()


@PLAY.add("potency", "<", "Judge a potency that a player calls out", rests_on="characteristics")
def _potency(desk: Desk) -> Following:
    return Harming().call(desk)


@PLAY.add("condition", "c", "Impose a condition")
def _condition(desk: Desk) -> Following:
    return choosing_condition(desk)


@PLAY.add("clear", "x", "Clear a condition")
def _clear(desk: Desk) -> Following:
    bearers: dict[str, dict[int | None, None]] = {}
    for who, effect in desk.state.effects():
        bearers.setdefault(effect.name, {})[who] = None
    if not bearers:
        raise TrackerError("Nobody has a condition to clear.")

    def clear(name: str) -> Following:
        """Where only one creature has it, that one is meant, wherever the cursor is."""
        only = [who for who in bearers[name] if who is not None] if len(bearers[name]) == 1 else None
        prompt = ForWhom(f"Clear {name}", lambda who: c.Clear(name=name, targets=who))
        prompt.fallback = None if only is None else tuple(map(c.Target, only))
        return prompt

    keys = initials(bearers, condition_keys(desk))
    return Menu("Clear", [Option(key, name, partial(clear, name)) for key, name in keys.items()])


@PLAY.add("define", "&", "Make or edit a condition, and keep it in the library")
def _define(desk: Desk) -> Following:
    from tracker.tui.prompts.rule_forms import own_condition

    own = {it.name: it for it in desk.library.conditions()} | desk.state.conditions
    known = [Item(name, partial(own_condition, desk, it)) for name, it in own.items()]
    return Picker("Conditions", [Item("+ a new condition", partial(own_condition, desk, None)), *known])


@PLAY.add("reveal_effect", "H", "Reveal a secret condition to the players")
def _reveal_effect(desk: Desk) -> Following:
    def option(key: str, who: int | None, name: str) -> Option:
        bearer = desk.state.get(who)
        told = f"{name} on {bearer.name if bearer else 'the scene'}"
        return Option(key, told, partial(Confirm, f"Reveal {told}", c.RevealEffect(who=who, name=name)))

    secrets = dict.fromkeys((who, effect.name) for who, effect in desk.state.effects() if effect.secret)
    if not secrets:
        raise TrackerError("No condition is secret.")
    return Menu("Reveal", [option(key, *secret) for key, secret in zip(PICKING_KEYS, secrets, strict=False)])


@PLAY.add("ability", "a", "Use an ability of whoever's turn it is")
def _ability(desk: Desk) -> Following:
    return AbilityMenu(desk, actor(desk), keyed_abilities(desk.state, actor(desk)))


@PLAY.add("ability_of", "@", "Use another's ability: a reaction, or anything out of turn")
def _ability_of(desk: Desk) -> Following:
    return Who("Whose ability?", lambda one: AbilityMenu(desk, one, keyed_abilities(desk.state, one)))


@PLAY.add("again", "A", "Trigger a running power again")
def _again(desk: Desk) -> Following:
    everyone = (one for one in desk.state.combatants.values() if one.sustained)
    found = [(one, it) for one in everyone for it in one.sheet.abilities if it.again and one.running(it.name)]
    if not found:
        raise TrackerError("No running power can be triggered again.")
    options = [
        Option(key, line(it.name, dim(f" {one.name}")), partial(Using, one, it, again=True))
        for key, (one, it) in zip(PICKING_KEYS, found, strict=False)
    ]
    return options[0].then() if len(options) == 1 else Menu("Trigger again", options)


@PLAY.add("roll", "r", "Have the first owed roll rolled")
def _roll(desk: Desk) -> Following:
    return c.Roll()


@PLAY.add("waive", "R", "Waive the first owed roll")
def _waive(desk: Desk) -> Following:
    return c.Skip()


@PLAY.add("dice", "d", "Roll any dice into the log")
def _dice(desk: Desk) -> Following:
    return Ask("Dice, such as 2d6+1", lambda formula: c.RollDice(formula=formula))


@PLAY.add("reopen", "e", "Reopen the last command, with the same dice")
def _reopen(desk: Desk) -> Following:
    from tracker.tui.prompts.reopening import reopen

    return reopen(desk, gms_last(desk.save.history))
