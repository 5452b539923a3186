"""Random table commands, from a seed: every verb, sensible or not, forced or not."""

import json
from functools import cache
from random import Random
from typing import NamedTuple

from tests.playing import command, encounter
from tests.random_rules import with_rules
from tracker.commands.verbs import verbs
from tracker.engine.decide import Outcome
from tracker.engine.mechanics.repertoire import basics
from tracker.engine.mechanics.set_fields import fields_of_creatures
from tracker.engine.triggers.offers import open_offers
from tracker.model.commands import Add, Command, Redo, Undo
from tracker.model.dice import SeededDice
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.model.terms import CAPACITIES, CHARACTERISTICS, CONDITIONS, DAMAGE_TYPES, DURATIONS, HELPLESS
from tracker.rulesets import decide, rules_of, situation

LINES = [
    "3 + M fire damage; A < AVERAGE, prone",
    "2d6 + 1 damage; push 2; M < STRONG, slowed and weakened (save ends)",
    "R < 1, frightened (save ends)",
    "4 cold and 2 holy damage; grabbed",
    "heal 4; 3 temporary health (self)",
    "veiled; dazzled (outlasts focus)",
    "2 damage (start); no reactions (start); speed 0 (self, next turn)",
    "smoke (scene, round); marked; taunted (EoT)",
    "I < 2, unconscious (user's start)",
    "bleeding (encounter); P < 3, 2 psychic damage, dazed (EoT)",
    "7 corruption or fire damage",
    "fire weakness 3 (EoT); if it is tall, M < 2 it ducks",
]
_TIERS = {"tiers": LINES[:3], "keywords": ["melee", "strike"]}
_ABILITIES = [
    {"name": "Maul", "cost": 2, "roll": "might", **_TIERS, "spend": {"cost": 1, "effect": LINES[2]}},
    {"name": "Blast", "roll": 2, "tiers": LINES[3:6], "keywords": ["area"], "level": 2, "focus": True},
    {"name": "Quake", "test": "might", "test_or": ["agility"], "cost": 1, "tiers": LINES[6:9]},
    {"name": "Glare", "test": "presence", "cost": 1, "tiers": [LINES[2]] * 3},
    {"name": "Veil", "level": 1, "focus": True, "minutes": 1, "effect": LINES[5]},
    {"name": "Lance", "level": 1, "against": "endure", "effect": "escalation +1; E damage; slowed (EoT)"},
    {
        "name": "Hex",
        "against": "glean",
        "cost": 1,
        "effect": LINES[2],
        "spend": {"actions": 1, "effect": LINES[6]},
    },
    {"name": "Flurry", "capacity": "attack", "against": "navigate", "attacks": 3, "effect": "half E damage"},
    {
        "name": "Wall",
        "focus": True,
        "against": "navigate",
        "effect": "wall (scene)",
        "again": "2 fire damage",
    },
    {"name": "Mend", "level": 1, "difficulty": 3, "effect": LINES[4], "disadvantage": "forced"},
    {"name": "Ward", "persistent": 1, "effect": "warded (self)", "again": "heal 1"},
    {"name": "Parry", "action": "reaction", "text": "Halve it.", "spend": {"cost": 1, "effect": LINES[8]}},
    {"name": "Roar", "action": "villain", "effect": LINES[9]},
    {"name": "Keen", "action": "passive", "level": 3, "text": "Sees in the dark."},
]
_ABLE = {"abilities": _ABILITIES, "characteristics": {"might": 2, "reason": 2, "agility": -1}}
_TRIGGERS = [{"when": "hurt"}, {"when": "winded", "gain": "1d3", "once": "encounter"}]
_HEROES = [
    {"name": "Aria", "health": 21, "armor": 2, "recoveries": 3, "victories": 1, **_ABLE}
    | {"resource": {"name": "grit", "value": 3, "per_turn": "1d3", "triggers": _TRIGGERS}},
    {"name": "Zoë", "health": 12, "save_on": 5, "capacities": {"endure": "d4"}, **_ABLE}
    | {"resource": {"name": "clarity", "per_turn": 2, "negative": True, "edge_discount": 1}},
    {"name": "Пётр", "resource": {"name": "wrath", "tracked": False}, **_ABLE},
    {"name": "竜"},
]
_FOES = [
    {"name": "Ogre", "health": 40, "turns": 2, "end_effect": 5, "free_strike": 3, "stability": 1, **_ABLE},
    {
        "name": "Bandit",
        "count": 2,
        "health": 9,
        "group": "gang",
        "immunities": {"fire": 2},
        "surprised": True,
    },
    {"name": "Rat", "minion": True, "count": 5, "health": 3, "free_strike": 1, "captain": "Bandit 1", **_ABLE}
    | {"with_captain": "+2 bonus to Stamina", "weaknesses": {"all": 1}},
    {"name": "Lurker", "health": 8, "elite": True, "hidden": True, **_ABLE},
    {"name": "Straggler", "health": 6, "arrives": 2},
]
# Corrections need a save: see `random_correction`.
PLAYED = [name for name in verbs() if name not in ("amend", "insert", "erase", "untake")]
_OFTEN = ["use"] * 16 + ["next"] * 10 + ["damage", "hit", "condition", "set"] * 3 + ["roll"] * 2
_STATUSES = (*CONDITIONS, *HELPLESS, "surprised", "judged", "marked", "veiled", "advantage")


