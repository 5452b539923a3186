import pytest

from tracker.library.encounter_file import read_encounter, write_encounter
from tracker.model import limits
from tracker.model.errors import TrackerError

FIGHT = """\
name: Mill Fight
rules: enigma
rulings: {escalation_cap: 6}
hints: [Press space.]
heroes:
  - name: Ada
    life: 24
    capacities: {endure: d10}
    resource: {name: piety, per_turn: 1d3, triggers: [{when: "Hurt: badly", gain: 2}]}
    abilities:
      - name: Maul
        roll: might or agility
        tiers: [3 damage, "", "9 damage; A < STRONG, prone"]
        text: 'She says: “now”, and means it'
        spend: {cost: 1, effect: "null"}
foes:
  - {name: Bandit, count: 3, health: 15, immunities: {fire: all}, hidden: true}
  - {name: Rat, minion: true, count: 6, health: 4, captain: bandit 2}
"""


@pytest.fixture
def read(tmp_path, library):
    def read(text):
        (tmp_path / "fight.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_encounter(tmp_path / "fight.yaml", library)

    return read


def test_a_fight_is_read_in_order(read):
    encounter = read(FIGHT)
    assert (encounter.name, encounter.rules, encounter.hints) == ("Mill Fight", "enigma", ("Press space.",))
    rows = [(each.sheet.name, each.side, each.count, each.sheet.health) for each in encounter.recruits]
    assert rows == [("Ada", "heroes", 1, 24), ("Bandit", "foes", 3, 15), ("Rat", "foes", 6, 4)]


def test_only_what_the_file_states_is_set(read):
    assert not read("foes: [{name: Rat}]\nname:\n").model_fields_set & {"name", "rules", "rulings"}
    assert {"name", "rules", "rulings"} <= read(FIGHT).model_fields_set


def test_writing_round_trips_and_never_overwrites(read, library, tmp_path):
    path = tmp_path / "copy.yaml"
    write_encounter(path, read(FIGHT))
    with pytest.raises(TrackerError, match="exists"):
        write_encounter(path, read("foes: []"))
    assert read_encounter(path, library) == read(FIGHT)


@pytest.mark.parametrize(
    "name", ["No", "Null", "null", "007", "Orc [/]", "Guard #2", "1e3", "12:30", "Zoë", "O’Hara"]
)
def test_names_stay_text(read, library, tmp_path, name):
    encounter = read(f"heroes:\n  - name: {name}\n")
    assert encounter.recruits[0].sheet.name == name
    write_encounter(tmp_path / "copy.yaml", encounter)
    assert read_encounter(tmp_path / "copy.yaml", library).recruits == encounter.recruits


def test_values_are_taken_as_people_type_them(read):
    text = """\ufeffRULES: Draw Steel
Heroes:
  - Name: “Ada: the Bold”
    Characteristics: {Might: +2, agility: −1}
    capacities: {Endure: D10}
    Save On: 5
    armor:
    abilities: [{name: "Shot\\e[2J", spend: {effect: “R < 1, slowed”}}]
"""
    encounter = read(text.replace("\n", "\r\n"))
    sheet = encounter.recruits[0].sheet
    assert (encounter.rules, sheet.name, sheet.save_on) == ("draw-steel", "Ada: the Bold", 5)
    assert (sheet.characteristics, sheet.capacities) == ({"might": 2, "agility": -1}, {"endure": 10})
    assert (sheet.abilities[0].name, sheet.abilities[0].spend.effect) == ("Shot[2J", "R < 1, slowed")


def test_a_file_pasted_from_a_page(read):
    assert read("```yaml\n" + FIGHT.replace(" ", "\xa0") + "```\n") == read(FIGHT)


def test_merge_keys(read):
    sheet = (
        read("foes:\n- &a {name: A, health: 5, armor: 1}\n- {<<: *a, name: B, armor: 2}").recruits[1].sheet
    )
    assert (sheet.name, sheet.health, sheet.armor) == ("B", 5, 2)


def test_fields_are_laid_over_a_library_sheet(read):
    (recruit,) = read("foes: [{from: gob, count: 4, stamina: 9, characteristics: {might: 3}}]").recruits
    sheet = recruit.sheet
    assert (sheet.name, recruit.count, sheet.health, sheet.minion) == ("Goblin Potlicker", 4, 9, True)
    assert (sheet.score("might"), sheet.score("agility")) == (3, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("foes:\n- name: A\n  helth: 3", 'line 3: there is no field "helth". Did you mean "health"'),
        ("foes:\n- name: A\n  helth:", 'line 3: there is no field "helth"'),
        ("heros: []", 'line 1: .*Did you mean "heroes"'),
        ("foes:\n- name: A\n  armor: 1\n  Armor: 2", 'line 4: "Armor" is given twice, first on line 3'),
        ("foes:\n- name: A\n  health: 1\n  life: 2", "line 4: health and life mean the same"),
        ("foes:\n- name: A\n  stamina: lots", 'line 3: stamina needs a whole number, not "lots"'),
        ("foes:\n- name: A\n  health: 1.000", "line 3: health.* whole number"),
        ("foes:\n- name: A\n  count: 0", "line 3: count must be at least 1"),
        (
            "foes:\n- name: A\n  immunities: {frie: 1}",
            'line 3: immunities cannot be "frie". Did you mean "fire"',
        ),
        ("foes:\n- name: A\n  abilities:\n  - name: B\n    efect: x", 'line 5: .*Did you mean "effect"'),
        ("foes:\n- name: A\n  abilities:\n  - name: B\n    tiers: [x]", "line 4: .*three lines"),
        ("foes:\n- {name: A, text: big, angry}", "line 2: .*quotes round text with a comma"),
        ("foes:\n- health: 3", "line 2: name is missing"),
        ("foes:\n- Rat", 'line 2: start a combatant with "name:"'),
        ("rules: draw-steel\nfoes:\n- name: A", "line 3: A needs health"),
        ("rules: enigna", 'line 1: .*Did you mean "enigma"'),
        ("foes:\n- name: Boss\n- name: A\n  minion: yes\n  captain: Bos", 'line 5: .*Did you mean "Boss"'),
        ("foes:\n- name: B\n- name: A\n  captain: B", "line 4: only minions"),
        ("foes:\n- from: Goblin Potliker", 'line 2: .*Did you mean "Goblin Potlicker"'),
        ("foes:\n- name: A\n\thealth: 3", "line 3: this is not valid YAML"),
        ("foes:\n- name: A\x07", "line 2: there is a control character"),
        ("foes: []\n---\nfoes: []", "line 2: a second document"),
        ("foes: &a [*a]", "has no &a"),
        ("name: é".encode("latin-1"), "line 1: this is not UTF-8"),
        ("", "needs heroes: or foes:"),
        ("foes: [{name: A, count: 500}, {name: B}]", "at most 500 combatants"),
    ],
)
def test_errors_name_the_file_the_line_and_the_cause(read, text, message):
    with pytest.raises(TrackerError, match=rf"fight\.yaml.*{message}"):
        read(text)


def test_limits_on_size_nesting_and_aliases(read):
    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35))
    for text, message in [
        ("#" * (limits.FILE_BYTES + 1), "larger"),
        ("[" * 99, "nested"),
        (aliases, "aliases"),
    ]:
        with pytest.raises(TrackerError, match=message):
            read(text)


def test_a_missing_file(library, tmp_path):
    with pytest.raises(TrackerError, match=r"nowhere\.yaml: No such file"):
        read_encounter(tmp_path / "nowhere.yaml", library)
