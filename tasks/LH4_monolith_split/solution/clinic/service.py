«% extends "workspace/clinic/service.py" %»
«% block imports %»
import json

from storage import insert, transaction


def public_status(status):
    return «{"exact": "status", "died": '"died" if status == "euthanised" else status', "left_care": 'status if status == "in_care" else "left_care"'}[wording]»

«% endblock %»
«% block admitted %»
            self._publish(patient_id, species, nickname, "in_care", today)
«% endblock %»
«% block discharged %»
            self._publish(patient_id, patient["species"], patient["nickname"], status, today)

    def _publish(self, patient_id, species, nickname, status, today):
        event = dict(species=species, nickname=nickname, status=public_status(status), on=today)
        insert(self._db, "outbox", patient_id=patient_id, payload=json.dumps(event))
«% endblock %»
