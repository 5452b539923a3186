from hypothesis import given
from hypothesis import strategies as st

from tracker.model.lines import Span, dim, line, words
from tracker.views.cells import fit, width_of, wrap

LINES = st.lists(st.builds(Span, st.text("ab  竜é◌", min_size=1), st.sampled_from(["plain", "dim"]))).map(
    tuple
)


@given(LINES, st.integers(0, 40))
def test_a_fitted_line_is_exactly_that_wide(spans, width):
    assert width_of(fit(spans, width)) == width


@given(LINES, st.integers(8, 40))
def test_wrapping_loses_nothing_but_spaces_and_never_overflows(spans, width):
    rows = wrap(spans, width)
    assert "".join(map(words, rows)).replace(" ", "") == words(spans).replace(" ", "")
    assert max(map(width_of, rows)) <= width


def test_a_word_of_two_tones_stays_together():
    rows = wrap(line("size 1S ", dim("stability\xa0"), "1"), 18)
    assert [words(row).strip() for row in rows] == ["size 1S", "stability\xa01"]


def test_a_mark_stays_with_its_name():
    rows = wrap(line(dim("◌ Watchful"), " ", dim("◌ Sense Curse")), 16)
    assert [words(row).strip() for row in rows] == ["◌ Watchful", "◌ Sense Curse"]
