"""Two members load the page, and the first then sends requests.

In a request, OWN, ROOF and OTHER stand for the tokens in the member's heater form, in the member's
roof form and in the other member's heater form.
"""

import re
from html.parser import HTMLParser
from urllib.parse import quote

from panel.app import Panel
from panel.dome import Dome
from panel.messages import Request
from panel.sessions import Sessions


class Forms(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tokens, self.action = {}, None
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.action = attrs["action"]
        elif tag == "input" and attrs.get("name") == "csrf":
            self.tokens[self.action] = attrs["value"]


def visit(requests):
    dome, sessions = Dome(), Sessions()
    panel = Panel(dome, sessions, {"script-key": "script"})
    ids = [sessions.start(name) for name in ("ann", "bob")]
    cookies = [{"cookie": f"sid={session_id}"} for session_id in ids]
    own, other, _ = (Forms(panel.handle(Request("GET", "/", cookies[n])).text).tokens for n in (0, 1, 0))
    tokens = {"OWN": own.get("/heater"), "ROOF": own.get("/roof/open"), "OTHER": other.get("/heater"), "SID": ids[0]}

    def fill(text, encode=str):
        return re.sub("|".join(tokens), lambda m: encode(tokens[m[0]] or "none"), text)

    seen = []
    for method, url, headers, body in requests:
        headers = {name: fill(value) for name, value in (cookies[0] | headers).items()}
        body = fill(body, str if body.startswith("{") else quote)
        before = len(dome.log)
        status = panel.handle(Request(method, fill(url, quote), headers, body)).status
        moved = len(dome.log) > before
        seen.append(status if moved == (status == 200) else f"{status}, and moved is {moved}")
    return seen
