import pytest

from tracker.model.ability import Ability
from tracker.model.clauses import Amount, Clause, Harm, Potency, Reminder, Status
from tracker.model.effect_text import parse, reminders
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.model.spelling import keywords_meant
from tracker.model.words import find


def parts(line):
    return [part for clause in parse(line) for part in clause.parts]


def each(text):
    return text.split("|")


@pytest.mark.parametrize(
    "opening",
    each(
        "≤11|≤ 11:|<=11|11 or lower|11 or less:|12–16|12 - 16:|12—16|12 to 16|17+|17+:|17 +:|17+ -|≥17|>=17"
        "|17 or higher|T1|t2:|Tier 3:|Tier 3 (17+):|(17+)|[12-16]|•|-|*|- **17+:**|**≤11**|✦ ≤11|★ 12–16:"
        "|✸ 17+|✸|á|í|!|@|１７＋|17+\u200b|17+\xa0|__17+__|3.|⭐️ 17+"
    ),
)
def test_a_tier_loses_its_range_and_its_bullet(opening):
    assert parts(f"{opening} 7 damage") == [Harm(Amount(7))]


@pytest.mark.parametrize(("line", "total"), [("17 + 7 damage", 24), ("17", 17), ("11 damage", 11), ("3.", 3)])
def test_a_number_that_is_no_range_is_damage(line, total):
    assert parts(line) == [Harm(Amount(total))]


@pytest.mark.parametrize("third", ["17+7 damage", "17 + 7 damage", "17 +7 damage"])
def test_the_other_tiers_tell_a_range_from_a_sum(third):
    ability = Ability(name="Jab", roll=0, tiers=("≤11 3 damage", "12-16 5 damage", third))
    assert [parts(line) for line in ability.tiers] == [[Harm(Amount(n))] for n in (3, 5, 7)]


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [
        *((line, "fire weakness 3 (EoT)") for line in each("ﬁre weakness 3 (EoT)|fire-weakness ３ [EoT]")),
        *(
            (f"{line} (save ends)", "weakened (save ends)")
            for line in each(
                "weak- ened|weak-ened|weak ened|we ak- ened|weak\xadened|weak\xad ened"
                "|weak\u200bened|is weakened"
                "|they are weakened|**weakened**|_weakened_|the target becomes weakened|weakened,|weakened;"
            )
        ),
        *(
            (f"slowed{tag}", "slowed (save ends)")
            for tag in each("(save ends)| ( save  ends )| (save-ends)| save ends|, save ends| — save ends")
        ),
        *((line, "prone") for line in each("knocked prone|becomes prone|and is knocked prone|falls prone.")),
        ("3 damage and is knocked prone", "3 damage, prone"),
        ("3 damage, and they are slowed (EoT)", "3 damage, slowed (EoT)"),
        ("3 damage—prone", "3 damage, prone"),
        ("3 damage — M<1 prone", "3 damage; M < 1 prone"),
        ("7fire dam- age,push2", "7 fire damage, push 2"),
        ("slowed & dazed (EoT)", "slowed and dazed (EoT)"),
        ("cannot stand (EoT)", "can't stand (EoT)"),
        ("m<weak] prone", "M < WEAK, prone"),
        ("m<v] prone", "M < AVERAGE, prone"),
    ],
)
def test_spacing_dashes_and_grammar_change_no_meaning(pasted, clean):
    assert parse(pasted) == parse(clean)
    assert not any(isinstance(part, Reminder) for part in parts(pasted))


@pytest.mark.parametrize(
    "potency", each("M<1;|M < 1:|M<1 —|M<1.|m<1]|m<1];|(M<1)|[M < 1];|Might < 1,|**M<1**;|Ｍ＜１|M<1,;|M<1 →")
)
def test_a_potency_gates_whatever_mark_follows_it(potency):
    assert parse(f"3 damage; {potency} prone") == (
        Clause((Harm(Amount(3)),)),
        Clause((Status("prone"),), Potency("might", 1)),
    )


@pytest.mark.parametrize("line", each("Miss|Miss.|None|Nothing|-|—|n/a|N/A|(none)|≤11 No effect|≤11: —"))
def test_nothing_is_no_effect(line):
    assert parts(line) == []


@pytest.mark.parametrize(
    "line",
    each(
        "escalation|Escalation (EoT)|heal|fire weakness (EoT)|slowed dazed (EoT)|M<=1; prone|if M<1; prone"
        "|prone; M<1|12-16 damage|-3 damage|5 - 2 damage|3² damage|≤11 3 damage; 17+ 7 damage"
    ),
)
def test_what_is_half_said_is_only_shown(line):
    assert [type(part) for part in parts(line)] == [Reminder]


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("weakend (save ends)", "weakened"),
        ("restraned", "restrained"),
        ("is knocked porne", "prone"),
        ("M < 1 fritened and slowed (EoT)", "frightened"),
        ("slow (EoT)", "slowed"),
        ("suprised", "surprised"),
        ("5 lightening damage", "lightning"),
        ("5 fier", "fire"),
        ("5 fire damge", "damage"),
        ("posion weakness 3 (EoT)", "poison"),
        ("fire weekness 3 (EoT)", "weakness"),
        ("no reaction (EoT)", "reactions"),
        ("psuh 2", "push"),
        ("slowed (save end)", "save ends"),
        ("veiled (encouter)", "encounter"),
        ("dazed (EtO)", "EoT"),
        ("dazed (users start)", "user's start"),
        ("M < waek, prone", "weak"),
    ],
)
def test_a_near_miss_is_a_reminder_that_names_the_word(line, word):
    [reminder] = parts(line)
    assert reminder.meant == (word,)
    assert f'did you mean "{word}"?' in reminder.text


@pytest.mark.parametrize(
    "name", each("veiled|marked|blinded|hasted|dazzled|haunted|tainted|slimed|blessing|strained|bold|stunned")
)
def test_a_status_of_ones_own_is_no_near_miss(name):
    assert parts(name) == [Status(name)]
    assert parts(f"{name} (EoT)") == [Status(name, "eot")]


def test_near_misses_of_keywords():
    assert keywords_meant("mele") == ("melee",)
    assert keywords_meant("melee strike") == ("melee", "strike")
    assert not any(map(keywords_meant, each("melee|magic|charge|aura|earth|green|weapon|rot")))


@pytest.mark.parametrize(
    ("word", "name"),
    [("Go Now!", "“Go Now!”"), ("go", "“Go Now!”"), ("half orc", "Half-Orc"), ("kiras", "Kira’s Owl")],
)
def test_names_match_without_their_punctuation(word, name):
    assert find(word, ["“Go Now!”", "Half-Orc", "Kira’s Owl"], "thing") == name


def test_names_that_differ_only_in_punctuation_are_both_reached():
    names = ["Halt!", "Halt?", "Hold", "Hold!"]
    Sheet(name="Teo", abilities=[{"name": name} for name in names])
    assert [find(name, names, "ability") for name in names] == names
    assert find("'Halt!'", [*names, "“Halt!”"], "ability") == "“Halt!”"
    with pytest.raises(TrackerError, match="could be"):
        find("halt", names, "ability")


@pytest.mark.parametrize("outcome", ["Fail", "Failure", "Success"])
def test_the_name_of_an_outcome_is_no_condition(outcome):
    assert reminders(outcome) == [outcome]
