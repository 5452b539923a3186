"""The page in real Chromium at a phone's size, beside a live GM in a pseudo-terminal."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.playing import encounter
from tests.terminal import Terminal
from tests.web.hosting import PARTY
from tests.web.test_offers import FIGHT as WITH_RULES
from tracker.session import folders
from tracker.session.open_save import new_save

TRACKER = [sys.executable, "-m", "tracker"]
# 127.0.0.1 is a secure context, which a phone on plain HTTP does not get. No other name resolves.
NAME = "table.test"
FLAGS = [
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        assert not os.environ.get("TRACKER_NEEDS_CHROMIUM"), "there is no chromium on the PATH"
        pytest.skip("the phones' page is untested: there is no chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


class Evening:
    def __init__(self, browser, held):
        self._browser, self._held = browser, held
        self.faults = []

    def begin(self, text):
        new_save(folders.named_save("mill"), encounter(text), seed=1)
        folders.config_file().write_text(f'[share]\nname = "{NAME}"\n', encoding="utf-8")
        return self.open("--port", "0")

    def open(self, *options):
        self.gm = self._held.enter_context(
            Terminal([*TRACKER, "open", "mill", "--share", "--host", "127.0.0.1", *options])
        )
        self.gm.wait_for("Scan this")
        self.link = subprocess.run(
            [*TRACKER, "link", "mill"], capture_output=True, text=True, check=True
        ).stdout.strip()
        assert self.link in self.gm.text
        self.gm.press("enter", "Initiative")
        return self.gm

    def phone(self, hero=None, **more):
        page = self._held.enter_context(self._browser.new_context(**PHONE | more)).new_page()
        page.on("pageerror", self.faults.append)
        page.on("console", lambda said: "Content Security" in said.text and self.faults.append(said.text))
        page.on(
            "request", lambda asked: urlsplit(asked.url).hostname != NAME and self.faults.append(asked.url)
        )
        page.goto(self.link)
        if hero:
            tap(page, hero)
            expect(page.get_by_role("heading", name="Abilities")).to_be_visible()
        return page

    def gm_sees(self, text):
        if text not in self.gm.settle():
            self.gm.wait_for(text)


@pytest.fixture
def evening(browser):
    with ExitStack() as held:
        yield (evening := Evening(browser, held))
    assert evening.faults == [] and not (folders.data_folder() / "errors.log").exists()


def tap(page, name):
    page.get_by_role("button", name=name).first.tap()


def test_a_heros_whole_turn_costs_the_gm_one_key(evening):
    gm = evening.begin(PARTY % "hybrid")
    aria, watcher = evening.phone("Aria"), evening.phone()
    assert aria.evaluate("isSecureContext") is False
    expect(watcher.get_by_role("button", name="Aria")).to_be_disabled()
    tap(watcher, "Just watch")
    gm.press("space")
    expect(aria.get_by_role("heading", level=1)).to_have_text("Your turn")
    expect(watcher.get_by_role("heading", level=1)).to_have_text("Aria's turn")

    aria.evaluate("""() => { const more = document.querySelector('[aria-label="One more piety"]');
                             more.click(); more.click(); more.click(); }""")
    expect(aria.get_by_role("group", name="piety").locator("output")).to_have_text("8")
    tap(aria, "Storm Maul")
    sheet = aria.get_by_role("dialog")
    expect(sheet).to_contain_text("6 holy; A < 2 prone")
    tap(sheet, "Ogre")
    expect(sheet).to_contain_text("T1 36%")
    sheet.get_by_label("Your dice").fill("21")
    expect(sheet).to_contain_text("cannot show 21")
    sheet.get_by_label("Your dice").fill("12")
    tap(sheet, "Send to the GM")
    tap(aria, "End my turn")
    evening.gm_sees("+1 more")
    assert "Aria asks: Storm Maul on Ogre (12)" in gm.text and "40→34" in gm.text
    gm.press("Y", "34/40")
    expect(aria.get_by_role("heading", level=1)).to_have_text("Who goes next?")
    expect(watcher.get_by_role("listitem").filter(has_text="Ogre")).to_contain_text("prone")
    assert not any(secret in watcher.content() for secret in ("Lurker", "Werewolves", "34"))


def test_an_owed_roll_and_a_form_that_outlasts_the_gms_keys(evening):
    gm = evening.begin(PARTY % "hybrid")
    cade = evening.phone("Cade")
    gm.press(" :focus Cade Glow\r3c\r", "Owed")
    tap(cade, "Roll d8")
    cade.get_by_label("Your dice").fill("7")
    gm.press("2a\r")
    expect(cade.locator("#party")).to_contain_text("22 / 24")
    expect(cade.get_by_label("Your dice")).to_be_focused()
    cade.keyboard.press("Enter")
    evening.gm_sees("(Cade's phone)")
    assert "Owed" not in gm.text and "◆ Glow" in gm.text
    expect(cade.get_by_role("dialog")).to_be_hidden()


def test_the_page_comes_back_by_itself_and_keeps_its_seat(evening):
    gm = evening.begin(PARTY % "hybrid")
    aria, link = evening.phone("Aria"), evening.link
    gm.send("\x11")
    gm.process.wait(20)
    expect(aria.get_by_text("Reconnecting")).to_be_visible()
    gm = evening.open()
    assert evening.link == link
    gm.press("space")
    expect(aria.get_by_role("heading", level=1)).to_have_text("Your turn")
    aria.reload()
    expect(aria.get_by_role("heading", level=1)).to_have_text("Your turn")

    asleep = aria.context.new_cdp_session(aria)
    asleep.send("Page.setWebLifecycleState", {"state": "frozen"})
    gm.press("Qs", "Sharing has stopped")
    gm.press("5a\rQ", "Scan this")
    asleep.send("Page.setWebLifecycleState", {"state": "active"})
    expect(aria.locator("#hero")).to_contain_text("19 / 24")

    gm.press("f1")
    expect(aria.get_by_role("heading", name="Tap your hero")).to_be_visible()
    gm.press("c\x19")
    expect(aria.get_by_text("This link has been changed")).to_be_visible()


_MISFITS = """() => [...document.querySelectorAll("button, input, select, summary")]
    .filter((it) => it.checkVisibility())
    .filter((it) => { const box = it.getBoundingClientRect();
                      return box.height < 43 || box.width < 43 || box.right > 360; })
    .map((it) => it.outerHTML)"""


def test_names_stay_text_and_all_fits_a_thumb_and_has_a_name(evening):
    hostile = "<img src=x onerror=alert(1)>" + "W" * 30
    gm = evening.begin((PARTY % "draw-steel").replace("name: Ogre", f'name: "{hostile}"'))
    gm.press("space")
    aria = evening.phone("Aria")
    reader = aria.context.new_cdp_session(aria)
    for name in ("Table", "Log", "My hero", "Storm Maul", hostile):
        tap(aria, name)
        assert aria.evaluate("document.documentElement.scrollWidth") == 360
        assert aria.evaluate(_MISFITS) == []
        controls = [
            node
            for node in reader.send("Accessibility.getFullAXTree")["nodes"]
            if node.get("role", {}).get("value") in ("button", "textbox", "progressbar", "dialog")
        ]
        assert controls and all(node["name"]["value"] for node in controls)
    assert aria.locator("img").count() == 0


def test_an_offer_is_taken_and_rules_text_is_a_tap_away(evening):
    gm = evening.begin(WITH_RULES)
    ada = evening.phone("Ada")
    gm.press(" :condition smouldering Ada\r:next Husk\r8a\r", "on phones")
    ada.get_by_text("Conditions and terms").tap()
    texts = {"smouldering": "Takes 3 fire", "Grudge": "when it takes damage", "slowed": "speed is at most 2"}
    for name, told in texts.items():
        expect(ada.get_by_text(told)).to_be_hidden()
        ada.locator("summary", has_text=name).tap()
        expect(ada.get_by_text(told)).to_be_visible()
    tap(ada, "Use Grudge")
    tap(ada.get_by_role("dialog"), "Decline")
    expect(ada.get_by_role("button", name="Use Grudge")).to_be_hidden()
    tap(ada, "Use Cover")
    expect(ada.get_by_role("dialog")).to_contain_text("Get a shield in the way.")
    ada.get_by_role("dialog").locator("[type=submit]").tap()
    evening.gm_sees("Ada asks: Cover")
    gm.press("Y")
    expect(ada.locator("#hero")).to_contain_text("26 / 30")
