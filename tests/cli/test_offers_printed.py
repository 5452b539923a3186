"""`tracker do` and `tracker show` say what is on offer."""

from tests.cli.running import run
from tests.rules.with_rules import EXAMPLE

REEK = "On offer: Husk's Reek for Ada: Adjacent? 2 poison"


def test_do_prints_each_offer_once_and_show_prints_those_that_stand(here):
    (here / "husk.yaml").write_text(EXAMPLE, encoding="utf-8")
    run("new", "husk", "husk.yaml")
    assert run("do", "husk", "start", "dice 1d6").stdout.splitlines().count(REEK) == 1
    assert run("show", "husk").stdout.splitlines()[-1] == REEK
    told = run("do", "husk", "take Reek").stdout
    assert REEK not in told and "On offer: Ada's Cover" in told


def test_do_prints_a_reminder_whole(here):
    text = "The floor gives way. " * 20 + "Finis."
    (here / "quake.yaml").write_text(f"heroes: [{{name: Ada, abilities: [{{name: Quake, text: {text}}}]}}]")
    run("new", "quake", "quake.yaml")
    assert f"Reminder: {text}" in run("do", "quake", "use Ada Quake").stdout
