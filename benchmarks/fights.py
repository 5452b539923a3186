"""Campaigns of any size and length, played at random from the starter library or an imported bestiary."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from tests.playing import command, library
from tracker.engine.mechanics.turns import foes_remain
from tracker.library import yaml_text
from tracker.library.listing import Listing, Origin
from tracker.model.encounter import Encounter, Recruit
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.model.terms import CONDITIONS, DAMAGE_TYPES, RulesName
from tracker.session import folders
from tracker.session.open_save import OpenSave, new_save

_FIGHT_LENGTH = 150
_PARTY = 5
_KINDS = 10


class Campaign(NamedTuple):
    name: str
    target: str
    """The label of a creature that whoever is acting can use their first ability on."""
    hero: str
    commands: list[str]
    crowd: list[str]
    """The labels of four on the target's side."""


def party_alone(name: str, rules: RulesName, seed: int, origin: Origin = "starter") -> None:
    """Starter heroes make up the number, where too few are imported."""
    heroes = [it for it in _listed(rules, origin) if it.side == "heroes" and it.ev is None and not it.minion]
    Random(seed).shuffle(heroes)
    heroes += [it for it in _listed(rules, "starter") if it.side == "heroes" and it not in heroes]
    party = [Recruit(sheet=library().sheet(it), side="heroes") for it in heroes[:_PARTY]]
    new_save(folders.named_save(name), Encounter(rules=rules, recruits=tuple(party)), seed)


def _listed(rules: RulesName, origin: Origin) -> list[Listing]:
    return [it for it in library().search() if it.origin == origin and it.rules == rules]


def campaign(
    name: str,
    rules: RulesName,
    combatants: int,
    commands: int,
    seed: int,
    origin: Origin = "starter",
    endless: bool = False,
) -> Campaign:
    """The save ends in mid-fight, with no roll owed. An `endless` one is all one fight."""
    rng = Random(seed)
    foes = [it.key for it in _listed(rules, origin) if it.side == "foes" and not (it.minion or it.object)]
    party_alone(name, rules, seed, origin)
    given: list[str] = []
    with OpenSave(folders.named_save(name)) as table, table.batch():

        def do(text: str) -> None:
            with suppress(TrackerError):
                table.execute(command(table.state, text))
                given.append(text)

        def new_fight() -> None:
            for text in _new_fight(table.state, rng, foes, combatants, endless):
                do(text)

        while len(given) < commands:
            if not foes_remain(table.state) or rng.randrange(_FIGHT_LENGTH) == 0:
                new_fight()
            do(_move(table.state, rng))
        new_fight()
        while not (target := _ready(table)):
            do("skip" if table.state.owed else "next")
    crowd = table.state.living(table.state.find(target).side)[:4]
    return Campaign(name, target, table.state.side("heroes")[0].name, given, [one.label for one in crowd])


def played_on(fight: Campaign, commands: int, seed: int) -> Campaign:
    """A copy, with so many more commands in the fight that is under way."""
    rng, longer = Random(seed), fight._replace(name=f"{fight.name} played on", commands=[*fight.commands])
    shutil.copy(folders.existing_save(fight.name), path := folders.named_save(longer.name))
    with OpenSave(path) as table, table.batch():
        while len(longer.commands) < len(fight.commands) + commands:
            with suppress(TrackerError):
                table.execute(command(table.state, text := _move(table.state, rng)))
                longer.commands.append(text)
    return longer


def stock_the_shelf(encounters: int, seed: int) -> None:
    rng, shelf = Random(seed), folders.shelf_folder()
    foes = [it.key for it in library().search() if it.side == "foes" and it.rules == "draw-steel"]
    shelf.mkdir(exist_ok=True)
    for nth in range(encounters):
        fight = {"name": f"Fight {nth}", "foes": [{"from": it, "count": 2} for it in rng.sample(foes, 4)]}
        (shelf / f"{nth}.yaml").write_text(yaml_text.dump(fight), encoding="utf-8")


def _new_fight(state: State, rng: Random, foes: list[str], combatants: int, endless: bool) -> Iterator[str]:
    yield from (f'remove "{foe.name}"' for foe in state.side("foes")) if endless else ["end --force"]
    heroes = state.side("heroes")
    yield from (f"set {hero.label} health {hero.max_health}" for hero in heroes)
    wanted = combatants - len(heroes)
    kinds = rng.sample(foes, min(len(foes), wanted, _KINDS))
    for nth, kind in enumerate(kinds):
        yield f'add "{kind}" --count {(wanted + nth) // len(kinds)}'
    yield "start"


def _move(state: State, rng: Random) -> str:
    living = [one for one in state.combatants.values() if not one.dead]
    user, target = state.get(state.active), f'"{rng.choice(living).name}"'
    if state.owed:
        return "roll"
    if not user or not user.sheet.abilities:
        return "next"
    return rng.choice(
        [
            *["next"] * 3,
            *[f'use "{user.name}" "{rng.choice(user.sheet.abilities).name}" {target}'] * 3,
            f"damage {rng.randint(1, 6)} {target} --type {rng.choice(DAMAGE_TYPES)}",
            f"heal {rng.randint(1, 9)} {target}",
            f"condition {rng.choice(CONDITIONS)} {target} --until {rng.choice(['eot', 'save'])}",
        ]
    )


def _ready(table: OpenSave) -> str | None:
    state = table.state
    user = state.get(state.active)
    if not user or state.owed or not user.sheet.abilities:
        return None
    ability = user.sheet.abilities[0]
    target = next(one for one in state.combatants.values() if one.side != user.side and not one.dead)
    with suppress(TrackerError):
        table.decided(
            command(state, f'use "{user.name}" "{ability.name}" {target.label} --roll 4'), rolled=True
        )
        return target.label if ability.tiers or ability.against else None
    return None
