"""Metrics and logs, in the DPBench 0.1.0 interface."""
