"""Changes one key in one file, and keeps the engineers' comments."""

import json
import re
import shlex

from encoder.environment import assignment


def _edit_ini(text, key, value):
    section, option = key.split(".")
    lines, inside, after_heading = [], False, None
    for line in text.splitlines():
        if heading := re.match(r"\[(.+)\]", line):
            inside = heading[1] == section
            after_heading = len(lines) + 1 if inside else after_heading
        elif inside and re.match(rf"{option}\s*[=:]", line, re.IGNORECASE):
            after_heading = len(lines)
            continue
        lines.append(line)
    if value is not None:
        if after_heading is None:
            lines.append(f"[{section}]")
            after_heading = len(lines)
        lines.insert(after_heading, f"{option} = {value}")
    return "".join(f"{line}\n" for line in lines)


def _edit_env(text, key, value):
    lines = [line for line in text.splitlines() if (assignment(line) or [None])[0] != key]
    if value is not None:
        lines.append(f"{key}={shlex.quote(value)}")
    return "".join(f"{line}\n" for line in lines)


def _edit_json(text, key, value):
    tree = json.loads(text or "{}")
    group, name = key.split(".")
    if value is None:
        tree.get(group, {}).pop(name, None)
    else:
        tree.setdefault(group, {})[name] = value
    return json.dumps(tree, indent=2, ensure_ascii=False) + "\n"


EDITORS = {".ini": _edit_ini, ".env": _edit_env, ".json": _edit_json}


def edit(path, key, value):
    """Sets the key to a value in the program's own form. None removes it."""
    text = path.read_text("utf-8") if path.exists() else ""
    draft = path.with_name(f"{path.name}.new")
    draft.write_text(EDITORS[path.suffix](text, key, value), "utf-8")
    draft.replace(path)
