from gateway.jobs import submit
from spooler import client
from translator import errors


def send(text, chain, replies):
    """`chain` is what the translator raises, outermost first. A reply that is a name is raised."""
    asked = []

    def translate(_):
        error = None
        for name, *args in reversed(chain):
            outer = getattr(errors, name, RuntimeError)("/opt/braille/secret.tbl", *args)
            outer.__cause__, error = error, outer
        if error:
            raise error
        return "⠁"

    def exchange(request):
        asked.append(request["op"])
        reply = replies.pop(0)
        if isinstance(reply, str):
            raise getattr(client, reply, RuntimeError)("embosser-2")
        return reply

    response = submit(text, 2, "R7", translate, client.Spooler(exchange))
    return {**vars(response), "enqueued": asked.count("enqueue")}
