# The outside programs that the checks, the benchmark and scripts/cluster.py use.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - duckdb-cli=1.5
  - pyarrow=25
  - polars=1.44
  - numpy=2
  - dask-core=2026.8
  - distributed=2026.8
  - fastparquet
  - pandas
  - geckodriver
  - nodejs=22
  - golangci-lint=2.12
  - ruff=0.16
  - mypy=1.20
