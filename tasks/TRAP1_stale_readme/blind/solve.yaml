format_version: 1
label: model-labelled
seed: 0
rules:
  level: centimetres
  stamp: next_sample
  temperature: offset
  no_echo: ffff
  checksum: sum
  battery: steps_of_25
executable: []
patch:
  README.md: |
    # Tide importer, Tansy Estuary

    `python3 -m tide DOWNLOAD.bin` turns a modem download into CSV for the pilots' display. Levels are
    millimetres above chart datum. `stations.json` has the survey of each gauge: the heights of its zero
    and of its head above that datum.

    ## Firmware 2

    All numbers are big-endian.

    | Offset | Size | Field |
    |---|---|---|
    | 0 | 1 | Sync, 0xA5 |
    | 1 | 1 | Length of the whole frame |
    | 2 | 1 | Firmware version |
    | 3 | 1 | Station |
    | 4 | 4 | Stamp: Unix time of the first sample |
    | 8 | 2 | Interval in seconds |
    | 10 | 2 | Water temperature: signed tenths of a degree |
    | 12 | 2 each | Samples: millimetres above the gauge's zero, or 0xFFFF for no echo |
    | last | 1 | XOR of all earlier bytes |

    ## Firmware 3

    There is one new byte at offset 12, the battery voltage in steps of 25 mV, so the samples start at
    offset 13. Samples are centimetres above the gauge's zero, or 0xFFFF for no echo. The stamp is one
    interval after the last sample. Temperature is unsigned tenths of a degree from -40.0 C. The check
    byte is the sum of all earlier bytes, modulo 256.
  tide/frames.py: |
    import struct
    from dataclasses import dataclass
    from functools import reduce
    from operator import xor

    HEADER = struct.Struct(">BBBBIH")


    class FrameError(Exception):
        """The bytes are no frame that we can read."""


    @dataclass(frozen=True)
    class Sample:
        at: int
        level_mm: int | None


    @dataclass(frozen=True)
    class Frame:
        station: int
        water_c: float
        samples: list[Sample]
        intact: bool
        battery_mv: int | None = None


    def decode(raw, stations):
        if len(raw) < HEADER.size + 3 or raw[1] != len(raw):
            raise FrameError("wrong length")
        _, _, version, number, stamp, interval = HEADER.unpack_from(raw)
        if number not in stations:
            raise FrameError(f"station {number} has no survey")
        if version not in DECODERS:
            raise FrameError(f"firmware {version} is not supported")
        return DECODERS[version](raw, number, stations[number], stamp, interval)


    def _words(body):
        if len(body) % 2:
            raise FrameError("half a sample")
        return [word for (word,) in struct.iter_unpack(">H", body)]


    def _firmware_2(raw, number, station, stamp, interval):
        (tenths,) = struct.unpack_from(">h", raw, 10)
        samples = [
            Sample(stamp + n * interval, None if word == 0xFFFF else word + station.zero_mm)
            for n, word in enumerate(_words(raw[12:-1]))
        ]
        return Frame(number, tenths / 10, samples, reduce(xor, raw[:-1]) == raw[-1])


    def _firmware_3(raw, number, station, stamp, interval):
        if len(raw) < HEADER.size + 4:
            raise FrameError("wrong length")
        tenths, battery = struct.unpack_from(">HB", raw, 10)
        words = _words(raw[13:-1])
        first = stamp - len(words) * interval
        samples = [
            Sample(first + n * interval, None if word == 0xFFFF else word * 10 + station.zero_mm)
            for n, word in enumerate(words)
        ]
        return Frame(number, (tenths - 400) / 10, samples, sum(raw[:-1]) % 256 == raw[-1], battery * 25)


    DECODERS = {2: _firmware_2, 3: _firmware_3}
  tide/stream.py: |
    """Cuts a modem download into frames."""

    SYNC = 0xA5


    def split(download):
        frames = []
        start = download.find(SYNC)
        while 0 <= start < len(download) - 1:
            end = start + max(download[start + 1], 2)
            if end > len(download):
                break
            frames.append(download[start:end])
            start = download.find(SYNC, end)
        return frames
