from tracker.session import folders
from tracker.tui.settings import keep_theme, read_settings


def test_settings_that_powershell_wrote_are_read_and_kept():
    folders.config_file().parent.mkdir(parents=True, exist_ok=True)
    folders.config_file().write_bytes('[keys]\r\nundo = "z"\r\n'.encode("utf-16"))
    assert read_settings(["tracker"]).keys == (("undo", ("z",)),)
    keep_theme("nord")
    assert read_settings(["nord"])[:2] == ("nord", (("undo", ("z",)),))
