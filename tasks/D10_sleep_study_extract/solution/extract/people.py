«% extends "workspace/extract/people.py" %»
«% block surviving %»
    seen = set()
    while patient.merged_into:
        if patient.number in seen:
            raise SourceError(f"the merges of {number} run in a circle")
        seen.add(patient.number)
        patient = source.patients[patient.merged_into]
«% endblock %»
