import io
import json

from gateway.wsgi import application
from spooler.bench import Bench
from spooler.client import Spooler


def post(path, body):
    started = []
    environ = {
        "REQUEST_METHOD": "POST",
        "PATH_INFO": path,
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": io.BytesIO(body),
    }
    [answer] = application(Spooler(Bench()))(environ, lambda *start: started.extend(start))
    return started[0], json.loads(answer)


def test_a_job_is_created():
    body = json.dumps({"text": "Café", "copies": 2, "reference": "R1"}).encode()
    assert post("/jobs", body) == ("201 Created", {"job": 1, "reference": "R1"})


def test_a_body_that_is_not_json_is_refused():
    assert post("/jobs", b"text=hello") == ("400 Bad Request", {"code": "bad_request"})


def test_there_is_one_route():
    assert post("/embosser", b"{}")[0] == "404 Not Found"
