from dataclasses import dataclass
from enum import StrEnum

from annotation.agreement.measures.designs import Tally


class Verdict(StrEnum):
    KEEP = "keep"
    SHARPEN = "sharpen"
    TOO_FEW = "too_few"
    TOO_COMMON = "too_common"

    @property
    def label(self) -> str:
        return self.replace("_", " ")


@dataclass(frozen=True)
class Thresholds:
    keep_kappa: float = 0.6
    fewest_marked: int = 5
    commonest_share: float = 0.4
    commonest_after: int = 50


def verdict_for(tally: Tally, value: float | None, thresholds: Thresholds) -> Verdict:
    if not tally.marked or tally.marked < thresholds.fewest_marked:
        return Verdict.TOO_FEW
    if tally.total >= thresholds.commonest_after and tally.marked / tally.total > thresholds.commonest_share:
        return Verdict.TOO_COMMON
    if value is None:  # marked by everyone everywhere, in too few passages to call it common
        return Verdict.TOO_FEW
    return Verdict.KEEP if value >= thresholds.keep_kappa else Verdict.SHARPEN
