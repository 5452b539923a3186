"""Reading powers of our own invention, and the library's list of them."""

import textwrap

import pytest

from tests.playing import encounter, library
from tracker.library.powers.reading import one_power, read_powers, unread
from tracker.model.errors import TrackerError

STING = """Wasp's Sting
3rd - Action - Influence - 5 Spaces - Focus - 10 Minutes
A hum rises from nowhere.
Pick one enemy in range. It must pass a Glean check against your Influence die or suffer escalation damage.
"""
HUSH = "Hush\n1st - Passive - Navigate - Self\nYou have advantage on Navigate checks to move unheard.\n"
CONTEST = "One foe must pass an Endure check against your Manifest die or"


def power(prose, header="1st - Action - Manifest - Melee"):
    return one_power(f"Trick\n{header}\nSparks fall.\n{prose}")


def test_the_header_gives_its_fields():
    it = one_power(STING)
    assert (it.name, it.level, it.action, it.capacity) == ("Wasp's Sting", 3, "action", "influence")
    assert (it.distance, it.focus, it.minutes, it.against, it.effect) == (
        "5 Spaces",
        True,
        10,
        "glean",
        "E damage",
    )
    assert unread(it) == []


@pytest.mark.parametrize(
    "pasted",
    [
        STING.replace("\n", "\r\n"),
        STING.replace("\n", "\r"),
        STING.replace("\n", "\n\n"),
        STING.replace("\n", " "),
        STING.replace(" - ", " – ").replace("'", "’"),
        STING.replace(" - ", "-"),
        STING.replace(" - ", "\xa0| "),
        STING.replace("check ", "check\n"),
        "\ufeff" + STING,
        "Wasps\nThey are many.\n### **" + STING.replace("\n", "**\n", 1),
    ],
)
def test_it_reads_the_same_however_it_was_copied(pasted):
    assert one_power(pasted) == one_power(STING)


def test_a_special_cost_and_a_strange_tag_are_shown():
    it = power("You regain 2 Life Points.", "2nd - Special - Endure - Self - 1 Week")
    assert (it.action, it.effect, it.minutes) == ("free", "heal 2 (self)", None)
    assert unread(it) == ["Its cost is Special, so no action is counted.", "Its header also says: 1 Week."]


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        ("they will take damage equal to half the escalation", "half E damage"),
        ("take 3 damage and fall prone", "3 damage; prone"),
        ("suffer escalation damage at the start of its next turn", "E damage (start)"),
        ("be pulled two spaces toward you", "pull 2"),
        ("be blinded until the start of your next turn", "blinded (user's start)"),
        ("have disadvantage on their next attack", "disadvantage on attack (once)"),
        ("have their speed reduced to 0 until the end of their next turn", "speed 0 (next turn)"),
    ],
)
def test_what_a_failure_brings(words, effect):
    it = power(f"{CONTEST} {words}.")
    assert (it.against, it.effect, unread(it)) == ("endure", effect, [])


@pytest.mark.parametrize(
    "prose",
    [
        f"{CONTEST} take escalation damage if it is wet.",
        f"{CONTEST} take escalation damage or drop its weapon.",
        f"{CONTEST} take escalation damage for each ally beside it.",
        f"{CONTEST} take double escalation damage.",
        f"{CONTEST} take escalation damage, and fall prone, unless it flies.",
        f"{CONTEST} be blinded.",
        "One foe must pass an Endure check or take escalation damage.",
        "One foe must pass an Endure check against your Glean die or take escalation damage.",
        "When the bell next rings, pick a foe. They take escalation damage.",
        "Roll your Manifest die against a lock. On a success, you gain 2 Armor Points.",
        "You deal an extra 2 damage.",
        "Make a ranged attack against a foe for triple damage.",
    ],
)
def test_nothing_is_guessed(prose):
    it = power(prose)
    assert (it.effect, [rule.do for rule in it.rules if rule.do]) == ("", [])
    assert " ".join(unread(it)) == prose


@pytest.mark.parametrize(
    "words", ["you deal 2 damage", "you regain 1 Life Point", "you can make a melee attack against a foe"]
)
def test_what_goes_on_while_it_lasts_is_not_done_once_as_it_starts(words):
    prose = f"While this power lasts, {words}."
    it = power(prose, "1st - Action - Attack - Self - Focus")
    assert (it.effect, it.against, unread(it)) == ("", None, [prose])


def test_an_attack_deals_what_its_text_says():
    attack = "Make two melee attacks against one foe. On a hit, it takes"
    header = "1st - Action - Attack - Melee"
    assert power(f"{attack} half-escalation damage.", header).effect == "half E damage"
    it = power(f"{attack} an extra 2 damage.", header)
    assert (it.attacks, it.against, it.effect) == (2, "endure", "E damage; 2 damage")


def test_a_page_holds_several():
    assert [it.name for it in read_powers(STING + HUSH)] == ["Wasp's Sting", "Hush"]
    assert read_powers(STING + HUSH)[0] == one_power(STING)


def hero(*abilities):
    return "rules: enigma\nheroes:\n  - name: Ida\n    abilities:\n" + "".join(
        f"      - {it}\n" for it in abilities
    )


def pasted(text, indent=10):
    return "paste: |\n" + textwrap.indent(text, " " * indent)


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ("paste: Only words", "line 5.*header line"),
        (pasted(STING + HUSH), "2 powers"),
        (pasted(STING.replace("3rd", "9th")), "level"),
        (pasted(STING.partition("\n")[2]), "name is missing"),
        (pasted(STING + "Buzz. " * 900), "at most 4,000"),
        ("from: Hush", 'line 5.*no power "Hush"'),
        ("{from: Hush, paste: x}", "not both"),
    ],
)
def test_a_file_is_told_what_is_wrong(ability, cause):
    with pytest.raises(TrackerError, match=cause):
        encounter(hero(ability))


def test_a_file_names_a_listed_power_and_may_change_it():
    library().powers().keep(read_powers(STING + HUSH))
    sheet = encounter(hero("from: hush", "{from: wasps, name: Bee, level: 2}")).recruits[0].sheet
    assert sheet.abilities == (one_power(HUSH), one_power(STING).but(name="Bee", level=2))


def test_a_library_file_lists_a_page_and_a_kept_power_stands_in_for_its_namesake():
    library().folder.mkdir(parents=True, exist_ok=True)
    (library().folder / "page.yaml").write_text(f"powers:\n  - {pasted(STING + HUSH, 6)}", encoding="utf-8")
    assert [it.name for it in library().powers().all()] == ["Hush", "Wasp's Sting"]
    for level in (2, 4):
        library().powers().keep([one_power(HUSH).but(level=level)], replace=True)
        assert [it.ability.level for it in library().powers().all()] == [level, 3]
    assert (library().problems(), len(list(library().folder.rglob("*.yaml")))) == ([], 2)


def test_a_passive_is_not_said_to_strain():
    [passive] = read_powers("Glass Skin\n1st - Passive\nYour skin rings like a bell.")
    [action] = read_powers("Glass Bell\n1st - Action\nYour skin rings like a bell.")
    assert "strains" in action.text and "strains" not in passive.text
