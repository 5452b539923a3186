from tests.features.bestiary import Bout


def begun(*names, actor):
    bout = Bout(*names)
    bout.do("start foes", "malice 30", f"next {actor} --force")
    return bout


def test_each_minion_that_is_struck_hurts_the_striker():
    bout = begun("Angulotl Cleaver", actor="Ada")
    bout.do("use Ada Zap Ang --tier 1")
    assert "Toxiferous" not in bout.offers
    bout.do("use Ada Sword Ang*2 --tier 1", "take Tox --number 2")
    assert bout.health("Ada") == [198]
    bout.do("use Ada Sword Ang --tier 1", "take Tox")
    assert bout.health("Ada") == [197]


def test_a_grab_is_answered_once_however_it_is_entered():
    for grab in ("condition grabbed Fire", "use Ada Grab Fire --tier 3 --force"):
        bout = begun("Fire Giant Fireballer", actor="Ada")
        bout.do(grab)
        assert bout.offers.count("Searing Skin") == 1


def test_an_ally_gets_the_syringe_without_a_roll():
    bout = begun("War Dog War Doc", actor="War")
    assert "Critical" not in bout.do("use War Syringe Pal --roll 19")
    assert (bout["Pal"]["health"], bout["Pal"]["temp"]) == (200, 5)


def test_a_valok_that_does_not_wait_chooses_its_target():
    bout = begun("Servok Miner", actor="Servok")
    bout.do('use Servok "I Was Not"', "done", "next Ada", "done", "take not Servok")
    assert bout.health("Ada", "Bo") == [200, 200]
    bout.do("take Free Bo")
    assert bout["Ada"]["health"] == 200 > bout["Bo"]["health"]


def test_the_black_hole_comes_up_for_the_dragons_ally():
    bout = begun("Meteor Dragon", actor="Meteor")
    bout.do("use Meteor Event", "next Pal --force")
    assert "Its own side in the black hole" in bout.offers


def test_one_who_cannot_be_slowed_is_not_crushed():
    bout = begun("Time Raider Nemesis", actor="Time")
    bout.do('hit "immune slowed" Ada', "use Time Kinetic Ada --tier 1", "use Time Kinetic Bo --tier 1")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["immune slowed"], ["slowed", "crushed"])


def test_a_bite_whose_type_was_not_given_asks_what_it_dealt():
    bout = begun("Troll Butcher", actor="Troll")
    bout.do("set Troll health 10", 'use Troll "Gourmet Flesh"', 'use Troll "Gourmet Bite" Ada --tier 3')
    bout.do("take Savor --number 17")
    assert bout.health("Troll Butcher") == [27]


def test_a_spend_that_also_buys_reach_is_paid_though_the_potency_is_resisted():
    bout = begun("Lord Syuul", actor="Lord")
    bout.do("set Ada agility 3", "use Lord Tentacle Ada --tier 2 --spend")
    assert (bout.effects("Ada"), bout.state.malice) == ([], 28)
