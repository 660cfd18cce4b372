format_version: 1
label: model-labelled
seed: 2
rules:
  rounding: floor
  dead_sensor: sentinel
  rogue_wave: clamp_and_flag
  compass: full_byte
  repeats: last
executable: []
patch:
  firmware/frame.c: |
    /* No floating point and no heap: the buoy's processor has neither. */
    #include "frame.h"

    static uint8_t crc8(const uint8_t *from, const uint8_t *to)
    {
        uint8_t crc = 0xFF;
        while (from < to) {
            crc ^= *from++;
            for (int bit = 0; bit < 8; bit++)
                crc = crc & 0x80 ? (uint8_t)(crc << 1) ^ 0x1D : (uint8_t)(crc << 1);
        }
        return crc;
    }

    static uint8_t *put16(uint8_t *at, uint16_t value)
    {
        *at++ = value >> 8;
        *at++ = value & 0xFF;
        return at;
    }

    static uint8_t *begin(uint8_t *at, uint8_t version, const struct sample *s)
    {
        *at++ = FRAME_SYNC;
        *at++ = version;
        at = put16(at, s->buoy);
        *at++ = s->sequence;
        return at;
    }

    static int seal(uint8_t *out, uint8_t *at)
    {
        *at = crc8(out + 1, at);
        return (int)(at - out) + 1;
    }

    int frame_encode_v1(const struct sample *s, uint8_t *out)
    {
        if (!s->temp_ok)
            return -1;
        uint32_t decimetres = s->height_mm / 100;
        uint8_t *at = begin(out, 1, s);
        at = put16(at, (uint16_t)(s->temp_mc / 100));
        *at++ = decimetres > 255 ? 255 : decimetres;
        return seal(out, at);
    }

    int frame_encode_v2(const struct sample *s, uint8_t *out)
    {
        uint32_t centimetres = s->height_mm / 10;
        int32_t hundredths = s->temp_mc / 10 - (s->temp_mc % 10 < 0);
        uint8_t *at = begin(out, 2, s);
        *at++ = centimetres > 1800 ? 0x80 : 0;
        at = put16(at, s->temp_ok ? (uint16_t)hundredths : 0x7FFF);
        at = put16(at, centimetres > 1800 ? 1800 : centimetres);
        *at++ = (uint8_t)(((uint32_t)s->bearing_deg * 256 + 180) / 360);
        return seal(out, at);
    }
  shore/frames.py: |
    import struct
    from dataclasses import dataclass

    SYNC = 0xD3


    class BadFrame(Exception):
        """No sound frame starts here."""


    @dataclass(frozen=True)
    class Reading:
        version: int
        buoy: int
        sequence: int
        temp_c: float | None
        height_m: float
        bearing_deg: float | None = None
        clipped: bool = False


    def crc8(data):
        crc = 0xFF
        for byte in data:
            crc ^= byte
            for _ in range(8):
                crc = ((crc << 1) ^ 0x1D if crc & 0x80 else crc << 1) & 0xFF
        return crc


    def _fields(layout, data, start):
        """The fields between the version and the CRC, and where the frame ends."""
        end = start + 2 + struct.calcsize(layout)
        if end >= len(data) or crc8(data[start + 1 : end]) != data[end]:
            raise BadFrame
        return struct.unpack_from(layout, data, start + 2), end + 1


    def _decode_v1(data, start):
        (buoy, sequence, temp, height), end = _fields(">HBhB", data, start)
        return Reading(1, buoy, sequence, temp / 10, height / 10), end


    def _decode_v2(data, start):
        (buoy, sequence, flags, temp, height, step), end = _fields(">HBBhHB", data, start)
        temp_c = None if temp == 0x7FFF else temp / 100
        return Reading(2, buoy, sequence, temp_c, height / 100, step * 360 / 256, bool(flags & 0x80)), end


    _DECODERS = {1: _decode_v1, 2: _decode_v2}


    def decode_at(data, start):
        """The reading whose frame starts at `start`, and where that frame ends."""
        if len(data) - start < 2 or data[start] != SYNC or data[start + 1] not in _DECODERS:
            raise BadFrame
        return _DECODERS[data[start + 1]](data, start)
  shore/receiver.py: |
    from shore.frames import BadFrame, decode_at


    def _scan(data):
        at = 0
        while at < len(data):
            try:
                reading, at = decode_at(data, at)
            except BadFrame:
                at += 1
            else:
                yield reading


    def receive(data):
        """The readings in a capture, which is the bytes that the radio heard in one pass."""
        readings = list(_scan(data))
        last = {(r.buoy, r.sequence): n for n, r in enumerate(readings) if r.version == 2}
        return [r for n, r in enumerate(readings) if r.version == 1 or last[r.buoy, r.sequence] == n]
