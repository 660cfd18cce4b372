format_version: 1
label: model-labelled
seed: 2
rules:
  level: half_millimetres
  stamp: last_sample
  temperature: sign_bit
  no_echo: ffff
  checksum: negated_sum
executable: []
patch:
  README.md: |
    # Tide importer, Flint Estuary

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

    The battery byte (steps of 20 mV) is at offset 12, and samples start at 13. Samples are in half
    millimetres, the stamp is that of the last sample, the temperature is sign and magnitude, and the
    whole frame adds up to 0 modulo 256.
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
        if len(raw) < 14:
            raise FrameError("wrong length")
        heat, battery = struct.unpack_from(">HB", raw, 10)
        tenths = -(heat & 0x7FFF) if heat & 0x8000 else heat
        words = _words(raw[13:-1])
        first = stamp - (len(words) - 1) * interval
        samples = [
            Sample(first + n * interval, None if word == 0xFFFF else word // 2 + station.zero_mm)
            for n, word in enumerate(words)
        ]
        return Frame(number, tenths / 10, samples, sum(raw) % 256 == 0, battery * 20)


    DECODERS = {2: _firmware_2, 3: _firmware_3}
  tide/stream.py: |
    """Cuts a modem download into frames."""

    SYNC = 0xA5


    def split(download):
        frames = []
        at = download.find(SYNC)
        while 0 <= at < len(download) - 1:
            end = at + max(download[at + 1], 1)
            if end > len(download):
                break
            frames.append(download[at:end])
            at = download.find(SYNC, end)
        return frames
