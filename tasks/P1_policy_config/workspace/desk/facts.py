"""What a rule can ask about a request."""

HOME = "NO"
TREATY_GENERA = {"Avena", "Hordeum", "Lens", "Pisum", "Secale", "Triticum", "Vicia"}


def germination(tests):
    if not tests:
        return None
    last = max(tests, key=lambda test: test["year"])
    return 100 * last["sprouted"] / last["sown"]


def facts_of(request):
    who, lot = request["requester"], request["lot"]
    return {
        "kind": who["kind"],
        "purpose": request["purpose"],
        "seeds": request["seeds"],
        "seeds_left": lot["seeds"] - request["seeds"],
        "germination": germination(lot["tests"]),
        "material": lot["material"],
        "storage": lot["storage"],
        "treaty_crop": lot["genus"] in TREATY_GENERA,
        "embargo": lot["embargo"],
        "pest_free": lot["pest_free"],
        "by_depositor": who["id"] == lot["depositor"],
        "to_origin": who["country"] == lot["origin"],
        "abroad": who["country"] != HOME,
        "import_permit": request["import_permit"],
    }
