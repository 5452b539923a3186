"""The entry point of `tracker` and `python -m tracker`."""

import gc
import os


def main() -> None:
    # Start-up makes many objects and no garbage, so collecting during it is pure delay.
    gc.disable()
    # Pydantic would search every installed package for plugins, and we use none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from tracker.cli.root import tracker

    try:
        tracker(prog_name="tracker")
    finally:
        gc.freeze()  # The collection at exit would only free what the system is about to.


if __name__ == "__main__":
    main()
