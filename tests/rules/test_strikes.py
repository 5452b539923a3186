from tests.playing import Play

FIGHT = """
heroes: [{name: Hob, abilities: [{name: Chill, effect: 2d6 + 1 cold damage}]}]
foes: [{name: Rat, minion: true, count: 6, health: 4}, {name: Ogre, health: 40}]
"""


def test_minions_who_die_of_a_hit_leave_the_rest_untouched():
    play = Play(FIGHT, 'hit "4 damage; prone" r', 'hit "9 damage; bleeding (save ends)" r*3')
    assert (play["Rat"]["minions"], play.effects("Rat")) == (2, [])
    play.do('hit "3 damage; slowed" r')
    assert play.effects("Rat") == ["slowed"]


def test_the_dice_in_effect_text_can_be_the_tables_own():
    play = Play(FIGHT)
    assert "Warning" not in play.do("use h Chill o --roll 7")
    assert play["Ogre"]["health"] == 32
