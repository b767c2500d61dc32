"""Every chart in the product, as a self-contained SVG that follows the reader's light or dark scheme."""

import io
import math
import threading
import warnings
from collections.abc import Callable, Sequence
from typing import Any

Point = tuple[str, float, float, float]  # label, value, low, high

INK, ACCENT = "#000001", "#000002"  # stand-ins, replaced by the page's colours
STYLE = (
    "<style>svg{color-scheme:light dark;--ink:#625d53;--accent:#1d6560}"
    "@media(prefers-color-scheme:dark){svg{--ink:#b0aa9d;--accent:#7ccbc2}}</style>"
)
SETTINGS = {
    **dict.fromkeys(["text.color", "axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"], INK),
    **dict.fromkeys(["axes.spines.top", "axes.spines.right", "text.parse_math"], False),
    "svg.fonttype": "none",
    "svg.hashsalt": "tropebench",  # so that the same chart is the same file
    "font.size": 10,
}
WIDTH_INCHES = 9
MOST_POINTS = 300  # that a chart with one row for each can hold
_drawing = threading.Lock()  # matplotlib's settings are global


def interval_height(points: int) -> int:
    """In CSS pixels, so that a page can keep room for the chart before it arrives."""
    return 70 + 20 * points


def interval_chart(
    points: Sequence[Point],
    threshold: float | None,
    axis: str,
    links: Sequence[str] = (),
    inches: int = WIDTH_INCHES,
) -> bytes:
    """Links work only where the chart is framed, and not in an image."""

    def draw(axes: Any) -> None:
        rows = range(len(points))
        axes.hlines(rows, [p[2] for p in points], [p[3] for p in points], color=ACCENT)
        axes.plot([p[1] for p in points], rows, "o", color=ACCENT, markersize=5)
        if threshold is not None:
            axes.axvline(threshold, color=INK, linestyle="--", linewidth=1)
        axes.set_yticks(rows, [p[0] if len(p[0]) < 36 else f"{p[0][:34]}…" for p in points])
        for label, link in zip(axes.get_yticklabels(), links, strict=False):
            label.set(url=link, color=ACCENT)
        axes.set(
            xlabel=axis, ylim=(len(points) - 0.4, -0.6), xlim=(min([0, *(p[2] for p in points)]) - 0.02, 1.02)
        )

    return _svg(draw, interval_height(len(points)), inches)


def spread_chart(rows: Sequence[tuple[str, Sequence[float], float]], axis: str) -> bytes:
    """Each row is a label, its values from 0 to 100, and their mean."""

    def draw(axes: Any) -> None:
        for place, (_, values, mean) in enumerate(rows):
            axes.plot(
                values, [place] * len(values), "o", color=ACCENT, alpha=0.35, markersize=6, markeredgewidth=0
            )
            axes.plot([mean], [place], "|", color=INK, markersize=14, markeredgewidth=2)
        axes.set_yticks(range(len(rows)), [label[:35] for label, _, _ in rows])
        axes.set(xlabel=axis, xlim=(-2, 102), ylim=(len(rows) - 0.4, -0.6))

    return _svg(draw, interval_height(len(rows)))


def band_chart(
    x: Sequence[int], points: Sequence[Point], threshold: float, axes_names: tuple[str, str]
) -> bytes:
    def draw(axes: Any) -> None:
        axes.fill_between(
            x, [p[2] for p in points], [p[3] for p in points], color=ACCENT, alpha=0.2, linewidth=0
        )
        axes.plot(x, [p[1] for p in points], "o-", color=ACCENT, markersize=3)
        axes.axhline(threshold, color=INK, linestyle="--", linewidth=1)
        axes.set(xlabel=axes_names[0], ylabel=axes_names[1], ylim=(min([0, *(p[2] for p in points)]), 1.03))
        axes.xaxis.get_major_locator().set_params(integer=True)

    return _svg(draw, 300)


def cost_chart(costs: Sequence[float], points: Sequence[Point], axes_names: tuple[str, str]) -> bytes:
    def draw(axes: Any) -> None:
        axes.vlines(costs, [p[2] for p in points], [p[3] for p in points], color=ACCENT)
        axes.plot(costs, [p[1] for p in points], "o", color=ACCENT, markersize=5)
        for cost, (label, value, _, _) in zip(costs, points, strict=True):
            axes.annotate(label[:35], (cost, value), xytext=(6, 2), textcoords="offset points", fontsize=8)
        if paid := [cost for cost in costs if cost]:
            # Prices span orders of magnitude, and a local model's is 0.
            axes.set_xscale("symlog", linthresh=10 ** math.floor(math.log10(min(paid))), linscale=0.5)
            axes.set_xlim(0, 3 * max(paid))
        axes.xaxis.set_major_formatter("${x:g}")
        axes.set(xlabel=axes_names[0], ylabel=axes_names[1], ylim=(0, None))

    return _svg(draw, 300)


def _svg(draw: Callable[[Any], None], height: int, inches: int = WIDTH_INCHES) -> bytes:
    import matplotlib  # half a second, which only a process that draws has to pay
    from matplotlib.figure import Figure

    saved = io.StringIO()
    # The text is laid out by the browser, so a glyph that matplotlib's font lacks does not matter.
    with _drawing, matplotlib.rc_context(SETTINGS), warnings.catch_warnings(action="ignore"):  # type: ignore[arg-type]
        figure = Figure(figsize=(inches, height / 96), layout="constrained")
        draw(figure.subplots())
        figure.savefig(saved, format="svg", transparent=True, metadata={"Date": None})
    svg = saved.getvalue().replace(INK, "var(--ink)").replace(ACCENT, "var(--accent)")
    return svg.replace(' target="_blank"', ' target="_top"').replace("</svg>", f"{STYLE}</svg>").encode()
