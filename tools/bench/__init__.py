"""The load benchmark. docs/performance.md has its method. Checkout only."""

DRAWING_SWITCH = "draw-pictures"  # a hall draws while this file is in its data folder
