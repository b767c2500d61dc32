"""Every chart in the product, as a self-contained SVG that follows the reader's light or dark scheme."""

import io
import re
import textwrap
import threading
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tropebench.charts.labels import shortened
from tropebench.wording import dollars

Point = tuple[str, float, float, float]  # label, value, low, high

INK, ACCENT, PAPER = "#625d53", "#1d6560", "#faf8f3"  # an SVG swaps the first two for variables
STYLE = (
    "<style>svg{color-scheme:light dark;--ink:#625d53;--accent:#1d6560}"
    "@media(prefers-color-scheme:dark){svg{--ink:#b0aa9d;--accent:#7ccbc2}}</style>"
)
SETTINGS = {
    **dict.fromkeys(["text.color", "axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"], INK),
    **dict.fromkeys(["axes.spines.top", "axes.spines.right", "text.parse_math"], False),
    "svg.fonttype": "none",
    "svg.hashsalt": "tropebench",  # so that the same chart is the same file
    "font.size": 9.5,
}
WIDTH_INCHES = 5  # so narrow that its words can still be read when it is shrunk to a phone
LABEL_CHARACTERS = 25  # in each of a label's two lines
SCORES_INCHES = 4  # names stand above the bars, so this one can be narrower still
PNG_DPI = 200
MOST_POINTS = 300  # that a chart with one row for each can hold
_drawing = threading.Lock()  # matplotlib's settings are global


def interval_height(points: int) -> int:
    """Return an interval chart's height in CSS pixels, so that a page can keep room before it arrives."""
    return 80 + 32 * points


def interval_chart(
    points: Sequence[Point],
    threshold: float | None,
    axis: str,
    links: Sequence[str] = (),
    inches: int = WIDTH_INCHES,
    legend: str = "",
) -> bytes:
    """Draw each point with its interval, one to a row.

    `legend` names the line at the threshold. Links work only in a frame, and not in an image.
    """

    def draw(axes: Any) -> None:
        rows = range(len(points))
        axes.hlines(rows, [p[2] for p in points], [p[3] for p in points], color=ACCENT)
        axes.plot([p[1] for p in points], rows, "o", color=ACCENT, markersize=5)
        if threshold is not None:
            axes.axvline(threshold, color=INK, linestyle="--", linewidth=1)
            place = {"xytext": (0, 3), "textcoords": "offset points", "ha": "center", "fontsize": 8}
            axes.annotate(legend, (threshold, 1), xycoords=("data", "axes fraction"), **place)
        axes.set_yticks(rows, _labels([p[0] for p in points]))
        for label, link in zip(axes.get_yticklabels(), links, strict=False):
            label.set(url=link, color=ACCENT)
        axes.set(
            xlabel=axis, ylim=(len(points) - 0.4, -0.6), xlim=(min([0, *(p[2] for p in points)]) - 0.02, 1.02)
        )

    return _svg(draw, interval_height(len(points)), inches)


def score_chart(points: Sequence[Point], baseline: float | None, png_caption: str = "") -> bytes:
    """Draw each model's score as a bar with its interval, and the best baseline as a line."""
    draw = partial(_draw_scores, points, baseline)
    return _svg_or_png(draw, 70 + 40 * len(points), SCORES_INCHES, png_caption)


def preview_image(title: str, sentence: str, points: Sequence[Point], baseline: float | None) -> bytes:
    """Draw the picture that stands beside a link to the site, at 1200 by 630 pixels."""

    def draw(axes: Any) -> None:
        figure = axes.figure
        figure.set_layout_engine("none")
        heading = textwrap.shorten(title, 40, placeholder="…")
        figure.text(0.05, 0.93, heading, size=18, family="serif", weight="bold", color="#24221e", va="top")
        figure.text(0.05, 0.8, textwrap.fill(sentence, 84, max_lines=3, placeholder="…"), size=9, va="top")
        axes.set_position((0.05, 0.15, 0.9, 0.44))
        if points:
            _draw_scores(points[:3], baseline, axes)
        else:
            axes.set_axis_off()

    return _png(draw, 630 * 96 / PNG_DPI, 1200 / PNG_DPI)


