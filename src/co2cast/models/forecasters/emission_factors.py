"""Fuel use times standard emission factors, scaled to match the origin year."""

import numpy as np

from co2cast.plan.variables import EMISSION_FACTORS
from co2cast.tables.panel import Array, Panel

SECONDS_PER_FIT = 0.0001
NEEDS = tuple(EMISSION_FACTORS)


def estimate(known: Panel, target: str, horizon: int) -> Array:
    """`known` runs `horizon` years past the origin, with the target hidden in those years."""
    implied = implied_co2(known)
    anchor = known[target][:, -horizon - 1] / implied[:, -horizon - 1]
    return anchor[:, None] * implied[:, -horizon:]


def implied_co2(panel: Panel) -> Array:
    implied = np.sum([panel[fuel] * factor for fuel, factor in EMISSION_FACTORS.items()], axis=0)
    return np.where(implied > 0, implied, np.nan)
