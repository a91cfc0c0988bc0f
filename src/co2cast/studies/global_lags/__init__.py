"""Baareh (2013): CO2 from the two previous years' energy use, by a small network."""
