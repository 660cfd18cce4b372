"""The import name that adapters written for the original TeamBench use."""
