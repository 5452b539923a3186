"""What a phone is told is kept from one command to the next, but never once it is out of date."""

import pytest

from tests.web.hosting import text

TABLE = """
rules: hybrid
heroes:
  - name: Cade
    health: 24
    abilities:
      - name: Lash
        capacity: attack
        against: endure
        effect: E damage
        rules: [{when: hit, do: slowed}]
foes:
  - {name: Ogre, health: 40}
  - {name: Rat, minion: true, count: 4, health: 3, captain: Ogre}
  - {name: Imp, minion: true, count: 4, health: 3}
"""


def told(phone):
    table = phone.look()
    lash = next(it for it in table["me"]["moves"] if it["title"] == "Lash")
    return [*map(text, lash["text"]), *(text(foe["notes"]) for foe in table["foes"])]


@pytest.mark.parametrize(
    ("command", "news"),
    [
        ("escalation 3", "3 damage"),
        ("mute Lash", "(muted)"),
        ("check Cade attack 4 --roll 1", "Attack d6"),
        ("damage 3 Imp", "×3"),
        ("condition prone Imp", "prone"),
        ("set Ogre name Troll", "with Troll"),
    ],
)
def test_a_phone_follows_the_table(hosting, command, news):
    gm = hosting(TABLE, "start")
    cade = gm.phone("Cade")
    assert not any(news in it for it in told(cade))
    gm.do(command)
    assert any(news in it for it in told(cade))
