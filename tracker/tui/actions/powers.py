"""Keys for Enigma's powers and Draw Steel's resources."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from tracker.games.draw_steel.costs import COSTS
from tracker.games.draw_steel.hero_tokens import HERO_TOKENS
from tracker.games.draw_steel.malice import MALICE
from tracker.games.draw_steel.recoveries import RECOVERIES
from tracker.games.draw_steel.resources import RESOURCES, triggers
from tracker.games.draw_steel.stamina import DYING
from tracker.games.draw_steel.villains import VILLAINS
from tracker.games.enigma.capacities import CAPACITIES
from tracker.games.enigma.focus import FOCUS
from tracker.games.enigma.life import MORTAL_PERIL
from tracker.games.enigma.strain import STRAIN
from tracker.model import commands as c
from tracker.model.combatant import Combatant
from tracker.model.dice import formula
from tracker.model.errors import TrackerError
from tracker.model.lines import line, named
from tracker.model.terms import Capacity
from tracker.rulesets import rules_of
from tracker.tui.actions.action import Section
from tracker.tui.actions.play import actor
from tracker.tui.prompts.ability import ability_menu
from tracker.tui.prompts.base import APPLY_OR_CANCEL, Next, View
from tracker.tui.prompts.check import Checking, capacity_menu
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.preview import Confirm, Numbered
from tracker.tui.prompts.targeting import ForWhom, Who, for_each
from tracker.tui.prompts.typing import Ask
from tracker.views.ability_card import PICKING_KEYS, keyed_features

if TYPE_CHECKING:
    from tracker.tui.desk import Desk

POWERS = Section("Powers and resources")


def _new_focus(one: Combatant) -> Next:
    return Ask(f"{one.name} focuses on", lambda name: c.Focus(who=one.id, name=name))


class _Focusing(ForWhom):
    """Enter ends a Focus, or starts one where there is none."""

    def __init__(self, desk: "Desk") -> None:
        def end(everyone: tuple[int, ...]) -> c.Command:
            one = desk.state.combatants[everyone[0]]
            if not one.sustained:
                starts = ": Enter starts one" * (FOCUS in rules_of(desk.state))
                raise TrackerError(f"{one.name} has no Focus or other sustained ability{starts}.")
            willing = not one.focus or not desk.state.in_combat or desk.state.active == one.id
            return c.Drop(who=one.id) if willing else c.Break(who=one.id)

        super().__init__("Focus", end, many=False)

    def press(self, desk: "Desk", key: str) -> Next:
        if key not in ("enter", "space"):
            return super().press(desk, key)
        one = desk.state.combatants[self.aim(desk, harmful=False)[0].who]
        if (key == "space" or not one.sustained) and FOCUS in rules_of(desk.state):
            return _new_focus(one)
        if len(one.sustained) > 1:
            drops = (c.Drop(who=one.id, name=held.name) for held in one.sustained)
            keyed = zip(PICKING_KEYS, drops, strict=False)
            return Menu("End", [Option(key, it.name or "", partial(Confirm, "End", it)) for key, it in keyed])
        return self.command(desk)

    def outline(self, desk: "Desk") -> View:
        swap = [("space", "start another")] * (FOCUS in rules_of(desk.state))
        return super().outline(desk)._replace(keys=(("a-z", "who"), *swap, *APPLY_OR_CANCEL))


@POWERS.add("focus", "f", "Start or end a Focus, or end a persistent ability")
def _focus(desk: "Desk") -> Next:
    return _Focusing(desk)


@POWERS.add("check", "y", "Roll a capacity against a difficulty", CAPACITIES)
def _check(desk: "Desk") -> Next:
    return capacity_menu("Check:", Checking)


@POWERS.add("strain", "s", "Roll for strain, for a power that is not on the sheet", STRAIN)
def _strain(desk: "Desk") -> Next:
    def straining(capacity: Capacity, level: Any) -> Next:
        title = f"Strain {capacity.title()}, level {level}"
        return for_each(title, lambda who: c.Strain(who=who, capacity=capacity, level=level))

    def level(capacity: Capacity) -> Next:
        options = [Option(str(n), f"level {n}", partial(straining, capacity, n)) for n in range(1, 6)]
        return Menu("Power level", options, f"Strain {capacity.title()}:")

    return capacity_menu("Strain:", level)


@POWERS.add("sacrifice", "D", "A hero in Mortal Peril makes the sacrifice", MORTAL_PERIL)
def _sacrifice(desk: "Desk") -> Next:
    imperilled = [hero for hero in desk.state.side("heroes") if hero.standing == "mortal_peril"]
    return for_each("Sacrifice", lambda who: c.Sacrifice(who=who), imperilled)


@POWERS.add("malice", "m", "Buy a Malice feature", MALICE)
def _malice(desk: "Desk") -> Next:
    def features(one: Combatant) -> Next:
        return ability_menu(desk, one, keyed_features(desk.state, one), "Malice feature")

    return features(actor(desk)) if actor(desk).side == "foes" else Who("Whose Malice feature?", features)


def _gaining(desk: "Desk", heroes: list[Combatant]) -> Iterator[tuple[Any, Any]]:
    for hero in heroes:
        for number, told in enumerate(triggers(desk.state, hero), 1):
            yield line(named(hero), " ", told), partial(_gain, hero, number)


def _gain(hero: Combatant, number: int) -> Next:
    assert hero.sheet.resource
    gain = hero.sheet.resource.triggers[number - 1].gain
    if formula(gain).throw:
        title = line(named(hero), f" gains {gain}:")
        return Numbered(title, "die", lambda roll: c.Gain(who=hero.id, trigger=number, roll=roll))
    return c.Gain(who=hero.id, trigger=number)


@POWERS.add("gain", "g", "A hero's triggered gain", RESOURCES)
def _triggered_gain(desk: "Desk") -> Next:
    """One key where the cursor row, or the whole party, has just one."""
    own, party = list(_gaining(desk, [desk.selected()])), list(_gaining(desk, desk.state.living("heroes")))
    if not party:
        raise TrackerError("No hero's sheet lists a trigger.")
    options = [Option(key, *gain) for key, gain in zip(PICKING_KEYS, own or party, strict=False)]
    return options[0].then() if len(options) == 1 else Menu("Triggered gain", options)


@POWERS.add("refund", "$", "Give back the last cost", COSTS)
def _refund(desk: "Desk") -> Next:
    return c.Refund()


@POWERS.add("tracked", "p", "Switch who counts a hero's resource: tracker or player", RESOURCES)
def _tracked(desk: "Desk") -> Next:
    def switch(who: int) -> c.Command:
        return c.Set(who=who, field="tracked", value=str(not desk.state.combatants[who].counts_resource))

    return for_each("Who keeps the count", switch)


@POWERS.add("recover", "b", "Catch Breath, or spend a Recovery", RECOVERIES)
def _recover(desk: "Desk") -> Next:
    hurt = [hero for hero in desk.state.living("heroes") if hero.health < (hero.max_health or 0)]
    return for_each(
        "Recovery", lambda who: c.Recover(who=who), hurt if desk.selected().side == "foes" else ()
    )


@POWERS.add("token", "h", "Spend or award hero tokens", HERO_TOKENS)
def _token(desk: "Desk") -> Next:
    def spend(benefit: Any) -> Next:
        return for_each(f"Hero token ({benefit})", lambda who: c.Token(who=who, benefit=benefit))

    options = [
        Option("s", "two surges (1)", partial(spend, "surges")),
        Option("v", "pass a failed save (1)", partial(spend, "save")),
        Option("r", "reroll a test (1)", partial(spend, "reroll")),
        Option("h", "regain Stamina (2)", partial(spend, "heal")),
        Option("+", "award one", lambda: c.Set(field="hero_tokens", value="+1")),
    ]
    return Menu("Hero tokens", options)


@POWERS.add("end_effect", "X", "End Effect: take damage to shed a save-ends effect", VILLAINS)
def _end_effect(desk: "Desk") -> Next:
    able = [foe for foe in desk.state.living("foes") if foe.sheet.end_effect is not None]
    return for_each("End Effect", lambda who: c.EndEffect(who=who), able)


@POWERS.add("knock_out", "Z", "Turn a kill into a knock-out", DYING)
def _knock_out(desk: "Desk") -> Next:
    killed = [one for one in desk.state.combatants.values() if one.dead]
    return for_each("Knock out", lambda who: c.KnockOut(who=who), killed)
