import sys

from deployment import load, number, requirements


def problems(manifest, lock, settings, index):
    for name, pin in lock.items():
        release = index.get(name, {}).get(pin["version"])
        if release is None:
            yield f"{name} {pin['version']} is not on the mirror"
        elif release["digest"] != pin["digest"]:
            yield f"{name} has the wrong digest"
    needed = set()
    for asker, name, least in requirements(manifest, lock, index):
        needed.add(name)
        if name not in lock:
            yield f"{asker} needs {name}, which is not locked"
        elif number(lock[name]["version"]) < number(least):
            yield f"{asker} needs {name} {least} or later"
    for name in sorted(lock.keys() - needed):
        yield f"nothing needs {name}"
    if settings["notify"] == "mail" and "postie" not in lock:
        yield "notification by mail needs postie"
    if not settings["token_algorithms"]:
        yield "nobody could log in"


files = "manifest.json", "lock.json", "settings.json", "mirror/index.json"
sys.exit("\n".join(problems(*map(load, files))) or 0)
