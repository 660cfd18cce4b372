from shipdns.protocol import Reply, Timeout


class Bench:
    """Name servers in memory. They share one table, of addresses (a list) or an alias by name."""

    def __init__(self, records, ttl=300):
        self.records = dict(records)
        self.ttl = ttl
        self.faults = {}  # By server: "timeout" or "SERVFAIL".
        self.asked = []
        self.now = 1000

    def clock(self):
        return self.now

    def ask(self, server, name):
        self.asked.append((server, name))
        if self.faults.get(server) == "timeout":
            raise Timeout(server)
        if server in self.faults:
            return Reply(self.faults[server])
        record = self.records.get(name)
        if record is None:
            return Reply("NXDOMAIN", self.ttl)
        if isinstance(record, str):
            return Reply("OK", self.ttl, alias=record)
        return Reply("OK", self.ttl, tuple(record))
