# A sweep over the Statistical Review's 79 countries. The target `size` counts it first.
countries: [statistical_review]
targets: [co2_energy]
models: [naive, half_drift, emission_factors, ridge_sweep, boosting_sweep]
grids:
  ridge_sweep:
    label: Ridge sweep
    estimator: ridge
    features: [fuels, fuels_gdp, kaya, lags, trends]
    transform: [growth, levels]
    settings:
      alpha: {log: [0.001, 10000], steps: 100}
  boosting_sweep:
    label: Boosting sweep
    estimator: hist_boosting
    pool: all
    features: [trends]
    window: 25
    sample: 96 # seeded draws from the ranges below
    settings:
      stages: {linear: [30, 150], integer: true}
      learning_rate: {log: [0.02, 0.2]}
      depth: [2, 3, 4]
      min_leaf: {log: [10, 100], integer: true}
