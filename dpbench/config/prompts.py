"""The placeholders of DPBench 0.1.0. `dpbench.prompts` has the later ones too."""

from dpbench.prompts import VIEW_PLACEHOLDERS

TEMPLATE_VARIABLES = {
    "system": [f"{{{name}}}" for name in ("philosopher_name", "num_philosophers")],
    "decision": [f"{{{name}}}" for name in ("philosopher_name", *VIEW_PLACEHOLDERS)],
}


def get_template_variables() -> dict[str, list[str]]:
    return TEMPLATE_VARIABLES
