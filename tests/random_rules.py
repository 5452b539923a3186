"""Random rules, sensible or not, for a fight that is written as plain fields."""

_OF_A_HIT = ["damaged"] * 4 + ["targeted", "deals damage"]
_MOMENTS = [
    *_OF_A_HIT,
    *("fight start", "round start", "round end", "turn start", "turn end", "uses", "winded", "zero", "zero"),
    *("dies", "healed", "gains prone", "gains marked", "force moved", "force moves", "tests"),
    *("loses prone", "loses slowed", "arrives", "cheats death", "holds ground"),
]
_TESTS = [
    *(
        "winded",
        "not winded",
        "has prone",
        "other has prone",
        "subject rot >= 1",
        "target hurt",
        "other hero",
    ),
    *("fire", "not fire", "melee", "edge", "damage >= 5", "tier >= 2", "natural >= 15", "not subject minion"),
    *("subject has slowed this way", "unresisted", "loss", "peak resource >= 2", "not surged now"),
]
_ACTS = [
    *("2 damage", "1d2 fire", "heal 3", "2 temporary health", "prone", "slowed (EoT)", "push 1", "+1 rot"),
    *("-1 rot", "revive 4", "lose 2", "die", "gain 1", "1 surge", "+1 Malice", "recovery", "free strike"),
    *(
        "use Maul",
        "end prone",
        "end one effect",
        "save",
        "summon 1 Rat",
        "singed (save ends)",
        "extra action",
    ),
    *("edge on strikes (once)", "reduce 2 (once)", "M < 1 dazed (EoT)", "the damage taken", "singed (scene)"),
    *("the number damage", "heal the number of targets", "end slowed this way", "end all effects", "fall 2"),
    *(
        "slowed (user's next turn)",
        "prone (this turn)",
        "singed (next round)",
        "slowed (save ends, by other)",
    ),
    *("dazed (user's start, user dies)", "singed (used again)", "cannot die (EoT)", "immune bleeding (EoT)"),
]
_CHANGES = ["halve", "halve", "reduce 3", "negate", "redirect", "potency -1", "bane", "reroll", "+2 damage"]
_CHANGES += ["2 surges now", "damage only"]
_MODIFIERS = [
    *("edge on strikes", "bane against it", "+2 damage on strikes", "+1 on saves", "potency +1", "reduce 2"),
    *("immune prone", "advantage on endure", "disadvantage on attack", "fire immunity 3", "no reactions"),
    *("cannot die", "no edges", "no surges", "at least tier 2 on strikes", "ignore immunity", "speed halved"),
]
_ON_USE = ["edge", "bane", "+4 damage", "potency +1"]


def _rule(random, name, **fields):
    sometimes = {
        "if": (0.3, _TESTS),
        "once": (0.3, ["turn", "round", "fight"]),
        "ask": (0.15, ["Near?"]),
        "may": (0.1, [True]),
        "cost": (0.05, [1]),
    }
    extra = {
        key: random.choice(values) for key, (chance, values) in sometimes.items() if random.random() < chance
    }
    if "when" in fields:
        extra |= {"pick": random.choice([1, 2, "any", "all"])} if random.random() < 0.15 else {}
        extra |= {"per": "subject"} if "once" in extra and random.random() < 0.3 else {}
    return {"name": name, **extra, **fields}


def standing_rule(random, name):
    pick = random.choice
    whose = pick(["self", "self", "ally", "enemy", "anyone"])
    to = pick(["self", "self", "subject", "other", "other", "allies", "enemies", "pick"])
    kinds = [
        {"do": pick(_MODIFIERS), "of": whose},
        {"do": pick(_CHANGES), "when": pick(_OF_A_HIT), "of": whose},
        *({"do": pick(_ACTS), "when": pick(_MOMENTS), "of": whose, "to": to} for _ in range(3)),
    ]
    return _rule(random, name, **pick(kinds))


def _with_own_rule(random, ability, name):
    pick = random.choice
    kinds = [{"do": pick(_ON_USE)}, {"do": pick(_ACTS), "when": pick(["use", "hit", "miss", "landed"])}]
    return {**ability, "rules": [_rule(random, name, **pick(kinds))]} if random.random() < 0.2 else ability


def _ruled(random, sheet, most):
    """Each rule's name holds its owner's, so that a test can tell whose secret it is."""
    name, pick = sheet["name"], random.choice
    answer = {"when": pick(_OF_A_HIT), "of": ["self", "ally"], "do": pick(_CHANGES)}
    return {
        **sheet,
        "counters": ["rot"],
        "rules": [standing_rule(random, f"Quirk {nth} of {name}") for nth in range(random.randint(0, most))],
        "abilities": [
            *(_with_own_rule(random, it, f"Twist of {name}") for it in sheet.get("abilities", [])),
            {"name": "Guard", "action": "reaction", "rules": [answer]},
        ],
    }


def with_rules(fight, random, most=3):
    sides = {side: [_ruled(random, sheet, most) for sheet in fight[side]] for side in ("heroes", "foes")}
    return {**fight, **sides, "conditions": [{"name": "singed", "rules": [standing_rule(random, "Singe")]}]}
