import io

from panel.app import Panel
from panel.dome import Dome
from panel.sessions import Sessions
from panel.wsgi import application


def test_a_json_command_passes_through_the_adapter():
    dome, statuses, body = Dome(), [], b'{"percent": 35}'
    environ = {
        "REQUEST_METHOD": "POST",
        "PATH_INFO": "/heater",
        "HTTP_AUTHORIZATION": "Bearer test-key",
        "CONTENT_TYPE": "application/json",
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": io.BytesIO(body),
    }
    serve = application(Panel(dome, Sessions(), {"test-key": "dew-point"}))
    serve(environ, lambda status, headers: statuses.append(status))
    assert (statuses, dome.heater) == (["200 OK"], 35)
