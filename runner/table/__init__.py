"""DPBench on the road."""
