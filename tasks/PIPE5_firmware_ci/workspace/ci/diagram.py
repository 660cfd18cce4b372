STYLES = {
    "run": "fill:#cfe8cf",
    "restore": "fill:#d5e3f5",
    "skip": "fill:#eee,color:#888",
}


def _state(name, result):
    return next((state for state in ("run", "restore") if name in result[state]), "skip")


def mermaid(pipeline, result):
    node = {name: f"n{number}" for number, name in enumerate(pipeline.jobs)}
    lines = ["flowchart LR"]
    for name, job in pipeline.jobs.items():
        state = _state(name, result)
        label = f"{name}, {job.minutes} min" if state == "run" else name
        lines.append(f'  {node[name]}["{label}"]:::{state}')
    for name, job in pipeline.jobs.items():
        lines += [f"  {node[need]} --> {node[name]}" for need in job.needs]
    lines += [f"  classDef {state} {style}" for state, style in STYLES.items()]
    return "\n".join(lines)
