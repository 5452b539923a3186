"""The entry point of `tracker` and `python -m tracker`."""

import gc


def main() -> None:
    # Start-up makes many objects and no garbage, so collecting during it is pure delay.
    gc.disable()
    from tracker.cli.root import tracker

    tracker(prog_name="tracker")


if __name__ == "__main__":
    main()
