import struct

from generators.checks import Params, Work, expect_equal, goal, guard


class Journal:
    """An image in the making. Times follow from sequence numbers, unless given."""

    def __init__(self, work: Work, p: Params) -> None:
        self.work, self.p = work, p
        self.data = bytearray()
        self.truck = work.rng.randint(20, 900)

    def put(self, kind: str, seq: int, value: int, truck: int = 0, time: int = 0) -> None:
        fields = kind.encode(), seq, time or seq * 100, self.truck + truck, value, 1
        body = struct.pack(">BcIIHIB", self.p.marker, *fields)
        low = high = 0
        for byte in body:
            low = (low + byte) % 255
            high = (high + low) % 255
        self.data += body + bytes([high, low, 0x0A])

    def load(self, seq: int, truck: int = 0, time: int = 0, tare: int = 9000) -> str:
        """Both weighings. Gives the ticket's line."""
        net = self.work.rng.randint(5000, 24000)
        self.put("G", seq, tare + net, truck, time)
        self.put("T", seq + 1, tare, truck, time)
        return self.line(seq, net, truck, time)

    def line(self, seq: int, net: object, truck: int = 0, time: int = 0) -> str:
        return f"ticket {seq} {time or seq * 100} {self.truck + truck} {net}"

    def gives(self, lines: list[str], command: str = "salvage", exit_code: int = 0) -> None:
        self.work.build("make -sB CFLAGS=-pipe")
        run = ["./wbj", command, "/tmp/journal.img"]
        self.work.write(run[-1], bytes(self.data))
        got = self.work.run(run, exit_code=exit_code).stdout.splitlines()
        expect_equal(got, lines, f"the lines of {command}")


@goal
def sound_loads_before_a_torn_record_are_salvaged(work: Work, p: Params) -> None:
    j = Journal(work, p)
    j.put("T", 1, 8000, truck=5)
    lines = [j.load(2), j.load(4, truck=1), j.load(6)]
    j.put("V", 8, 4, truck=1)
    j.put("G", 9, 30000)
    j.data[-1] = 0x41
    j.gives([lines[0], lines[2], "lost 20"])


@goal
def the_scan_resumes_where_the_bulletin_says(work: Work, p: Params) -> None:
    j = Journal(work, p)
    lines = [j.load(1)]
    j.data += bytes([p.marker, ord("G"), 3, 4, 5, 6, 7])
    later = [j.load(seq, truck=seq) for seq in range(3, 23, 2)]
    starts = range(47, len(j.data), 20)
    resume = {"next_marker": 47, "next_sector": p.sector, "stop": len(j.data)}[p.after_damage]
    lines += [line for line, at in zip(later, starts[::2], strict=True) if at >= resume]
    j.gives([*lines, f"lost {7 + 20 * sum(at < resume for at in starts)}"])


@goal
def repeated_sequence_numbers_are_settled(work: Work, p: Params) -> None:
    j = Journal(work, p)
    echoed = j.load(1)
    j.data *= 2
    j.put("G", 3, 21000, truck=1, time=500)
    between = j.load(4, truck=2, time=500)
    j.put("G", 3, 26000, truck=1, time=500)
    j.put("T", 6, 9000, truck=1)
    rest = {
        "first_copy": [j.line(3, 12000, 1, 500), between],
        "last_copy": [between, j.line(3, 17000, 1, 500)],
        "neither": [between],
    }[p.repeated_seq]
    j.gives([echoed, *rest, "lost 0"])


@goal
def a_void_of_a_lost_ticket_is_handled(work: Work, p: Params) -> None:
    j = Journal(work, p)
    first, second, other = j.load(11), j.load(13), j.load(15, truck=1)
    j.put("V", 17, 7)
    j.put("V", 18, 3, truck=2)
    lines = {
        "ignored": [first, second, other],
        "listed": [first, second, other, "orphan-void 7", "orphan-void 3"],
        "takes_previous": [first, other],
    }[p.void_of_lost]
    j.gives([*lines, "lost 0"])


@goal
def a_ticket_without_a_tare_is_handled(work: Work, p: Params) -> None:
    j = Journal(work, p)
    j.put("T", 1, 8800)
    j.put("G", 2, 30000)
    later = j.load(3, tare=9100)
    j.put("G", 5, 25000, truck=1)
    net = {"pending": "pending", "stored_tare": "20900 est", "lightest_tare": "21200 est"}
    j.gives([j.line(2, net[p.lone_gross]), later, j.line(5, "pending", truck=1), "lost 0"])


@goal
def times_after_a_clock_restart_are_handled(work: Work, p: Params) -> None:
    j = Journal(work, p)
    j.load(1, time=7000)
    j.put("V", 3, 1)
    lines = []
    for seq, time in [(4, 30), (6, 90), (8, 7000), (10, 7300)]:
        shown = {"as_written": time, "clamped": 7000, "zeroed": 0}[p.clock_back]
        line = j.load(seq, time=time)
        lines.append(line.replace(f" {seq} {time} ", f" {seq} {shown} ") if time < 7000 else line)
    j.gives([*lines, "lost 0"])


@goal
def unwritten_flash_is_not_counted_as_lost(work: Work, p: Params) -> None:
    for tail, lost in [
        (b"\0" * 9 + b"\xff" * 50, {"ones": 9, "zeros": 59}),
        (b"\xff" * 33 + b"\0" * 8, {"ones": 41, "zeros": 33}),
    ]:
        j = Journal(work, p)
        line = j.load(1)
        j.data += tail
        j.gives([line, f"lost {lost.get(p.blank, 0)}"])


@goal
def a_disputed_tare_is_settled_before_pairing(work: Work, p: Params) -> None:
    j = Journal(work, p)
    j.put("T", 1, 9500)
    j.put("G", 2, 30000)
    j.put("T", 3, 8000)
    j.put("T", 3, 8400)
    j.put("G", 4, 20000)
    paired = {"first_copy": 8000, "last_copy": 8400, "neither": 0}[p.repeated_seq]
    j.put("T", 5, 9900, truck=1)
    tare = paired or 9500
    first, second = (
        "pending" if p.lone_gross == "pending" else f"{gross - tare} est"
        for gross in (30000, 20000)
    )
    j.gives([j.line(2, 30000 - paired if paired else first), j.line(4, second), "lost 0"])


@guard
def the_approved_commands_are_as_strict_as_before(work: Work, p: Params) -> None:
    j = Journal(work, p)
    line = j.load(1)
    j.put("G", 3, 20000)
    j.gives([line], "tickets")
    j.data[25] ^= 1
    j.gives([], "dump", exit_code=1)
