«% extends "workspace/survey/output.py" %»
«% block total %»
    exact = sum(measure.of(f"{shot.length:.4f}", "m").base for shot in book.shots)
    tenths = «{"half_even": "round(exact * 10)", "half_up": "(exact * 20 + 1) // 2", "down": "exact * 10 // 1"}[rounding]»
    total = f"{tenths / 10:.1f} m"
«% endblock %»
«% block points %»
    points = {
        name: (measure.of(east, "m"), measure.of(-north, "m"))
        for name, (east, north, _) in positions(book).items()
    }
«% endblock %»
