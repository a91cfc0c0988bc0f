# The jobs need the co2cast package itself. Snakemake runs pip in .snakemake/conda of the working
# folder, so this path holds for a run inside a checkout.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - --editable ../..
