"""Draw the manual's pictures of the screen again, from the demos."""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tracker.commands.demos import new_demo
from tracker.model.terms import RulesName
from tracker.session.open_save import OpenSave
from tracker.tui.app import TrackerApp

DOCS = Path(__file__).parents[1] / "docs"
PICTURES: dict[str, tuple[RulesName, str, tuple[int, int]]] = {
    "screenshot": ("hybrid", "space a 2 a d enter space 9 c enter 4 enter space a 1 o b 1 1 2", (100, 28)),
    "first-fight/turn": ("draw-steel", "space t b 2 enter", (80, 24)),
    "first-fight/abilities": ("draw-steel", "space t b 2 enter a", (80, 24)),
    "first-fight/preview": ("draw-steel", "space t b 2 enter a 1 m 1 4", (80, 24)),
}


async def picture(rules: RulesName, keys: str, size: tuple[int, int]) -> str:
    app = TrackerApp(OpenSave(new_demo(rules)))
    for key in keys.split():
        app.router.press(key)
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        drawn = app.export_screenshot(simplify=True)
    app.desk.close()
    return drawn


if __name__ == "__main__":
    for name, scene in PICTURES.items():
        with TemporaryDirectory() as home:
            os.environ["TRACKER_HOME"] = home
            path = DOCS / f"{name}.svg"
            path.parent.mkdir(exist_ok=True)
            path.write_text(asyncio.run(picture(*scene)), encoding="utf-8")
