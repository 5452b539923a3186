from tests.features.steps import pregens

MAC = "M.A.C: Multifunctional Android Companion"


def test_a_bloodbound_band_tells_of_its_shared_recoveries():
    assert "Shared Recoveries" in pregens(MAC).do("damage 30 M.A")
