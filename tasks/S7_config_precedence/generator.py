from generators.primitives import SeededRandom

RULES = {
    "order": ["env_night_rig", "night_env_rig", "rig_env_night"],
    "lists": ["replace", "append", "prepend"],
    "blank": ["unset", "default", "error"],
    "limits": ["ordinary", "strictest", "site_only"],
    "profile": ["within_file", "above_files", "replaces_file"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "observatory": f"{rng.words(1)[0].title()} Hill Observatory",
        "member": rng.names(1)[0],
        "exposure": rng.randrange(30, 181, 15),
    }
