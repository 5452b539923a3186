from tests.features.bestiary import Bout
from tests.features.test_solos_talkers_and_trolls import BOOKS, begun, lost, turn
from tests.library.test_real_files import UNIFIED


def test_a_minion_takes_only_the_damage_in_the_circuit():
    bout = begun("Hulking", "Hulking Brain", "Mindkiller Whelp")
    told = bout.do("use Hulking Evol", "use Ada Sword Hulking --tier 3", "take Circuit")
    assert (lost(bout, "Hulking Brain"), lost(bout, "Mindkiller Whelp")) == (0, 12)
    assert "slowed" not in bout.effects("Mindkiller Whelp")
    assert "still for its first target" in told


def test_forge_steels_buffer_takes_only_the_damage():
    bout = begun("Ada", "Hulking Brain", "Mindkiller", source=BOOKS)
    bout.do("use Ada Sword Mind --tier 3", "take Brawny")
    assert (lost(bout, "Hulking Brain"), bout.effects("Hulking Brain")) == (12, [])


def test_brain_drain_is_not_offered_for_the_hit_that_grabs():
    bout = begun("Voice", "Voiceless Talker Invader")
    bout.do("use Voice Tentacle Ada --tier 2")
    assert "Brain Drain" not in bout.offers
    bout.do('use Voice "Psionic Boom" Ada --tier 1')
    assert "Brain Drain" in bout.offers


def test_a_melee_grab_meets_the_bladed_body_once():
    bout = begun("Ada", "Ashen Hoarder")
    bout.do("use Ada Grab Ashen --tier 3 --force")
    assert bout.offers.count("Bladed Body") == 1


def test_ajax_is_healed_only_by_what_takes_him_above_zero():
    bout = begun("Ada", "Ajax the Invincible")
    bout.do("damage 710 Ajax", "heal 30 Ajax")
    assert bout.health("Ajax the Invincible") == [0]
    bout.do('take "Ajax rallies" --number 20')
    assert (bout.health("Ajax the Invincible"), bout.effects("Ajax the Invincible")) == ([20], [])


def test_the_statues_spare_the_banes_of_one_no_longer_slowed():
    bout = begun("Medusa", "Medusa")
    bout.do("set Bo might 5", "use Medusa Petrify Bo --tier 3", "clear slowed Bo")
    bout.do("use Medusa Shatter Bo", "roll 14")
    assert lost(bout, "Bo") == 6


def test_saves_are_barred_only_while_the_olothec_frightens():
    bout = begun("Olothec", "Olothec")
    bout.do("use Olothec Horrifying Ada --tier 1", "clear frightened Ada")
    turn(bout, "Ada")
    assert "no saves" not in bout.do("done")


def test_the_unified_overpower_rewards_lord_syuuls_own_good_roll():
    bout = begun("Lord", "Lord Syuul", source=UNIFIED)
    bout.do("use Lord Overpower --roll 18", "use Ada Sword Lord --tier 2")
    assert lost(bout, "Lord Syuul") == 3


def test_the_unified_pastries_are_not_rolled_as_an_attack():
    bout = begun("Wode", "Wode Hag", source=UNIFIED)
    assert "tier" not in bout.do("use Wode Snackies Ada")


def test_the_unified_impale_restrains():
    bout = Bout("Ashen Hoarder", source=UNIFIED)
    bout.do("start foes", "use Ashen Impale Ada --tier 1")
    assert bout.effects("Ada") == ["impaled", "restrained", "bleeding"]
