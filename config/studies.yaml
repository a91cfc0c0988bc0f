# The published studies that the `replicate` target reproduces. See docs/studies.md.
# Add an entry to point a protocol at other data: what it leaves out is as in the paper.
studies:
  turkey_2030:
    title: Türkiye's emissions in 2030 (Kayakuş et al. 2023)
    protocol: turkey_2030
    enabled: true
    countries: [TUR]
    years: [1990, 2020]
    origin: 2010
    inputs:
      - population
      - gdp_nominal
      - electricity_per_person
      - renewables_share
      - coal_share
      - gas_share
      - oil_share
      - vehicles
      - industrial_production
      - cattle
      - agricultural_area
      - forest_area
    min_correlation: 0
    editions: {unfccc: 2022, statistical_review: 2025}
    seeds: 20

  middle_east:
    title: CO2 of seven Middle Eastern countries (El Haj Assad et al. 2021)
    protocol: middle_east
    enabled: true
    countries: [ARE, IRN, IRQ, KWT, QAT, SAU, TUR]
    years: [1990, 2019]
    origin: 2013
    inputs: [coal, oil, gas, hydro, other_renewables, gdp_nominal]
    editions: {statistical_review: 2020}
    seeds: 20

  global_lags:
    title: World CO2 from past energy use (Baareh 2013)
    protocol: global_lags
    enabled: true
    countries: [WLD]
    years: [1982, 2010]
    origin: 2000
    inputs: [oil, gas, coal, primary_energy]
    editions: {statistical_review: 2015}
    seeds: 20
