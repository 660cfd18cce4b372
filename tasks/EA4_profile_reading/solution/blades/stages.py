"""Each stage that takes a service and sightings gives one value for each sighting."""

from itertools import groupby


def _firsts(sightings, key):
    first = {}
    for sighting in sightings:
        first.setdefault(key(sighting), sighting)
    return first


def _once_each(sightings, key, ask):
    answers = {k: ask(sighting) for k, sighting in _firsts(sightings, key).items()}
    return [answers[key(sighting)] for sighting in sightings]


def first_sightings(sightings):
    return list(_firsts(sightings, lambda s: s.defect).values())


def ground_heights(terrain, sightings):
    return _once_each(
        sightings,
        lambda s: «{"exact": "(s.lat, s.lon)", "grid": "(round(s.lat, 3), round(s.lon, 3))", "turbine": "s.turbine"}[terrain]»,
        lambda s: terrain.ground(s.lat, s.lon),
    )


def winds(weather, sightings):
    batches, speeds = {}, {}
    for number, (mast, hour) in enumerate(_firsts(sightings, lambda s: (s.mast, s.hour))):
        batches.setdefault(«{"size": "number // " ~ batch, "mast": "mast", "day": "hour // 24"}[batching]», []).append((mast, hour))
    for keys in batches.values():
        speeds.update(zip(keys, weather.many(keys)))
    return [speeds[s.mast, s.hour] for s in sightings]


def repair_costs(catalogue, sightings):
    return _once_each(
        sightings,
        lambda s: (s.kind, «{"all": "s.model, s.site", "no_site": "s.model", "no_model": "s.site"}[price_key]»),
        lambda s: catalogue.price(s.kind, s.model, s.site),
    )


def thumbnails(renderer, sightings):
«% if pictures == "worst_per_blade" %»
    worst = _firsts(sorted(sightings, key=lambda s: -s.severity), lambda s: (s.turbine, s.blade))
    shown = list(worst.values())
«% else %»
    shown = «"sightings" if pictures == "all" else "[s for s in sightings if s.severity >= " ~ serious ~ "]"»
«% endif %»
    pictures = _once_each(shown, lambda s: s.photo, lambda s: renderer.thumbnail(s.photo))
    by_sighting = dict(zip(shown, pictures))
    return [by_sighting.get(s) for s in sightings]


def save(store, rows):
    for _, group in groupby(enumerate(rows), lambda entry: «{"at_end": "0", "per_turbine": 'entry[1]["turbine"]', "per_rows": "entry[0] // " ~ rows}[commits]»):
        for _, row in group:
            store.add(row)
        store.commit()
