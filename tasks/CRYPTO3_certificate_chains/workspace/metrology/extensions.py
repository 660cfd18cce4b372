"""What a weighbridge's certificate says of the instrument."""

KNOWN = ("max-kg", "division-kg", "platform-m")


def objections(certificate, ticket):
    """Why this instrument cannot have produced this ticket."""
    capacity = certificate.extension("max-kg")
    if capacity is not None and ticket["gross_kg"] > capacity:
        yield f"the bridge is certified only to {capacity} kg"
    division = certificate.extension("division-kg")
    if division and (ticket["gross_kg"] % division or ticket["tare_kg"] % division):
        yield f"the bridge reads in steps of {division} kg"
    platform = certificate.extension("platform-m")
    if platform is not None and ticket.get("vehicle_m", 0) > platform:
        yield "the vehicle is longer than the platform"
