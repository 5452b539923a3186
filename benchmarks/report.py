"""Results, as Markdown tables."""

from statistics import median, quantiles

import click


def table(*headings: str) -> None:
    click.echo(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")


def row(*cells: object) -> None:
    click.echo(f"| {' | '.join(map(str, cells))} |")


def spread(samples: list[float]) -> str:
    return f"{median(samples):.1f} / {quantiles(samples, n=100, method='inclusive')[98]:.1f}"


def against(ms: float, floor: float) -> str:
    return f"{ms:,.0f} ({ms / floor:.1f}×)"
