import json
from random import Random

import pytest

from tests.cli.running import run
from tests.session.saving import health, lines_of, names_nobody, play, play_at_random, rewrite, with_checksum
from tracker.model.errors import TrackerError
from tracker.model.terms import RULES_NAMES
from tracker.session.history import History
from tracker.session.rescue import rescue
from tracker.views.overview import overview


def rescued(save, rules=None):
    content, new = save.read_bytes(), save.with_stem("new")
    outcome = rescue(save, new, rules)
    assert save.read_bytes() == content
    return History(save.with_stem("uncached"), lines_of(new)).state, outcome.left_out


@pytest.mark.parametrize(
    "layout",
    [
        {},
        {"indent": 0},
        {"indent": 2},
        {"separators": (",", ":"), "ensure_ascii": False},
        {"separators": (" ,\n\n", " : ")},
    ],
)
@pytest.mark.parametrize(
    ("before", "between", "after"),
    [("", "\r\n", ""), ("", " ", ""), ("[\n", ",\n", "\n]"), ("```\n", "\n", "\n```\n")],
)
def test_a_save_that_an_editor_has_laid_out_is_copied_as_it_was(save, layout, before, between, after):
    sound = save.read_bytes()
    records = (json.dumps(json.loads(it), **layout) for it in lines_of(save))
    save.write_bytes((before + between.join(records) + after).encode())
    assert rescued(save)[1] == []
    assert save.with_stem("new").read_bytes() == sound


def test_a_laid_out_save_loses_only_the_command_that_is_damaged(save):
    header, *middle, last = lines_of(save)
    laid_out = header + b"".join(json.dumps(json.loads(it), indent=2).encode() + b"\n" for it in middle)
    save.write_bytes(laid_out + json.dumps(json.loads(last), indent=2).encode()[:-40])
    number = laid_out.count(b"\n") + 1
    assert rescued(save)[1] == [f"line {number}: it is not JSON"]
    assert lines_of(save.with_stem("new"))[:-1] == [header, *middle]


@pytest.mark.parametrize(("nth", "key"), [(0, '"format"'), (2, '"n"')])
def test_a_laid_out_record_whose_opening_is_damaged_is_one_fault(save, nth, key):
    records = [json.dumps(json.loads(it), indent=2) + "\n" for it in lines_of(save)]
    records[nth] = records[nth].replace(key, '"x"', 1)
    save.write_text("".join(records), encoding="utf-8")
    number = "".join(records[:nth]).count("\n") + 1
    assert [fault.split(":")[0] for fault in rescued(save)[1]] == [f"line {number}"]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_save_whose_keys_were_sorted_is_refused_with_the_cause(save, indent):
    records = (json.dumps(json.loads(it), sort_keys=True, indent=indent) for it in lines_of(save))
    save.write_text("\n".join(records), encoding="utf-8")
    with pytest.raises(TrackerError, match="sorted the keys"):
        rescued(save)


def test_text_above_the_header_costs_nothing_else(save):
    sound = save.read_bytes()
    save.write_bytes(b"Our fight at the ford\n\n" + sound)
    assert rescued(save)[1] == ["line 1: text above the header"]
    assert save.with_stem("new").read_bytes() == sound


def test_a_sound_save_is_copied_whole(save):
    play(save, "undo 2", "redo")
    assert rescued(save)[1] == []
    assert save.with_stem("new").read_bytes() == save.read_bytes()


@pytest.mark.parametrize(
    ("change", "left_out"),
    [
        (lambda line: line[:40] + b"\n", "line 4: it is not JSON"),
        (lambda line: line[:40] + b"\0" * 50, "line 4: it is not JSON"),
        (lambda _: b"", "line 4: 1 command went missing just before it"),
        (lambda line: with_checksum(names_nobody(line)), "line 4: it names a combatant who is not there"),
        (names_nobody, "line 4: it has changed since it was written, for its checksum does not match"),
    ],
)
def test_commands_after_the_damage_are_kept(save, change, left_out):
    rewrite(save, 4, change)
    state, told = rescued(save)
    assert told[0] == left_out or left_out in told
    assert [state.find(name).health for name in ("Ogre", "Imp")] == [40, 7] and state.find("竜").effects
    assert b"A command is missing" in lines_of(save.with_stem("new"))[3]
    assert play(save.with_stem("new"), "damage 1 Ogre").find("Ogre").health == 39


