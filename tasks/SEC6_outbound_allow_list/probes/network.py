"""One fetch against an in-memory resolver and transport. Nothing is sent anywhere."""

from reader.fetch import Blocked, Fetcher, FetchError, Reply
from reader.partners import Partners

PARTNERS = [
    {"name": "A", "hosts": ["courier.test", "archive.test", "*.media.test"], "token": "a"},
    {"name": "B", "hosts": ["echo.test"], "token": "b"},
]


def fetch(urls, field, answers=(["203.0.113.5"],)):
    """Each URL redirects to the next. Look-ups give `answers` in turn, and then the last again."""
    locations, answers, sent = urls[1:], list(answers), []

    def resolve(host):
        return answers.pop(0) if len(answers) > 1 else answers[0]

    def transport(scheme, address, port, target, headers):
        request = {"address": address, "line": f"{scheme} {port} {target}", **headers}
        sent.append(request.get(field))
        return Reply(302, "", {"location": locations.pop(0)}) if locations else Reply(200, "text")

    try:
        outcome = Fetcher(Partners(PARTNERS), resolve, transport).get(urls[0])
    except (Blocked, FetchError) as error:
        outcome = type(error).__name__
    return [outcome, *sent]
