"""Run Combat Tracker from a checkout. The first run sets up .venv beside this file.

python3 run.py demo     any arguments of `tracker`
python3 run.py test     the tests; further arguments go to pytest
python3 run.py bench    the benchmark
"""

import sys

# This file keeps to syntax that old Pythons can parse, so that they get as far as saying so.
if sys.version_info < (3, 11):
    sys.exit(
        "Combat Tracker needs Python 3.11 or later, and this is Python "
        + sys.version.split()[0]
        + ". Get a newer one from https://www.python.org/downloads/"
    )

import os
import signal
import subprocess
import venv
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")


def set_up(for_tests):
    """Install, unless this pyproject.toml has already been installed from this folder."""
    wanted = sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / "installed"
    installed = stamp.read_text().split() if PYTHON.exists() and stamp.exists() else []
    if wanted in installed and ("dev" in installed or not for_tests):
        return
    if not find_spec("ensurepip"):
        sys.exit(
            "This Python cannot make a virtual environment, because it lacks ensurepip.\n"
            "On Debian or Ubuntu: sudo apt install python3." + str(sys.version_info.minor) + "-venv"
        )
    sys.stderr.write("Setting up " + str(VENV) + ". This happens once, and needs the internet.\n")
    if not PYTHON.exists():
        venv.create(VENV, clear=True, symlinks=not WINDOWS)
    stamp.unlink(missing_ok=True)
    project = ".[dev]" if for_tests else "."
    install = ["pip", "install", "--disable-pip-version-check", "--editable", project]
    for step in (["ensurepip"], install, ["compileall", "-q", "tracker"]):
        done = subprocess.run(
            [PYTHON, "-m"] + step,
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        if done.returncode:
            sys.stderr.buffer.write(done.stdout)
            sys.exit("Setting up failed: the cause is above. Run the same command to try again.")
    stamp.write_text(wanted + " dev" if for_tests else wanted)


def hand_over(arguments):
    """Give the program the terminal, Ctrl+C included, and end with its exit status."""
    command = [str(PYTHON), "-m"] + arguments
    if not WINDOWS:
        os.execv(PYTHON, command)
    # On Windows, exec would return to the shell while the program still ran.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(arguments):
    tool = {"test": ["pytest", "--numprocesses=auto", "--maxprocesses=4"], "bench": ["benchmarks"]}.get(
        "".join(arguments[:1])
    )
    try:
        set_up(bool(tool))
    except OSError as error:
        sys.exit("Setting up failed: " + str(error))
    except KeyboardInterrupt:
        sys.exit("Setting up was interrupted. Run the same command to go on.")
    if tool:
        os.chdir(ROOT)
        hand_over(tool + arguments[1:])
    else:
        hand_over(["tracker"] + arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
