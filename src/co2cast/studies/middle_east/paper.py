"""The figures that the paper prints, and what we call the models."""

ACTIVATIONS = ["tansig", "logsig", "radbas"]
NEURONS = range(5, 16)
LABELS = {
    "best": "best of all networks",
    **{name: f"best {name} network" for name in ACTIVATIONS},
    "linear_all": "linear regression",
    "emission_factors": "emission factors",
    "naive": "no change",
    "drift": "drift",
}

SCORES = {
    "logsig": {"mse": 6.42, "r2": 0.9998, "aard": 1.67},
    "radbas": {"mse": 8.48, "r2": 0.9997, "aard": 2.06},
    "tansig": {"mse": 9.98, "r2": 0.9996},
}
WINNING_NEURONS = {"logsig": 13, "radbas": 8, "tansig": 10}
RENEWABLES_PERCENT = {"pool": 3.81, "OECD": 12.45, "WLD": 11.4}

# For 1990 and 2019. Iran's later CO2 is given as "more than 670", and Iraq's as "around 148".
QUOTED = {
    "co2_energy": {
        "ARE": (82.2, 282.6),
        "IRN": (190.6, 670),
        "IRQ": (52.3, 148),
        "KWT": (18.4, 97.3),
        "QAT": (14.2, 102.5),
        "SAU": (202.3, 579.9),
        "TUR": (136.2, 383.3),
    },
    "primary_energy": {
        "ARE": (1.25, 4.83),
        "IRN": (3.04, 12.34),
        "IRQ": (0.82, 2.23),
        "KWT": (0.29, 1.64),
        "QAT": (0.31, 2.02),
        "SAU": (3.34, 11.04),
        "TUR": (2.01, 6.49),
    },
}
