from tests.features.steps import pregens

MAC = "M.A.C: Multifunctional Android Companion"


def test_a_bloodbound_band_tells_of_its_shared_recoveries():
    assert "Shared Recoveries" in pregens(MAC).do("damage 30 M.A")


def test_what_a_band_passes_on_does_not_come_back():
    bout = pregens(MAC)
    bout.do(f'set "{MAC}" name Hero', f'add "{MAC}"', "damage 5 Hero", "take Bloodbound")
    assert "Bloodbound Band" not in bout.offers
