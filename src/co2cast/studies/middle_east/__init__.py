"""El Haj Assad et al. (2021): pooled countries' CO2 from their fuel use, by 33 networks."""
