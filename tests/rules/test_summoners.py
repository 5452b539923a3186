"""A summon's potencies and roll are its summoner's."""

import pytest

from tests.rules.with_rules import Fight

TABLE = """
rules: draw-steel
heroes:
  - name: Wisp
    role: Minion Hexer of OWNER
    health: 9
    characteristics: {might: 5}
    abilities:
      - name: Sting
        roll: unknown
        tiers: [TIER, TIER, TIER]
  - {name: Ada, role: Summoner, health: 20, characteristics: {reason: 3}}
  - {name: Bo, role: ROLE, health: 20, characteristics: {reason: 2}}
foes: [{name: Ogre, health: 90}]
""".replace("TIER", "\"pull the summoner's Reason; M < the summoner's WEAK prone\"")


def table(owner, role):
    return Fight(TABLE.replace("OWNER", owner).replace("ROLE", role), "start")


@pytest.mark.parametrize(
    ("owner", "role", "reason", "prone"), [("a summoner", "Fury", 3, True), ("Bo", "Summoner", 2, False)]
)
def test_a_summon_goes_by_its_summoner(owner, role, reason, prone):
    fight = table(owner, role)
    told = fight.do("use Wisp Sting Ogre --roll 10")
    assert f"10 + {reason}" in told
    assert f"Ogre: pull {reason}" in told
    assert fight.state.find("Ogre").has("prone") == prone


def test_of_two_summoners_neither_is_guessed():
    fight = table("a summoner", "Summoner")
    assert "Reminder: M < the summoner's WEAK prone" in fight.do("use Wisp Sting Ogre --tier 1")


def test_the_printed_words_are_kept():
    (sting,) = table("Ada", "Fury").state.find("Wisp").sheet.as_printed().abilities
    assert (sting.roll_unknown, "the summoner's WEAK" in sting.tiers[0]) == (True, True)
