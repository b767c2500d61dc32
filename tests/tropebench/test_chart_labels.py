from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from tropebench import charts
from tropebench.charts.labels import shortened


def test_the_names_on_a_crowded_cost_chart_do_not_overprint(monkeypatch):
    boxes, name_points = [], charts._name_points

    def measured(axes, points):
        name_points(axes, points)
        boxes.extend(text.get_window_extent() for text in axes.texts if text.get_text())

    monkeypatch.setattr(charts, "_name_points", measured)
    points = [(f"a-long-model-name-{n}", 0.6 + n / 200, 0.5, 0.7) for n in range(10)]
    svg = charts.cost_chart([0, *(0.3 + n / 100 for n in range(9))], points, ("Cost", "Score")).decode()
    assert len(boxes) == 10
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert ">$0.30<" in svg


@given(
    st.lists(st.text("ab-", max_size=9).map(lambda end: "a-long-start-" * 3 + end + "-x" * 9), unique=True)
)
def test_shortened_names_fit_and_stay_apart(names):
    short = shortened(names, 25)
    assert len(set(short)) == len(names)
    assert all(len(name) <= 25 for name in short)


def test_shortened_names_keep_the_part_that_differs():
    names = ["arithmetic-word-problem-easy", "arithmetic-word-problem-hard", "short"]
    assert shortened(names, 20) == ["arithm…-problem-easy", "arithm…-problem-hard", "short"]
