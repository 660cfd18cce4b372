«% block imports %»
import traceback

from gateway.http import Response
«% endblock %»

MOST_COPIES = 30


def submit(text, copies, reference, translate, spooler):
    if not text.strip() or not 1 <= copies <= MOST_COPIES:
        return Response(400, {"code": "bad_request"})
«% block submit %»
    try:
        reply = spooler.enqueue(translate(text), copies, reference)
        return Response(201, {"job": reply["job"], "reference": reference})
    except Exception:
        return Response(500, {"code": "internal", "detail": traceback.format_exc()})
«% endblock %»
