"""What a model must be, in the DPBench 0.1.0 interface."""
