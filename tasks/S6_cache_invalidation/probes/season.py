"""Drives the cache on a made-up family of pages, or the whole site on two zones."""

from collections import Counter
from dataclasses import replace

from snow.cache import Cache
from snow.runs import Run, Runs, SourceDown
from snow.site import Site


def play(scene, *arguments):
    return {"cache": cache_scene, "site": site_scene}[scene](*arguments)


def cache_scene(pages, script, capacity=50):
    """`pages` maps a letter to its ttl and inputs. A value says which load of it this is."""
    now, seen, purges, loads, troubles = [0], [], [], Counter(), {}
    cache = Cache(lambda: now[0], capacity, lambda keys: purges.append("".join(keys)))

    def get(key):
        return cache.get(key, pages[key][0], lambda: load(key))

    def load(key):
        loads[key] += 1
        number, trouble = loads[key], troubles.pop(key, "")
        if trouble in ("down", "bug"):
            raise SourceDown if trouble == "down" else KeyError
        for needed in pages[key][1]:
            get(needed)
        if len(trouble) == 1:
            cache.invalidate(trouble)
        return None if trouble == "none" else f"{key}{number}"

    for verb, *words in map(str.split, script.split(",")):
        if verb == "at":
            now[0] = int(words[0])
        elif verb == "drop":
            cache.invalidate(*words)
        elif verb == "next":
            troubles[words[0]] = words[1]
        else:
            try:
                seen.append(str(get(verb)))
            except (SourceDown, KeyError) as error:
                seen.append(type(error).__name__)
    return {"seen": " ".join(seen), "purges": purges}


def site_scene(edits):
    runs, purges = Runs([Run("a", "A", "east"), Run("b", "B", "east"), Run("c", "C", "west")]), []
    pages = Site(runs, lambda: 0, lambda keys: purges.append(list(keys))).pages
    fronts = []
    for run_id, changes in edits:
        pages.resort()
        if changes is None:
            runs.remove(run_id)
        else:
            runs.save(replace(runs.find(run_id) or Run(run_id, "New", "west"), **changes))
        fronts.append([zone["open"] for zone in pages.resort()["zones"]])
    return {"open": fronts, "purges": purges, "purge_count": len(purges)}
