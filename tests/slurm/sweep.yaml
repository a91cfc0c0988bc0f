# A small sweep on top of the demo, cut into several jobs for each country.
countries: [Aldoria, Brenmark]
targets: [co2_energy]
backtest: {first_origin: 2015}
models: [ridge]
job_seconds: 0.02
