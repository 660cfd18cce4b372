"""Every message has a `kind`, its `sender` and the sender's `term`."""


def _message(kind, sender, term, **fields):
    return {"kind": kind, "sender": sender, "term": term, **fields}


def request(sender, term, position, handover=False):
    plan_term, plan_index = position
    return _message(
        "request", sender, term, plan_term=plan_term, plan_index=plan_index, handover=handover
    )


def vote(sender, term, granted):
    return _message("vote", sender, term, granted=granted)


def heartbeat(sender, term):
    return _message("heartbeat", sender, term)


def ack(sender, term, plan_index):
    return _message("ack", sender, term, plan_index=plan_index)


def take_over(sender, term):
    return _message("take_over", sender, term)
