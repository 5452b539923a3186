from tests.web.hosting import Host

FIGHT = """
rules: draw-steel
heroes:
  - {name: Aria, health: 24, abilities: [{name: Jab, roll: 2, tiers: [2 damage, 3 damage, 4 damage]}]}
  - {name: Cade, health: 24}
foes: [{name: Ogre, health: 14, abilities: [{name: Roar, test: might, tiers: [9, 5, 2]}]}]
"""


def test_the_odds_of_an_owed_roll_and_of_a_request_both_come():
    gm = Host(FIGHT, "start heroes", "next Aria", "use Ogre Roar Cade --force")
    try:
        gm.phone("Aria").ask("Jab", "Ogre")
        for _ in range(3):
            screen = gm.screen(160)
            if gm.frame.awaits:
                gm.frame.awaits.result()
        assert not gm.frame.awaits and "T1 55%" in screen and "T1 36%" in screen
    finally:
        gm.close()
