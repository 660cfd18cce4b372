from http import HTTPStatus

from panel.messages import Request

LONGEST_BODY = 10_000


def _request(environ):
    headers = {
        name[5:].lower().replace("_", "-"): value
        for name, value in environ.items()
        if name.startswith("HTTP_")
    }
    headers["content-type"] = environ.get("CONTENT_TYPE", "")
    length = min(int(environ.get("CONTENT_LENGTH") or 0), LONGEST_BODY)
    body = environ["wsgi.input"].read(length).decode(errors="replace")
    url = f"{environ['PATH_INFO']}?{environ.get('QUERY_STRING', '')}"
    return Request(environ["REQUEST_METHOD"], url, headers, body)


def application(panel):
    def serve(environ, start_response):
        response = panel.handle(_request(environ))
        status = f"{response.status} {HTTPStatus(response.status).phrase}"
        start_response(status, [("Content-Type", f"{response.content_type}; charset=utf-8")])
        return [response.text.encode()]

    return serve
