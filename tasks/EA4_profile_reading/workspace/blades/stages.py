"""Each stage that takes a service and sightings gives one value for each sighting."""


def first_sightings(sightings):
    seen, first = [], []
    for sighting in sightings:
        if sighting.defect not in seen:
            seen.append(sighting.defect)
            first.append(sighting)
    return first


def ground_heights(terrain, sightings):
    return [terrain.ground(s.lat, s.lon) for s in sightings]


def winds(weather, sightings):
    return [weather.at(s.mast, s.hour) for s in sightings]


def repair_costs(catalogue, sightings):
    return [catalogue.price(s.kind, s.model, s.site) for s in sightings]


def thumbnails(renderer, sightings):
    return [renderer.thumbnail(s.photo) for s in sightings]


def save(store, rows):
    for row in rows:
        store.add(row)
        store.commit()
