"""Scripts whose figures the docs give. Each runs as `python -m tools.measure.NAME`."""
