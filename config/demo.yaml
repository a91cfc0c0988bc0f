# The same workflow, offline, on a simulated world of invented countries.
simulated: true
countries: [demo]
backtest: {first_origin: 2010}
goals:
  - {country: Ferrowen, cut: 50, base_year: 2019}
scenarios:
  turkey_coal_exit: null
  calvonia_coal_exit:
    label: Coal out by 2035, half replaced by gas
    countries: [Calvonia]
    fuels:
      coal: {phase_out: 2035, replaced_by: {gas: 0.5, other_renewables: 0.5}}
