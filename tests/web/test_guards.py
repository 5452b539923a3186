"""Each guard refuses what it should. Every server here is the test's own, on 127.0.0.1."""

import json
import re
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from tests.web.hosting import PARTY, Phone
from tracker.session.inbox import MOST_WAITING
from tracker.web import guards, limits
from tracker.web.wishes import MOVED_ON

PAGE = Path(guards.__file__).with_name("page")


def is_closed(line):
    with suppress(ConnectionError):
        while line.recv(1 << 16):
            pass
    return True


@pytest.mark.parametrize(
    "path", ["/", "/stream", "/app.js", "/favicon.ico", "/%ff/", "/" + "a" * 22 + "/", "{near}/"]
)
def test_without_the_key_there_is_nothing(aria, path):
    status, _, body = aria.call(path.format(near=aria.path[:-2]))
    assert (status, body) == (404, b"")


@pytest.mark.parametrize("path", ["../share.py", "%2e%2e/routes.py", "page/index.html", "index.html/x"])
def test_the_key_opens_only_the_pages_own_files(aria, path):
    assert aria.call(path)[0] == 404


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.test"}, 421),
        ({"Host": "127.0.0.1:1"}, 421),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": None}, 403),
        ({"Authorization": None}, 401),
        ({"Authorization": "Bearer short"}, 401),
        ({"Authorization": "Bearer " + "0" * 32}, 409),
    ],
)
def test_host_origin_and_token(gm, aria, headers, status):
    wish = json.dumps(aria.wish("+1 piety"))
    assert aria.call("ask", wish, **headers)[0] == status and gm["Aria"]["resource"] == 5
    assert aria.call("ask", wish)[0] == 200 and gm["Aria"]["resource"] == 6


def test_another_site_cannot_read_the_stream(aria):
    assert aria.call("stream", Origin="http://elsewhere.test")[0] == 403


@pytest.mark.parametrize("path", ["", "app.js", "stream", "/wrong"])
def test_every_answer_has_the_policy(aria, path):
    headers = aria.call(path)[1]
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "no-referrer" and "server" not in headers


def test_the_page_is_small_and_needs_no_internet(aria):
    served = [aria.call("" if file.name == "index.html" else file.name) for file in PAGE.iterdir()]
    assert {status for status, _, _ in served} == {200}
    whole = b"".join(body for _, _, body in served)
    assert len(whole) < 100_000 and re.findall(rb"https?://[\w.]+", whole) == [b"http://www.w3.org"]


@pytest.mark.parametrize(
    "more",
    [
        {"force": True},
        {"who": 1},
        {"file": "x.yaml"},
        {"numbers": ["7"]},
        {"numbers": [10**9]},
        {"numbers": [7, 7]},
        {"dials": {"potency": 5}},
        {"dials": {"edges": 3}},
        {"dials": {"edges": -1}},
        {"choice": "load x.yaml"},
        {"targets": [[999, {}]]},
        {"targets": [[1, {}]] * (limits.TARGETS + 1)},
        {"targets": [[3, {"minions": 2}]]},
        {"move": 999},
    ],
)
def test_a_form_takes_only_what_it_asks_for(gm, aria, more):
    assert aria.ask("Storm Maul", "Ogre", **more) and gm.desk.phones.waiting == ()


@pytest.mark.parametrize("body", [b"", b"\xff\xfe", b"[]", b"{", b"[" * 4000, b'{"run": "\\ud800"}'])
def test_a_body_that_is_no_request(aria, body):
    assert aria.call("ask", body)[0] == 400


def test_a_seat_acts_only_as_its_hero(gm, aria):
    cade = gm.phone("Cade")
    assert cade.post("ask", aria.wish("+1 piety")) == {"problem": MOVED_ON}
    aria.ask("Storm Maul", "Ogre")
    cade.post("withdraw", {"run": cade.look()["run"], "number": 1})
    assert len(aria.waiting) == 1 and gm["Aria"]["resource"] == 5


def test_a_seat_is_taken_once_and_only_a_heros(gm, aria):
    assert "Another phone" in gm.phone().sit("Aria")["problem"]
    assert "has a seat already" in aria.sit("Cade")["problem"]
    assert gm.phone().sit("Ogre") == {"problem": MOVED_ON}
    assert aria.sit("Aria") == {}


