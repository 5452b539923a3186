"""Small files of our own in each outside format."""

import json

TIERS = {"tier1": "2 damage", "tier2": "4 damage; push 1", "tier3": "6 damage; M < 1 prone"}
SCORES = {"might": 1, "agility": 2, "reason": -1, "intuition": 0, "presence": -2}


def legacy(name="Newt Lancer", effects=None, more=(), **changes):
    lance = {
        "name": "Lance",
        "ability_type": "Signature Ability",
        "usage": "Main action",
        "keywords": ["Melee", "Strike"],
        "effects": effects
        or [{"roll": "Power Roll + 2", **TIERS}, {"name": "Effect", "effect": "The newt hops away."}],
    }
    block = {"type": "statblock", "name": name, "level": 1, "roles": ["Horde Harrier"], "ancestry": ["Newt"]}
    block |= {"ev": "3", "stamina": "15", "speed": 6, "size": "1S", "stability": 0, "free_strike": 1}
    return block | SCORES | {"features": [lance, *more]} | changes


def unified(**changes):
    block = legacy(effects=[{"roll": "Power Roll + 2", **TIERS}])
    del block["roles"], block["ancestry"]
    return block | {"organization": "Horde", "role": "Harrier", "keywords": ["Newt"]} | changes


def malice(name="Newt Malice", feature="Downpour", **changes):
    features = [
        {"name": feature, "cost": "3 Malice", "effects": [{"effect": "It rains."}]},
        {"name": "Solo Action", "cost": "5 Malice", "effects": [{"effect": "Again."}]},
    ]
    return {"type": "featureblock", "name": name, "features": features} | changes


def files(documents):
    return {name: json.dumps(document) for name, document in documents.items()}


def feature(kind, name="", **data):
    description = f"About {name}." if kind == "Text" else ""
    return {"id": name, "name": name, "description": description, "type": kind, "data": data}


def bonus(field, value, **more):
    return feature("Bonus", field=field, value=value, **more)


def forge_ability(name, keywords, cost="signature", more=(), **roll):
    roll = {"characteristic": ["Might"], "bonus": 0} | roll
    roll = {
        "tier1": "2 + M damage",
        "tier2": "4 + M damage",
        "tier3": "6 + M damage; A < [weak], prone",
    } | roll
    return {
        "id": name,
        "name": name,
        "type": {"usage": "Main Action", "free": False, "trigger": ""},
        "keywords": keywords,
        "distance": [{"type": "Melee", "value": 1}],
        "target": "One creature",
        "cost": cost,
        "sections": [{"type": "roll", "roll": roll}, *more],
    }


def forge_hero(level=1, **state):
    kit = {"stamina": 6, "speed": 1, "stability": 1, "meleeDistance": 0, "rangedDistance": 0, "features": []}
    kit |= {"meleeDamage": {"tier1": 1, "tier2": 1, "tier3": 3}, "rangedDamage": None}
    gains = [
        {"tag": "start", "trigger": "Turn", "value": "1d3", "frequency": "Per Round"},
        {"tag": "wet", "trigger": "Soaked", "value": "2", "frequency": "Per Encounter"},
    ]
    first = [
        bonus("Stamina", 18, valuePerLevel=6),
        bonus("Recoveries", 8),
        feature("Kit", selected=[kit]),
        feature("Heroic Resource", "Spray", type="heroic", gains=gains, value=0),
        feature("Class Ability", selectedIDs=["Gaff", "Harpoon"]),
        feature("Choice", options=[bonus("Stamina", 100)], selected=[feature("Text", "Sea Legs")]),
    ]
    fourth = [
        feature("Characteristic Bonus", characteristic="Might", value=1),
        feature("Heroic Resource Gain", tag="start 2", trigger="Turn", value="3", replacesTags=["start"]),
    ]
    riders = [
        {"type": "field", "name": "Spend", "value": 1, "effect": "Reel it in."},
        {"type": "field", "name": "Persist", "value": 2, "effect": "Hold on."},
    ]
    return {
        "name": "Wren",
        "ancestry": None,
        "features": [],
        "class": {
            "name": "Whaler",
            "level": level,
            "characteristics": [{"characteristic": "Might", "value": 2}],
            "featuresByLevel": [{"level": 1, "features": first}, {"level": 4, "features": fourth}],
            "subclasses": [
                {"selected": False, "featuresByLevel": [{"level": 1, "features": [bonus("Stamina", 50)]}]}
            ],
            "abilities": [
                forge_ability("Harpoon", ["Melee", "Ranged", "Weapon"], 3, riders),
                forge_ability("Gaff", ["Melee", "Weapon"]),
                forge_ability("Unchosen", []),
            ],
        },
        "state": {"staminaDamage": 0, "recoveriesUsed": 0} | state,
    }


def forge_monster():
    sting = forge_ability("Sting", ["Melee"], characteristic=[], bonus=2, **TIERS)
    weak = feature("Damage Modifier", modifiers=[{"damageType": "Fire", "type": "Weakness", "value": 2}])
    return {
        "name": "Reed Wasp",
        "level": 1,
        "role": {"organization": "Minion", "type": "Harrier"},
        "keywords": ["Wasp"],
        "encounterValue": 3,
        "size": {"value": 1, "mod": "T"},
        "speed": {"value": 6, "modes": ["fly"]},
        "stamina": 4,
        "stability": 0,
        "freeStrikeDamage": 1,
        "characteristics": [{"characteristic": "Agility", "value": 2}],
        "features": [feature("Ability", ability=sting), weak],
    }


def forge_group():
    test = {"characteristic": ["Might"], "bonus": 0, **TIERS}
    swarm = feature("Malice", "Swarm", cost=3, echelon=1, sections=["All make a Might test.", test])
    queen = feature("Malice", "Queen", cost=7, echelon=2, sections=["She comes."])
    return {"name": "Wasps", "malice": [swarm, queen], "monsters": [forge_monster()]}
