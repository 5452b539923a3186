from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
heroes: [{name: Ada, health: 30}]
foes:
  - name: Husk
    health: 20
    abilities:
      - name: Trip
        action: reaction
        rules:
          - {when: targeted, if: melee, to: other, do: prone}
          - {when: targeted, if: [melee, strike], do: bane}
"""


def test_bare_damage_brings_no_second_offer_for_a_bane():
    fight = Fight(FIGHT, "start", "next Ada", "damage 3 Husk")
    assert fight.offers == ["Trip"]
    fight.do("take Trip")
    assert fight.effects("Ada") == ["prone"]
