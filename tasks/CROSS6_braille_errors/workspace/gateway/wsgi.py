import json

from gateway.http import Response, send
from gateway.jobs import submit
from translator.core import translate


def application(spooler):
    def handle(environ, start_response):
        if (environ["REQUEST_METHOD"], environ["PATH_INFO"]) != ("POST", "/jobs"):
            return send(Response(404, {"code": "not_found"}), start_response)
        try:
            job = json.loads(environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])))
            fields = str(job["text"]), int(job["copies"]), str(job["reference"])
        except (KeyError, TypeError, ValueError):
            return send(Response(400, {"code": "bad_request"}), start_response)
        return send(submit(*fields, translate, spooler), start_response)

    return handle