def _draw_scores(points: Sequence[Point], baseline: float | None, axes: Any) -> None:
    rows, (_, values, lows, highs) = range(len(points)), zip(*points, strict=True)
    axes.barh(rows, [1] * len(points), height=0.36, color=INK, alpha=0.08)
    axes.barh(rows, values, height=0.36, color=ACCENT, alpha=0.45)
    axes.hlines(rows, lows, highs, color=ACCENT)
    axes.plot(values, rows, "o", color=ACCENT, markersize=4, clip_on=False)
    for row, (name, value) in enumerate(zip(shortened([p[0] for p in points], 47), values, strict=True)):
        axes.text(0, row - 0.27, name, size=8.5)
        axes.text(1, row - 0.27, f"{value:.2f}", ha="right", weight="bold", color=ACCENT)
    if baseline is not None:
        axes.vlines([baseline] * len(points), [n - 0.22 for n in rows], [n + 0.22 for n in rows], color=INK)
    axes.spines["left"].set_visible(False)
    axes.tick_params(labelsize=8)
    upright = "" if baseline is None else ". Tick: best simple baseline."
    axes.set_xlabel(f"Score (F1) and its 95% interval{upright}", size=7.5)
    axes.set(xlim=(0, 1), yticks=[], ylim=(len(points) - 0.6, -0.65))


def spread_chart(rows: Sequence[tuple[str, Sequence[float], float]], axis: str) -> bytes:
    """Draw the spread of each row's values. A row is a label, its values from 0 to 100, and their mean."""

    def draw(axes: Any) -> None:
        for place, (_, values, mean) in enumerate(rows):
            axes.plot(
                values, [place] * len(values), "o", color=ACCENT, alpha=0.35, markersize=6, markeredgewidth=0
            )
            axes.plot([mean], [place], "|", color=INK, markersize=14, markeredgewidth=2)
        axes.set_yticks(range(len(rows)), _labels([label for label, _, _ in rows]))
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


