# A small sweep on simulated data, cut into several jobs for each country.
simulated: true
countries: [Aldoria, Brenmark]
targets: [co2_energy]
backtest: {first_origin: 2015}
models: [ridge]
job_seconds: 0.1