def test_sent_twice_is_applied_once(gm, aria):
    wish = aria.wish("+1 piety")
    assert [aria.post("ask", wish), aria.post("ask", wish)] == [{}, {"problem": "That was sent already."}]
    assert gm["Aria"]["resource"] == 6


def test_a_request_from_an_earlier_turn_or_an_earlier_run_is_stale(hosting, gm, aria):
    wish = aria.wish("+1 piety")
    gm.do("next")
    assert aria.post("ask", wish) == {"problem": MOVED_ON}
    wish, path = aria.wish("+1 piety"), gm.desk.save.path
    gm.close()
    again = hosting(path=path)
    assert Phone(again.link, aria.token).post("ask", wish) == {"problem": MOVED_ON}


def test_only_so_many_requests_wait(aria):
    answers = [aria.ask("Deal damage", "Ogre", numbers=[1]) for _ in range(MOST_WAITING + 1)]
    assert answers[:-1] == [None] * MOST_WAITING and "waiting" in answers[-1]


def test_size(aria):
    assert aria.call("ask", b"", **{"Content-Length": str(limits.BODY_BYTES + 1)})[0] == 413
    assert aria.call("ask", b"", **{"Transfer-Encoding": "chunked"})[0] == 411
    with aria.connect() as line:
        line.sendall(b"GET / HTTP/1.1\r\nX: " + b"x" * limits.HEAD_BYTES)
        assert line.recv(100).startswith(b"HTTP/1.1 400")


def test_rate(hosting, monkeypatch):
    for name, value in {"BURST": 3, "REQUESTS_A_SECOND": 0}.items():
        monkeypatch.setattr(limits, name, value)
    monkeypatch.setattr(guards, "_PENALTY_SECONDS", 0)
    phone = hosting(PARTY % "hybrid").phone()
    assert [phone.call(path)[0] for path in ("", "/wrong", "", "")] == [200, 404, 200, 429]


def test_an_allowance_refills_and_is_each_addresses_own():
    now = [0]
    allowance = guards.Allowance(lambda: now[0])
    assert sum(allowance.spend("one") for _ in range(100)) == limits.BURST and allowance.spend("other")
    now[0] = 1
    assert sum(allowance.spend("one") for _ in range(100)) == limits.REQUESTS_A_SECOND


def test_one_address_too_many_loses_its_oldest_connection(aria, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_AN_ADDRESS", 2)
    with ExitStack() as held:
        streams = []
        for _ in range(3):
            streams.append(held.enter_context(aria.open_stream()))
            assert streams[-1].recv(12) == b"HTTP/1.1 200"
        assert is_closed(streams[0])


def test_a_full_server_takes_no_more(aria, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    monkeypatch.setattr(limits, "SECONDS_TO_ASK", 600)
    with aria.open_stream() as first:
        assert first.recv(12) == b"HTTP/1.1 200"
        with aria.connect() as second:
            assert is_closed(second)


@pytest.mark.parametrize(
    "start", ["", "GET /", "POST {path}ask HTTP/1.1\r\n{head}\r\nContent-Length: 9\r\n\r\n1"]
)
def test_a_request_that_never_ends_is_dropped(aria, monkeypatch, start):
    monkeypatch.setattr(limits, "SECONDS_TO_ASK", 0.1)
    head = "\r\n".join(f"{k}: {v}" for k, v in {"Host": f"127.0.0.1:{aria.port}", **aria.headers}.items())
    with aria.connect() as line:
        line.sendall(start.format(path=aria.path, head=head).encode())
        assert is_closed(line)


def test_a_phone_that_reads_nothing_holds_up_neither_the_gm_nor_another_phone(gm, aria):
    gm.do(f"add {'Wolf' * 15} --health 9 --count 200")
    with aria.open_stream():
        for nth in range(60):
            gm.do(f"condition s{nth} Ogre")
            assert f"s{nth}" in str(aria.look()["foes"])


def test_the_manual_states_the_limits():
    manual = (Path(__file__).parents[2] / "docs/phones.md").read_text(encoding="utf-8")
    stated = re.findall(r"[\d,]+(?= )", manual[manual.index("| Limit") :].split("\n\n")[0])
    known = [value for name, value in vars(limits).items() if name.isupper()]
    assert {int(it.replace(",", "")) for it in stated if it != ","} == {*known, MOST_WAITING}
