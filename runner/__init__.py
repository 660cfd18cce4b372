"""The road that both benchmarks share: config, sweep, models, run folders and tracking."""