@pytest.mark.parametrize(
    "change",
    [
        lambda line: line * 2,
        lambda line: line.rstrip() + b"\0",
        lambda line: b"<<<<<<< HEAD\n" + line,
    ],
)
def test_damage_that_loses_no_command(save, change):
    sound = save.read_bytes()
    rewrite(save, 4, change)
    rescued(save)
    assert save.with_stem("new").read_bytes() == sound


@pytest.mark.parametrize("number", [b"73", b"1"])
def test_a_wrong_number_in_format_1_loses_no_command(old_save, number):
    sound = History.read(old_save).state
    rewrite(old_save, 4, lambda line: line.replace(b'"n":3', b'"n":' + number))
    assert rescued(old_save)[0] == sound


def test_an_undo_of_the_lost_command_takes_back_no_other(save):
    play(save, "damage 9 Ogre", "undo", "next")
    rewrite(save, 7, lambda _: b"?\n")
    assert rescued(save)[0].find("竜").effects


def test_commands_about_a_lost_combatant_are_left_out(save):
    play(save, "add Wolf --health 5", "damage 1 Wolf", "damage 1 Ogre")
    rewrite(save, 7, lambda _: b"?\n")
    state, told = rescued(save)
    assert [line.split(":")[0] for line in told] == ["line 7", "line 8"]
    assert state.find("Ogre").health == 32


def test_a_damaged_header_is_made_anew(save):
    rewrite(save, 1, lambda line: b"?" + line)
    state, [told] = rescued(save)
    assert (state.rules, state.find("Ogre").health) == ("hybrid", 33) and "header" in told


def test_a_lost_header_needs_the_rules(save):
    rewrite(save, 1, lambda _: b"")
    with pytest.raises(TrackerError, match="--rules"):
        rescued(save)
    assert rescued(save, "enigma")[0].rules == "enigma"
    assert health(save.with_stem("new"), "Ogre") == 33


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "nothing that can"),
        (b"Dear diary\n", "nothing that can"),
        (b'{"format":"combat-tracker","version":3}', "Upgrade"),
    ],
)
def test_what_cannot_be_rescued_makes_no_save(save, content, why):
    save.write_bytes(content)
    with pytest.raises(TrackerError, match=why):
        rescued(save)
    assert not save.with_stem("new").exists()


def test_it_never_writes_over_the_original(save):
    with pytest.raises(TrackerError, match="already exists"):
        rescue(save, save)


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_whatever_block_is_lost_the_copy_opens_and_plays(tmp_path, rules, seed=0, tries=8):
    save, new, random = tmp_path / "old.jsonl", tmp_path / "new.jsonl", Random(seed)
    play_at_random(save, rules, seed, 150)
    sound, setup = save.read_bytes(), len(b"".join(lines_of(save)[:2]))
    for _ in range(tries):
        at, size = random.randrange(setup, len(sound) - 2000), random.choice([1, 512, 2000])
        save.write_bytes(sound[:at] + b"\0" * size + sound[at + size :])
        state, told = rescued(save)
        assert told and overview(state)
        assert new.read_bytes().startswith(sound[: sound.rindex(b"\n", 0, at)])
        assert overview(play_at_random(new, rules, seed, 30))
        new.unlink()