@cache
def cast(rules, ruled=None):
    """An `Encounter` with every kind of creature and ability. `ruled` is a seed for random rules."""
    squadless = [{k: v for k, v in foe.items() if k != "captain" or rules != "enigma"} for foe in _FOES]
    fight = {"rules": rules, "heroes": _HEROES, "foes": squadless}
    return encounter(
        json.dumps(fight if ruled is None else with_rules(fight, Random(ruled)), ensure_ascii=False)
    )


def opening(rules):
    return decide(State(rules=rules), Add(recruits=cast(rules).recruits), None).state


def random_command(random, state):
    """One line of the table-command language. It may well be refused."""
    everyone = list(state.combatants.values())
    one = state.get(state.active) if random.random() < 0.5 else None
    one = one or random.choice(everyone or [None])
    verb = random.choice([*PLAYED, *_OFTEN])
    if state.offers and random.random() < 0.35:
        verb = random.choice(["take", "take", "take", "decline"])
    elif state.owed and random.random() < 0.5:
        verb = random.choice(["roll", "roll", "roll", "skip"])
    elif not state.in_combat and random.random() < 0.3:
        verb = "start" if state.living("foes") else "add"
    elif verb in ("end", "remove") and random.random() < 0.6:
        verb = "next"
    words = _words(random, state, one).get(verb, list)() if one else []
    if verb == "add" and not one:
        words = ["Wolf --health 5"]
    return " ".join(
        str(word) for word in (verb, *words, "--force" if random.random() < 0.35 else "") if word != ""
    )


