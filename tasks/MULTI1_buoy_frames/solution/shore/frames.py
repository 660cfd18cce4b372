«% extends "workspace/shore/frames.py" %»
«% block decoders %»
def _decode_v1(data, start):
    (buoy, sequence, temp, height), end = _fields(">HBhB", data, start)
    return Reading(1, buoy, sequence, temp / 10, height / 10), end


def _decode_v2(data, start):
    layout = ">HBBhHB"
«% if dead_sensor == "omitted" %»
    if start + 5 < len(data) and data[start + 5] & 0x01:
        layout = ">HBB0sHB"
«% endif %»
    (buoy, sequence, flags, temp, height, step), end = _fields(layout, data, start)
    temp_c = None if «"temp == 0x7FFF" if dead_sensor == "sentinel" else "flags & 0x01"» else temp / 100
    bearing = step * 360 / «{"two_degrees": 180, "full_byte": 256, "sixteen_points": 16}[compass]»
    return Reading(2, buoy, sequence, temp_c, height / 100, bearing, bool(flags & 0x80)), end


_DECODERS = {1: _decode_v1, 2: _decode_v2}
«% endblock %»
