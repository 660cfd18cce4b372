"""One controller on a test bench, with scripted peers. Each step reports its state and its mail."""

from barrage.flash import Flash
from barrage.node import Node
from barrage.site import Site


def play(document, name, steps):
    site, flash, sent, now = Site.from_json(document), Flash(), [], 0
    flash.install_plan(2, 7, [[0, 100]])

    def start():
        return Node(name, site, flash, lambda to, message: sent.append({"to": to, **message}), now)

    node, seen = start(), []
    for step in steps:
        began, result = now, None
        if step == "restart":
            node = start()
        elif step == "resign":
            result = node.resign(now)
        elif isinstance(step, dict):
            node.receive(step, now)
        else:  # A number of ticks, or "wait": until it stands.
            term = node.term
            for _ in range(200 if step == "wait" else step):
                now += 1
                node.tick(now)
                if step == "wait" and node.term != term:
                    result = now - began
                    break
        state = [node.role, node.term, bool(node.may_command())]
        seen.append({"state": state, "leader": node.leader, "sent": sent[:], "result": result})
        sent.clear()
    return seen