def _words(random, state, one):
    """For each verb that takes any, a maker of the words that follow it."""
    pick, number, rules = random.choice, random.randint, rules_of(state)
    everyone = list(state.combatants.values())
    who = f'"{one.name}"'
    others = [f'"{other.name}"' for other in random.sample(everyone, min(len(everyone), pick([1, 1, 2, 3])))]
    targets = [
        counted if random.random() < (0.5 if "Rat" in name else 0.03) else name
        for name, counted in ((name, f"{name}*{number(0, 4)}") for name in others)
    ]

    def some(*options, chance=0.15):
        return [option for option in options if random.random() < chance]

    def amount():
        return pick([number(0, 6), number(0, 25), "2d6+1", "d4-3"])

    def change():
        return pick([number(0, 12), f"+{number(0, 5)}", f"-{number(0, 30)}", f"=-{number(1, 12)}"])

    def use():
        ability = pick([*one.sheet.abilities * 2, *basics(rules, state, one)])
        each = (f"--{name} {pick(['', others[0] + '='])}{number(1, 3)}" for name in _PER_TARGET)
        dice = pick(
            ["", "", "", f"--roll {number(1, 4)}", f"--roll {number(2, 20)}", "--total 15", "--tier 3"]
        )
        rare = some(*each, "--half", "--again", f"--boost {others[0]}", "--cost 7", "--bonus -1", chance=0.06)
        spend = some("--spend", chance=0.5 if ability.spend else 0.02)
        return [who, f'"{ability.name}"', *(targets if random.random() < 0.85 else []), dice, *rare, *spend]

    def correction():
        field = pick([*fields_of_creatures(situation(state))] + ["health"] * 4)
        values = {"name": pick(["Bandit", "Orc [/]", "Rat 2"]), "captain": pick([others[0], "none"])}
        values |= dict.fromkeys(CAPACITIES, f"d{pick([4, 6, 8, 10, 12])}")
        values |= dict.fromkeys(("hidden", "waiting", "tracked", "group"), pick(["yes", "no"]))
        values |= dict.fromkeys(("turns", *CHARACTERISTICS), number(1, 3))
        return [who, field, values.get(field, change())]

    def recruit():
        place = some("--minion", "--hidden", "--side heroes", "--count 3", "--group gang", "--arrives 3")
        return [pick(["Wolf", "Rat", "Aria"]), f"--health {number(1, 20)}", *place, *some(f"--join {who}")]

    def condition():
        until = f"--until {pick([*DURATIONS, 'focus', 'save'])}"
        bearers = pick([others] * 9 + [["--scene"]])
        return [pick(_STATUSES), *bearers, *some(until, f"--source {who}", chance=0.6)]

    def answer(aimed):
        if not (offers := open_offers(situation(state))):
            return []
        offer = pick(offers)
        named = [f'"{offer.name}"', *(targets if aimed and (offer.picks or random.random() < 0.1) else [])]
        return [*named, *some(f'--who "{state.combatants[offer.who].name}"', chance=0.7), *some("--always")]

    rolled = f"--roll {number(1, 6)}"
    return {
        **dict.fromkeys(_OF_ONE, lambda: [who]),
        **dict.fromkeys(("escalation", "malice", "tokens"), lambda: [change()]),
        **dict.fromkeys(("heal", "temp"), lambda: [amount(), *others]),
        **dict.fromkeys(("next", "skip"), lambda: some(others[0])),
        "use": use,
        "set": correction,
        "add": recruit,
        "condition": condition,
        "damage": lambda: [amount(), *targets, *some(f"--type {pick(DAMAGE_TYPES)}", "--half", "--area")],
        "hit": lambda: [f'"{pick(LINES)}"', *targets, *some("--potency 1", "--extra 2", "--area", "--held")],
        "clear": lambda: [pick(one.effects).name.join('""'), who] if one.effects else ["wall"],
        "attack": lambda: [
            who,
            targets[0],
            *some("--ranged", rolled, "--resist 1", "--advantage", chance=0.4),
            *some(f"--resist-advantage {others[0]}", f"--resist-disadvantage {others[0]}"),
        ],
        "check": lambda: [who, pick(CAPACITIES), number(2, 12), *some(rolled, "--disadvantage", chance=0.4)],
        "contest": lambda: [
            *(who, pick(CAPACITIES), others[0], pick(CAPACITIES)),
            *some(rolled, "--resist 1", "--advantage", "--resist-disadvantage", chance=0.3),
        ],
        "supplies": lambda: pick([[], [rolled], ["d4"], ["d12"]]),
        "capacities": lambda: [who, *(pick([4, 6, 8, 10, 12]) for _ in CAPACITIES)],
        "order": lambda: others,
        "strain": lambda: [who, pick(CAPACITIES), number(1, 5)],
        "roll": lambda: some(number(1, 6), chance=0.5),
        "focus": lambda: [who, pick(["Veil", "Glow"])],
        "gain": lambda: [who, number(1, 2), *some(rolled)],
        "slam": lambda: [who, pick(["1", "3"]), *pick([[], [who]])],
        "fall": lambda: [who, pick(["1", "5"])],
        "token": lambda: [who, pick(["surges", "save", "reroll", "heal"])],
        "move": lambda: [who, pick(["up", "down", 3, -2])],
        "act": lambda: [who, *some("--reaction", chance=0.5)],
        "start": lambda: some("foes"),
        "breather": lambda: some(f"{who}={pick(one.shrunken or CAPACITIES)}", chance=0.5),
        "take": lambda: [
            *answer(True),
            *some("--roll 12", "--drop", chance=0.1),
            *some("--number 2", chance=0.5),
        ],
        "decline": lambda: answer(False),
        "dice": lambda: [amount()],
        "test": lambda: [who, pick(CHARACTERISTICS), *some("--roll 12", "--edges 1", chance=0.4)],
        "mute": lambda: [pick(["prone", "weakened", "Roar"])],
        "unmute": lambda: [pick(state.muted or ["prone"]).join('""')],
        "update": lambda: [who, '"Fenwick"'],
        "load": lambda: ["missing.yaml"],
    }


_PER_TARGET = ("resist", "edges", "banes", "potency", "extra", "surges")
_OF_ONE = ("drop", "break", "endeffect", "recover", "knockout", "remove", "arrive", "reveal")
_OF_ONE += ("sacrifice", "survive")


def random_correction(random, save):
    """An amend, an insert or an erase, as it is typed."""
    back = random.randint(1, 5)
    verb = random.choice(["amend", "amend", "insert", "erase"])
    replacement = "" if verb == "erase" else random_command(random, save.state_before(back))
    return f"{verb} {random.choice(['', '--drop'])} {back} {replacement}"


class Move(NamedTuple):
    before: State
    text: str
    command: Command
    dice: SeededDice
    outcome: Outcome


def random_play(rules, seed, tries):
    """Plays in memory, and yields each `Move` that went through. Undo and redo need an `OpenSave`."""
    random, state = Random(seed), opening(rules)
    for line in range(tries):
        text, dice = random_command(random, state), SeededDice(seed, line)
        try:
            given = command(state, text)
            if isinstance(given, Undo | Redo):
                continue
            outcome = decide(state, given, dice)
        except TrackerError:
            continue
        except Exception as error:
            error.add_note(f"{rules}, seed {seed}, line {line}: {text}")
            raise
        if outcome.rewinds:
            continue
        yield Move(state, text, given, dice, outcome)
        state = outcome.state
