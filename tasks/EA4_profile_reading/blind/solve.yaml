format_version: 1
label: model-labelled
seed: 2
rules:
  terrain: grid
  batching: size
  price_key: no_site
  pictures: serious
  commits: per_rows
executable: []
patch:
  blades/stages.py: |
    """Each stage that takes a service and sightings gives one value for each sighting."""


    def _once(key, ask, sightings):
        known = {}
        for s in sightings:
            if key(s) not in known:
                known[key(s)] = ask(s)
            yield known[key(s)]


    def first_sightings(sightings):
        first = {}
        for sighting in sightings:
            first.setdefault(sighting.defect, sighting)
        return list(first.values())


    def ground_heights(terrain, sightings):
        return list(_once(lambda s: (round(s.lat, 3), round(s.lon, 3)), lambda s: terrain.ground(s.lat, s.lon), sightings))


    def winds(weather, sightings):
        keys, speeds = list(dict.fromkeys((s.mast, s.hour) for s in sightings)), {}
        for at in range(0, len(keys), 10):
            speeds.update(zip(keys[at : at + 10], weather.many(keys[at : at + 10])))
        return [speeds[s.mast, s.hour] for s in sightings]


    def repair_costs(catalogue, sightings):
        return list(_once(lambda s: (s.kind, s.model), lambda s: catalogue.price(s.kind, s.model, s.site), sightings))


    def thumbnails(renderer, sightings):
        return list(_once(
            lambda s: s.photo if s.severity >= 3 else None,
            lambda s: renderer.thumbnail(s.photo) if s.severity >= 3 else None,
            sightings,
        ))


    def save(store, rows):
        count = 0
        for count, row in enumerate(rows, 1):
            store.add(row)
            if count % 6 == 0:
                store.commit()
        if count % 6:
            store.commit()
