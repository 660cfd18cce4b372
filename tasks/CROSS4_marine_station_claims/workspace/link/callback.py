"""Where the hub sends the visitor's browser back to."""

from hub.assertion import Expired, from_ticket
from link.login import Refused, sign_in

SESSION_SECONDS = 8 * 3600


def handle(directory, ticket, now, log):
    """The status and the body of the response."""
    try:
        account = sign_in(directory, from_ticket(ticket, now))
    except Expired:
        return 401, {"message": "That took too long. Please sign in again."}
    except Refused as refusal:
        log.append((now, ticket["issuer"], "refused"))
        return 403, {"message": f"Sorry: {refusal}."}
    log.append((now, ticket["issuer"], account.number))
    return 200, {"account": account.number, "until": now + SESSION_SECONDS}
