"""The `tracker` command, in this process for speed or in one of its own."""

import json
import subprocess
import sys

from click.testing import CliRunner

from tracker.cli.root import tracker

TRACKER = [sys.executable, "-m", "tracker"]


def run(*arguments, status=0, input=None, env=None):
    """Whatever else is checked, there is no traceback, no bug and no control character."""
    result = CliRunner().invoke(
        tracker,
        list(map(str, arguments)),
        input=input,
        env=env,
        catch_exceptions=False,
        color=True,  # or else click would strip escape sequences, as it does not on a terminal
        prog_name="tracker",
    )
    assert result.exit_code == status, result.output
    assert result.output.replace("\n", "").isprintable(), repr(result.output)
    assert "hit a bug" not in result.output
    return result


def refused(*arguments, status=1, **options):
    """Returns the cause."""
    return run(*arguments, status=status, **options).stderr


def shown(save):
    return json.loads(run("show", save, "--json").stdout)


def combatant(save, name):
    return next(one for one in shown(save)["combatants"] if one["name"] == name)


def spawn(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*TRACKER, *arguments], **pipes | options)
