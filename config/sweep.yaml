# A large sweep over the 79 countries of the Statistical Review. Count it first with the target `size`.
countries: [statistical_review]
targets: [co2_energy]
models: [naive, half_drift, emission_factors, ridge_sweep, svr_sweep, boosting_sweep]
grids:
  ridge_sweep:
    label: Ridge sweep
    estimator: ridge
    features: [fuels, fuels_gdp, kaya, lags, trends]
    transform: [growth, levels]
    settings:
      alpha: {log: [0.001, 10000], steps: 50}
  svr_sweep:
    label: SVR sweep
    estimator: svr
    features: [fuels, trends]
    settings:
      C: {log: [0.03, 10], steps: 6}
      gamma: {log: [0.003, 0.3], steps: 5}
      epsilon: {linear: [0.05, 0.45], steps: 3}
  boosting_sweep:
    label: Boosting sweep
    estimator: boosting
    pool: all
    features: [trends]
    window: 25
    sample: 6 # seeded draws from the ranges below
    settings:
      stages: {linear: [30, 150], integer: true}
      learning_rate: {log: [0.02, 0.2]}
      depth: [2, 3, 4]
      min_leaf: {log: [10, 100], integer: true}
