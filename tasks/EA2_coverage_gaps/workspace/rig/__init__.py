"""Tools round the hardware test rig."""
