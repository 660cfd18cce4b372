"""Each part against scripted peers."""

from reelock.disk import Disk
from reelock.leases import LeaseServer
from reelock.station import NotHeld, Station
from reelock.vault import Vault


def leases(steps):
    """A station quotes the last token that it got, or with "stale" its first. Tokens are ranked."""
    disk, tokens, seen = Disk(), {}, []
    server = LeaseServer(disk, 0)
    for now, kind, station, reel, *stale in steps:
        if kind == "restart":
            server = LeaseServer(disk, now)
            continue
        mine = tokens.setdefault((station, reel), [])
        message = {"kind": kind, "station": station, "reel": reel}
        message |= {} if kind == "release" else {"request": now}
        message |= {} if kind == "acquire" else {"token": mine[0 if stale else -1]}
        answer = server.handle(message, now)
        if kind != "release" and answer["kind"] == "granted":
            mine.append(answer["token"])
            seen.append([answer["token"], answer["ticks"]])
        elif kind != "release":
            seen.append(answer["kind"])
    ranks = sorted({token for got in tokens.values() for token in got})
    return [x if isinstance(x, str) else [ranks.index(x[0]) + 1, x[1]] for x in seen]


def vault(steps):
    disk, seen = Disk(), []
    for reel, token, seq in steps:  # A read, if seq is 0. The vault restarts before each.
        message = {"kind": "read", "station": "a", "reel": reel, "token": token, "frame": 1}
        if seq:
            message |= {"kind": "write", "seq": seq, "content": f"{token}.{seq}"}
        answer = Vault(disk).handle(message, 0)
        seen.append(answer.get("reason", answer["kind"]) if seq else answer["content"])
    return seen


def station(steps):
    sent, seen = [], []
    me = Station("a", lambda to, message: sent.append(message))
    for now, step in steps:
        if isinstance(step, dict):
            if "request" in step:  # Given as a place among the requests sent.
                step["request"] = [m["request"] for m in sent if "request" in m][step["request"]]
            me.receive({"reel": "f/1", **step}, now)
        elif step == "until":
            seen.append(next(t for t in range(now, 999) if not me.holds("f/1", t)))
        elif step == "save":
            try:
                me.save("f/1", 1, "x", now)
                seen.append([sent[-1]["token"], sent[-1]["seq"]])
            except NotHeld:
                seen.append("not held")
        else:
            getattr(me, step)("f/1", now)
    return seen


def play(part, steps):
    return {"leases": leases, "vault": vault, "station": station}[part](steps)
