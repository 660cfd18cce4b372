"""DPBench's jobs."""
