«% extends "workspace/gateway/jobs.py" %»
«% block imports %»
from gateway.failures import failure, from_exception, from_faults
from gateway.http import Response
from spooler.client import LinkDown, NoReply
«% endblock %»
«% block submit %»
    try:
        reply = spooler.enqueue(translate(text), copies, reference)
        return _queued(reply["job"], reference) if reply["ok"] else from_faults(reply["faults"])
    except LinkDown:
        return failure(503, "embosser_down")
    except NoReply:
«% if lost_reply == "timeout" %»
        return failure(504, "outcome_unknown", reference=reference)
«% elif lost_reply == "accepted" %»
        return Response(202, {"reference": reference})
«% else %»
        try:
            job = spooler.find(reference)
        except Exception:
            return failure(504, "outcome_unknown")
        return failure(503, "embosser_down") if job is None else _queued(job, reference)
«% endif %»
    except Exception as error:
        return from_exception(error, text)


def _queued(job, reference):
    return Response(201, {"job": job, "reference": reference})
«% endblock %»
