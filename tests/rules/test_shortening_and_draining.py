from tests.rules.with_rules import Fight

FIGHT = """
rules: hybrid
heroes:
  - {name: Ada, health: 30, recoveries: 3}
foes:
  - name: Sprite
    health: 20
    rules: [{name: Poise, when: turn start, if: saving, may: true, do: shorten one effect}]
    abilities: [{name: Sap, effect: lose 2 Recoveries}]
"""


def lasting(fight):
    sprite = next(one for one in fight.state.combatants.values() if one.name == "Sprite")
    return {effect.name: effect.until for effect in sprite.effects}


def test_a_shortened_effect_ends_with_the_turn():
    fight = Fight(FIGHT, "start", "condition slowed Sprite --until save", "next", "take Poise")
    assert lasting(fight) == {"slowed": "eot"}
    fight.do("next")
    assert lasting(fight) == {}


def test_of_several_the_gm_picks():
    fight = Fight(FIGHT, "start", *(f"condition {it} Sprite --until save" for it in ("slowed", "weakened")))
    fight.do("next", "take Poise")
    assert fight.offers == ["Shorten slowed", "Shorten weakened"]
    assert lasting(fight) == {"slowed": "save", "weakened": "save"}


def test_nothing_is_offered_with_nothing_to_save_against():
    assert "Poise" not in Fight(FIGHT, "start", "condition prone Sprite", "next").offers


def test_recoveries_are_lost_down_to_none():
    fight = Fight(FIGHT.replace("hybrid", "draw-steel"), "use Sprite Sap Ada")
    assert (fight["Ada"]["recoveries"], fight["Ada"]["health"]) == (1, 30)
    fight.do("use Sprite Sap Ada")
    assert fight["Ada"]["recoveries"] == 0
