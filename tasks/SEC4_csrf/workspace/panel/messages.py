import json
from dataclasses import dataclass, field
from http.cookies import SimpleCookie
from urllib.parse import parse_qsl, urlsplit


@dataclass(frozen=True)
class Request:
    method: str
    url: str
    headers: dict = field(default_factory=dict)  # Names are in lower case.
    body: str = ""

    @property
    def path(self):
        return urlsplit(self.url).path

    @property
    def is_json(self):
        return self.headers.get("content-type", "").split(";")[0].strip() == "application/json"

    @property
    def form(self):
        """The body's fields. Raises ValueError for a broken JSON body."""
        fields = json.loads(self.body or "{}") if self.is_json else dict(parse_qsl(self.body))
        if not isinstance(fields, dict):
            raise ValueError("the body must be an object")
        return fields

    @property
    def params(self):
        return dict(parse_qsl(urlsplit(self.url).query)) | self.form

    def cookie(self, name):
        morsel = SimpleCookie(self.headers.get("cookie", "")).get(name)
        return morsel and morsel.value


@dataclass(frozen=True)
class Response:
    status: int
    text: str = ""
    content_type: str = "text/plain"
