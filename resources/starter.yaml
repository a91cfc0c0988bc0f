# co2cast reads this file from the folder that it runs in. What it leaves out keeps its default.

# ISO3 codes, names or groups (G20, EU27, statistical_review, all).
countries: [Türkiye, Germany, India]

# co2_energy, co2_fossil or ghg. Most pledges cover all gases, and so need ghg.
targets: [co2_energy, ghg]

# The headline forecaster and two baselines. Remove this line to compare every model.
models: [ensemble, naive, half_drift]

# Without internet access: a folder or address laid out as <source>/<edition>/<file>.
# mirror: path/to/mirror

# Your own series; `co2cast check sample_data.csv` shows how a file is understood.
# To forecast the sample's invented region, add EXA to `countries` and uncomment `own_data`.
regions: {EXA: Exampleland}
# own_data: [sample_data.csv]

# The three published studies take a minute or two. Set one to true to reproduce it.
studies:
  turkey_2030: {enabled: false}
  middle_east: {enabled: false}
  global_lags: {enabled: false}
