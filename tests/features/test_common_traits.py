from tests.features.bestiary import Bout


def test_a_zombie_gets_up_once_and_never_from_fire():
    bout = Bout("Zombie")
    bout.do("start", "damage 99 Zombie")
    assert (bout.health("Zombie"), bout.effects("Zombie")) == ([10], ["prone"])
    bout.do("damage 99 Zombie")
    assert bout["Zombie"]["state"] == "dead"

    burnt = Bout("Zombie")
    burnt.do("start", "damage 99 Zombie --type fire")
    assert burnt["Zombie"]["state"] == "dead"
