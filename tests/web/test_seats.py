"""Sharing's start and end: the address, the link, and seats that last."""

import os
import socket
import subprocess
import sys

import ifaddr
import pytest
from click.testing import CliRunner

from tests.seat import Seat
from tests.web.hosting import LOCAL, PARTY, Phone
from tracker.cli.root import tracker
from tracker.model.errors import TrackerError
from tracker.model.lines import words
from tracker.session import folders
from tracker.tui.prompts.sharing import code
from tracker.tui.settings import read_settings
from tracker.web import address


def interfaces(monkeypatch, **named):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "socket", None)  # Choosing opens no socket.


@pytest.mark.parametrize(
    ("named", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "172.20.0.5"}, "172.20.0.5"),
        ({"eth0": "192.168.0.9", "wlan0": "10.0.0.4"}, "10.0.0.4"),
        ({"utun3": "10.8.0.2", "en1": ("fe80::1", 0, 1), "en0": "192.168.1.20"}, "192.168.1.20"),
        ({"Hyper-V Virtual Ethernet": "192.168.0.1", "Realtek PCIe": "10.1.1.7"}, "10.1.1.7"),
    ],
)
def test_the_address_is_the_one_that_phones_can_reach(monkeypatch, named, chosen):
    interfaces(monkeypatch, **named)
    assert address.chosen_address("") == chosen


def test_a_public_address_is_never_chosen_unasked(monkeypatch):
    interfaces(monkeypatch, lo="127.0.0.1", eth0="203.0.113.7", eth1="169.254.3.3")
    with pytest.raises(TrackerError, match="no private network"):
        address.chosen_address("")


@pytest.mark.parametrize("asked", ["0.0.0.0", "::", "laptop.test", "192.168.1"])
def test_a_host_is_one_address(asked):
    with pytest.raises(TrackerError, match=r"not (one|an) address"):
        address.chosen_address(asked)


def test_a_busy_port_gives_way_unless_it_was_asked_for():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with address.listen("127.0.0.1", None, port) as other:
            assert other.getsockname()[1] != port
        with pytest.raises(TrackerError, match=f"Cannot share on port {port}"):
            address.listen("127.0.0.1", port, 0)


def test_nothing_of_it_is_loaded_until_the_gm_shares():
    loaded = subprocess.run(
        [sys.executable, "-c", "import sys, tracker.cli.root, tracker.tui.app; print(*sys.modules)"],
        capture_output=True,
        text=True,
        check=True,
    ).stdout.split()
    ours = {"tracker.web", "tracker.session.inbox", "tracker.session.seats"}
    assert "textual" in loaded and not {"uvicorn", "starlette", "segno", "ifaddr", *ours} & set(loaded)


def test_the_key_shares_and_stops():
    gm = Seat(PARTY % "hybrid")
    gm.desk.phones.settings = LOCAL
    assert "not shared" in gm.type("Y") and not (folders.data_folder() / "sharing").exists()
    gm.type("Q")
    link = gm.desk.phones.share.seats.keys.link
    try:
        screen = gm.screen(80, 24)
        assert link in screen and all(words(row) in screen for row in code(link))
        assert CliRunner().invoke(tracker, ["link", "fight"]).output == f"{link}\n"
    finally:
        gm.type("s")
    assert gm.desk.phones.share is None
    assert "not shared" in CliRunner().invoke(tracker, ["link", "fight"]).output


def test_the_code_is_the_links_and_fits_a_small_screen():
    import segno

    link = f"http://192.168.100.200:54321/{'k' * 22}/"
    rows = [words(row) for row in code(link)]
    drawn = [[int(cell in half) for cell in row] for row in rows for half in ("▀█", "▄█")]
    assert [row[3:-3] for row in drawn[3:-4]] == [list(row) for row in segno.make_qr(link, error="l").matrix]
    assert len(rows) <= 18


def test_the_link_and_the_seat_outlast_a_restart_and_are_not_in_the_save(hosting, gm, aria):
    link, path, file = gm.link, gm.desk.save.path, gm.share.seats.file
    aria.ask("+1 piety")
    gm.close()
    assert hosting(path=path, settings=LOCAL._replace(port=None)).link == link
    assert aria.ask("+1 piety") is None
    beside = b"".join(it.read_bytes() for it in path.parent.iterdir() if it.suffix != ".lock")
    assert aria.path.strip("/").encode() not in beside and aria.token not in file.read_text()
    assert os.name == "nt" or (file.stat().st_mode | file.parent.stat().st_mode) & 0o077 == 0


def test_a_damaged_keys_file_means_a_new_link(hosting, gm):
    path, file, key = gm.desk.save.path, gm.share.seats.file, gm.share.seats.keys.key
    gm.close()
    file.write_text('{"key": ""}')
    assert len(new := hosting(path=path).share.seats.keys.key) == 22 and new != key


def test_the_gm_frees_a_seat(gm, aria):
    aria.ask("Storm Maul", "Ogre")
    wish = aria.wish("+1 piety")
    assert "● Aria" in gm.type("Q") and "○ Aria" in gm.type("f1")
    assert "no hero" in aria.post("ask", wish)["problem"] and gm.desk.phones.waiting == ()
    assert gm.phone().sit("Aria") == {}


def test_a_new_link_shuts_out_the_old(gm, aria):
    with aria.open_stream() as stream:
        heard = stream.recv(12)
        gm.type("Qc«ctrl+y»⏎")
        gm.do("add Dragon --health 9")
        while not heard.endswith(b"\r\n0\r\n\r\n"):
            heard += stream.recv(1 << 16)
    assert b"Dragon" not in heard and aria.call("")[0] == 404
    assert Phone(gm.link, aria.token).look()["me"] is None


def test_sharing_follows_to_a_copy_but_not_to_another_save(gm, aria):
    gm.type("Oother night⏎")
    assert aria.ask("+1 piety") is None and gm["Aria"]["resource"] == 6
    assert CliRunner().invoke(tracker, ["link", "other night"]).output.strip() == gm.link
    assert "not shared" in CliRunner().invoke(tracker, ["link", "fight"]).output
    assert "Sharing has stopped" in gm.type("NhNext week⏎") and gm.desk.phones.share is None


def test_two_trackers_do_not_share_one_table(gm):
    gm.desk.save.copy(copy := folders.named_save("copy"))
    other = Seat(path=copy)
    other.desk.phones.settings = LOCAL
    assert "Another tracker is sharing" in other.type("Q")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ('[Share]\nHost = " 127.0.0.1"\nport = "9000"\nname = "Den.local"', ("127.0.0.1", 9000, "den.local")),
        ("[share]\nport = 70000", "port is a number"),
        ("[share]\nprot = 1", "port"),
        ('[share]\nname = "a/b"', "host name"),
        ("share = true", "is a table"),
    ],
)
def test_the_settings(written, read):
    folders.config_file().parent.mkdir()
    folders.config_file().write_text(written, encoding="utf-8")
    if isinstance(read, str):
        with pytest.raises(TrackerError, match=read):
            read_settings(["tracker"])
    else:
        assert read_settings(["tracker"]).share == read