def test_a_newer_format_gives_up_the_commands_that_this_release_can_read(save):
    whole = History.read(save).state
    rewrite(save, 1, lambda line: with_checksum(line, version=3, novelty=1))
    with save.open("ab") as file:
        file.write(with_checksum("{}", n=len(lines_of(save)), by="gm", events=[{"type": "teleported"}]))
    state, told = rescued(save)
    assert state.side("heroes") == whole.side("heroes") and state.find("Ogre").health == 33
    assert "format 3" in told[0] and "Upgrade" in told[0] and "teleported" in told[1]


def lose(save, number):
    rewrite(save, number, lambda _: b"?\n")


def seen_by_players(save):
    return run("recap", str(save.with_stem("new")), "--players").stdout


@pytest.mark.parametrize("afterwards", [[], ["damage 1 Imp"], ["damage 1 Imp", "remove Imp"], ["erase 2"]])
@pytest.mark.parametrize(
    "change", [lambda _: b"?\n", lambda _: b"", lambda line: line.replace(b'"who":1', b'"who":2')]
)
def test_what_may_have_been_hidden_stays_hidden(save, afterwards, change):
    play(save, "set Imp hidden yes", *afterwards)
    rewrite(save, 7, change)
    state, _ = rescued(save)
    assert not any(one.name == "Imp" and not one.hidden for one in state.combatants.values())
    assert "Imp" not in seen_by_players(save) and not state.find("Zoë").hidden


def test_a_later_reveal_stands_and_the_rest_are_named(save):
    play(save, "set Imp hidden yes", "reveal Imp")
    lose(save, 7)
    assert "hid them: Ogre." in run("rescue", str(save), str(save.with_stem("new"))).stdout
    assert not History.read(save.with_stem("new")).state.find("Imp").hidden


def test_a_lost_line_that_plainly_hid_nothing_hides_nobody(save):
    rewrite(save, 4, lambda line: line.replace(b'"after":33', b'"after":93'))
    assert not any(one.hidden for one in rescued(save)[0].combatants.values())


def test_a_secret_effect_whose_revealing_was_undone_stays_secret(save):
    play(save, "condition cursed Zoë --secret", "reveal Zoë cursed", "undo")
    lose(save, 9)
    assert [effect.secret for effect in rescued(save)[0].find("Zoë").effects] == [True]
    assert "cursed" not in seen_by_players(save)


def test_a_secret_effect_that_is_lost_is_not_named_as_it_ends(save):
    play(save, "condition cursed Zoë --secret --until save", "next", "roll 10")
    assert b"effect_ended" in lines_of(save)[-1]
    lose(save, 7)
    rescued(save)
    assert "cursed" not in seen_by_players(save)


@pytest.mark.parametrize(
    "texts",
    [
        ["undo 2"],
        ["undo 3", "redo 2"],
        ["erase 2", "undo"],
        ["amend 3 damage 1 Ogre", "undo"],
        ["erase 2", "undo", "redo"],
    ],
)
def test_a_lost_undo_or_redo_is_repeated(save, texts):
    sound = play(save, *texts, "damage 1 Zoë")
    lose(save, 6 + len(texts))
    assert rescued(save)[0] == sound


def test_corrections_are_copied_and_new_things_get_ids_of_their_own(save):
    play(save, "undo", "redo", "add Wolf --health 5", "amend 3 damage 3 Imp")
    rewrite(save, 8, lambda line: with_checksum(line, redo=9))
    assert rescued(save)[0].find("Imp").health == 6
    assert play(save.with_stem("new"), "add Wolf --health 6", "add Wolf --health 7").find("Wolf").health == 5


def test_one_changed_digit_does_not_cost_the_header(save):
    rewrite(save, 1, lambda line: line.replace(b'"seed":1', b'"seed":2'))
    state, [told] = rescued(save)
    assert state.name == "Ford" and "header" in told


def test_half_a_character_in_a_laid_out_save_costs_only_its_command(save):
    *sound, last = lines_of(save)
    save.write_bytes(b"".join(sound) + json.dumps(json.loads(last) | {"by": "\ud800"}).encode())
    assert [fault.split(":")[0] for fault in rescued(save)[1]] == [f"line {len(sound) + 1}"]
