"""A creature that is made to strike its own side."""

from tests.rules.with_rules import Fight

PUPPETS = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    abilities: [{name: Hack, signature: true, effect: 9 damage}, {name: Hew, effect: 12 damage}]
  - {name: Bo, health: 30}
foes:
  - name: Puppeteer
    health: 40
    abilities:
      - {name: Tug, effect: owes free strike (round)}
      - {name: Yank, effect: owes signature (round)}
"""


def test_an_owed_free_strike_hits_an_ally_once():
    fight = Fight(PUPPETS, "start", "use Puppeteer Tug Ada")
    assert fight.offers == ["Melee Free Strike", "Ranged Free Strike"]
    fight.do("take Ranged Bo --roll 12")
    assert (fight.health("Bo"), fight.offers) == ([26], [])


def test_an_owed_signature_offers_only_those():
    fight = Fight(PUPPETS, "start", "use Puppeteer Yank Ada")
    assert fight.offers == ["Hack"]
    fight.do("take Hack Bo")
    assert fight.health("Bo") == [21]
