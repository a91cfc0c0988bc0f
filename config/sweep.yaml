# A sweep over the Statistical Review's 79 countries. The target `size` counts it first.
countries: [statistical_review]
targets: [co2_energy]
models: [naive, half_drift, emission_factors, svr_sweep, boosting_sweep]
grids:
  svr_sweep:
    label: SVR sweep
    estimator: svr
    features: [fuels, trends]
    settings:
      C: {log: [0.03, 10], steps: 7}
      gamma: {log: [0.003, 0.3], steps: 5}
      epsilon: {linear: [0.05, 0.45], steps: 3}
  boosting_sweep:
    label: Boosting sweep
    estimator: hist_boosting
    pool: all
    features: [trends]
    window: 25
    sample: 6 # seeded draws from the ranges below
    settings:
      stages: {linear: [30, 150], integer: true}
      learning_rate: {log: [0.02, 0.2]}
      depth: [2, 3, 4]
      min_leaf: {log: [10, 100], integer: true}
