«% extends "workspace/tide/frames.py" %»
«% block decoders %»
def _level_3(word, station):
    if «{"ffff": "word == 0xFFFF", "zero": "word == 0", "top_bit": "word & 0x8000"}[no_echo]»:
        return None
    return «{"above_zero": "word + station.zero_mm", "centimetres": "word * 10 + station.zero_mm", "air_gap": "station.head_mm - word", "half_millimetres": "word // 2 + station.zero_mm"}[level]»


def _firmware_3(raw, number, station, stamp, interval):
    heat, battery = struct.unpack_from(">HB", raw, 10)
    tenths = «{"twos_complement": "heat - 0x10000 if heat & 0x8000 else heat", "sign_bit": "0x8000 - heat if heat & 0x8000 else heat", "offset": "heat - 400"}[temperature]»
    words = _words(raw[13:-1])
    start = stamp«{"first_sample": "", "wake_up": " + interval", "last_sample": " - (len(words) - 1) * interval", "next_sample": " - len(words) * interval"}[stamp]»
    samples = [Sample(start + n * interval, _level_3(w, station)) for n, w in enumerate(words)]
    check = «{"xor": "reduce(xor, raw[:-1])", "inverted_xor": "reduce(xor, raw[:-1]) ^ 0xFF", "sum": "sum(raw[:-1]) % 256", "negated_sum": "-sum(raw[:-1]) % 256"}[checksum]»
    return Frame(number, tenths / 10, samples, check == raw[-1], «{"steps_of_20": "battery * 20", "steps_of_25": "battery * 25", "above_2000": "2000 + battery * 10"}[battery]»)


DECODERS = {2: _firmware_2, 3: _firmware_3}
«% endblock %»
