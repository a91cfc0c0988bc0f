"""Open forecasts of national emissions. docs/results.md lists what is public."""
