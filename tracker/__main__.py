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
        # Click would expand wildcards and %NAME% in every argument, table commands included.
        tracker(prog_name="tracker", windows_expand_args=False)
    finally:
        gc.freeze()  # The collection at exit would only free what the system is about to.


if __name__ == "__main__":
    main()
