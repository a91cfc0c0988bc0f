"""Open forecasts of national emissions. docs/python.md lists what is public."""