def cost_chart(
    costs: Sequence[float], points: Sequence[Point], axes_names: tuple[str, str], png_caption: str = ""
) -> bytes:
    def draw(axes: Any) -> None:
        axes.vlines(costs, [p[2] for p in points], [p[3] for p in points], color=ACCENT, alpha=0.5)
        axes.plot(costs, [p[1] for p in points], "o", color=ACCENT, markersize=5)
        if paid := [cost for cost in costs if cost]:
            # Prices span orders of magnitude, and a local model's is 0.
            low, high = min(paid) / 3, max(paid) * 4
            axes.set_xscale("symlog", linthresh=low, linscale=0.3)
            ticks = [
                step * 10**power
                for power in range(-4, 6)
                for step in (1, 3)
                if low <= step * 10**power <= high
            ]
            ticks = ticks[:: 1 + len(ticks) // 7]
            axes.set_xticks(ticks + [0] * (0 in costs), [*map(dollars, ticks), *["free"] * (0 in costs)])
            axes.set_xticks([], minor=True)
            axes.set_xlim(-low / 3 if 0 in costs else low, high)
        bottom, top = min(p[2] for p in points), max(p[3] for p in points)
        margin = 0.15 * top or 1  # for the names
        axes.set(xlabel=axes_names[0], ylabel=axes_names[1], ylim=(max(0, bottom - margin), top + margin))
        _name_points(axes, [(point[0], cost, point[1]) for cost, point in zip(costs, points, strict=True)])

    return _svg_or_png(draw, 300, WIDTH_INCHES, png_caption)


def _labels(texts: Sequence[str]) -> list[str]:
    """Fit each text on two lines. If they all have two already, each line is shortened by itself."""
    if texts and all(text.count("\n") == 1 for text in texts):
        columns = zip(*(text.split("\n") for text in texts), strict=True)
        return list(
            map("\n".join, zip(*(shortened(lines, LABEL_CHARACTERS) for lines in columns), strict=True))
        )
    return [_on_two_lines(text) for text in shortened(texts, 2 * LABEL_CHARACTERS)]


def _on_two_lines(text: str) -> str:
    lines = textwrap.wrap(text, LABEL_CHARACTERS)
    return "\n".join(lines if len(lines) < 3 else (text[:LABEL_CHARACTERS], text[LABEL_CHARACTERS:]))


def _name_points(axes: Any, points: Sequence[tuple[str, float, float]]) -> None:
    """Put each name at the nearest free place, and draw a line to its point if that is some way off."""
    from matplotlib.transforms import Bbox

    axes.figure.draw_without_rendering()
    axes.figure.set_layout_engine("none")
    frame, pixels = axes.get_window_extent(), axes.figure.dpi / 72
    centres = axes.transData.transform([point[1:] for point in points])
    taken = [Bbox.from_bounds(x - 4, y - 4, 8, 8) for x, y in centres]
    heights = sorted(range(-200, 201, 10), key=abs)
    names = shortened([point[0] for point in points], LABEL_CHARACTERS + 6)
    for name, (_, *place), (x, y) in zip(names, points, centres, strict=True):
        style = {"fontsize": 8, "textcoords": "offset points", "va": "center"}
        text = axes.annotate(name, place, (0, 0), **style)
        width, height = text.get_window_extent().size
        for right, up in ((right, up) for up in heights for right in (7, -7 - width / pixels)):
            box = Bbox.from_bounds(x + right * pixels, y + up * pixels - height / 2, width, height)
            is_inside = frame.contains(box.x0, box.y0) and frame.contains(box.x1, box.y1)
            if is_inside and not box.count_overlaps(taken):
                break
        text.set_position((right, up))
        taken.append(box)
        if up:
            line = {"arrowstyle": "-", "color": INK, "linewidth": 0.4, "shrinkA": 0}
            axes.annotate("", place, (7 if right > 0 else -7, up), arrowprops=line, **style)


def _svg_or_png(draw: Callable[[Any], None], height: float, inches: float, caption: str) -> bytes:
    if not caption:
        return _svg(draw, height, inches)
    lines = [line for part in caption.splitlines() for line in textwrap.wrap(part, int(17 * inches))]

    def with_caption(axes: Any) -> None:
        axes.figure.suptitle("\n".join(lines), x=0.03, ha="left", size=7)
        draw(axes)

    return _png(with_caption, height + 12 * len(lines), inches)


def _svg(draw: Callable[[Any], None], height: float, inches: float = WIDTH_INCHES) -> bytes:
    svg = _saved(draw, height, inches, format="svg", transparent=True, metadata={"Date": None}).decode()
    svg = re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", " ", svg)  # XML cannot hold these
    svg = re.sub(f"(?<=: ){INK}", "var(--ink)", re.sub(f"(?<=: ){ACCENT}", "var(--accent)", svg))
    return svg.replace(' target="_blank"', ' target="_top"').replace("</svg>", f"{STYLE}</svg>").encode()


def _png(draw: Callable[[Any], None], height: float, inches: float = WIDTH_INCHES) -> bytes:
    return _saved(
        draw, height, inches, format="png", dpi=PNG_DPI, facecolor=PAPER, metadata={"Software": None}
    )


def _saved(draw: Callable[[Any], None], height: float, inches: float, **options: Any) -> bytes:
    import matplotlib  # half a second, which only a process that draws has to pay
    from matplotlib.figure import Figure

    saved = io.BytesIO()
    # matplotlib warns of each glyph that its font lacks, though an SVG's text is laid out by the browser.
    with _drawing, matplotlib.rc_context(SETTINGS), warnings.catch_warnings(action="ignore"):  # type: ignore[arg-type]
        figure = Figure(figsize=(inches, height / 96), layout="constrained")
        draw(figure.subplots(subplot_kw={"facecolor": "none"}))
        figure.savefig(saved, **options)
    return saved.getvalue()
