_target_: hydra_plugins.coordbench.sweeper.CoordbenchSweeper
# Keys to sweep, as in `model: random,ordered`.
params: null
# Combinations of swept values to leave out.
exclude: null
