"""The paper's design, and what we call the models. Its table of results is not available."""

LAGS, NEURONS = 2, 5
# The paper gives neither. These were set before any result was seen.
EPOCHS, LEARNING_RATE = 2000, 0.1

LABELS = {
    "network": "network",
    "network_lm": "network trained by Levenberg-Marquardt",
    "linear_all": "linear regression",
    "naive": "no change",
    "drift": "drift",
}
