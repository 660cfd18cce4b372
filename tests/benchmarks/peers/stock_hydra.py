"""An empty Hydra app, for the cost of its stock multirun."""

import hydra


@hydra.main(version_base="1.3")
def nothing(config):
    pass


nothing()
