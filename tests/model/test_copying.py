from tracker.model.sheet import Sheet


def test_a_changed_copy_is_what_pydantic_would_make():
    ogre = Sheet(name="Ogre", level=2)
    assert ogre.but(armor=3).__getstate__() == ogre.model_copy(update={"armor": 3}).__getstate__()
    assert ogre == Sheet(name="Ogre", level=2) and ogre.model_fields_set == {"name", "level"}
