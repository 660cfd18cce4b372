from blades import stages

BLURRED_ABOVE = 11.0  # In more wind than this, in m/s, the drone cannot hold still.


def build(services, sightings):
    """Store one row for each defect, and return the rows."""
    defects = sorted(stages.first_sightings(sightings), key=lambda s: s.turbine)
    columns = zip(
        defects,
        stages.ground_heights(services.terrain, defects),
        stages.winds(services.weather, defects),
        stages.repair_costs(services.catalogue, defects),
        stages.thumbnails(services.renderer, defects),
        strict=True,
    )
    rows = [
        {
            "defect": sighting.defect,
            "turbine": sighting.turbine,
            "blade": sighting.blade,
            "urgency": sighting.urgency(),
            "rope_m": round(sighting.altitude - ground),
            "refly": wind > BLURRED_ABOVE,
            "cost": cost,
            "picture": picture,
        }
        for sighting, ground, wind, cost, picture in columns
    ]
    stages.save(services.store, rows)
    return rows
