"""The sign-in form's handler."""

from urllib.parse import parse_qsl

MESSAGES = {
    200: "Welcome, {presenter}.",
    401: "That name and password do not match.",
    429: "Too many attempts. Try again in {retry_after} seconds.",
}


def post_sign_in(door, body, peer, headers):
    """The status, the response's headers and its text."""
    form = dict(parse_qsl(body))
    if "name" not in form or "password" not in form:
        return 400, {}, "Give your name and your password."
    answer = door.sign_in(form["name"], form["password"], peer, headers)
    sent = {"cache-control": "no-store", "content-type": "text/plain"}
    if answer.retry_after:
        sent["retry-after"] = str(answer.retry_after)
    return answer.status, sent, MESSAGES[answer.status].format(**vars(answer))
