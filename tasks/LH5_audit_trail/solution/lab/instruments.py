«% extends "workspace/lab/instruments.py" %»
«% block store %»
            "INSERT INTO results (sample_id, analyte, value, analyst, measured_at) "
            "VALUES (?, ?, ?, ?, ?) ON CONFLICT (sample_id, analyte) DO UPDATE SET "
            "value = excluded.value, analyst = excluded.analyst, "
            "measured_at = excluded.measured_at, status = 'draft'",
«% endblock %»
