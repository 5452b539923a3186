from click.testing import CliRunner

from tests.library.test_powers import HUSH, STING
from tracker.cli.powers import powers


def run(*arguments):
    return CliRunner().invoke(powers, arguments).output


def test_a_text_file_is_added_to_the_list(tmp_path):
    page = tmp_path / "page.txt"
    page.write_text(f"{STING}You smell of honey.\n{HUSH}", encoding="utf-8-sig")
    assert "only shown: You smell of honey." in run("--add", str(page))
    assert "Hush: listed already" in run("--add", str(page))
    assert run("passive") == "Hush  L1 passive navigate\n"
