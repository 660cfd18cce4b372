«% extends "workspace/firmware/frame.c" %»
«% block v2 %»
«% set steps = {"two_degrees": 180, "full_byte": 256, "sixteen_points": 16}[compass] %»
    uint8_t flags = «"0" if dead_sensor == "sentinel" else "s->temp_ok ? 0 : 0x01"»;
    uint32_t height = s->height_mm / 10;
    if (height > «most_cm») {
        «"return -1" if rogue_wave == "refuse" else "height = " ~ most_cm»;
«% if rogue_wave == "clamp_and_flag" %»
        flags |= 0x80;
«% endif %»
    }
    uint8_t *at = begin(out, 2, s);
    *at++ = flags;
    if (s->temp_ok)
        at = put16(at, (uint16_t)(«{
          "nearest": "(s->temp_mc + (s->temp_mc < 0 ? -5 : 5))",
          "toward_zero": "s->temp_mc",
          "floor": "(s->temp_mc - (s->temp_mc < 0 ? 9 : 0))"}[rounding]» / 10));
«% if dead_sensor != "omitted" %»
    else
        at = put16(at, «"0x7FFF" if dead_sensor == "sentinel" else "0"»);
«% endif %»
    at = put16(at, height);
    *at++ = ((uint32_t)s->bearing_deg * «steps» + 180) / 360 % «steps»;
    return seal(out, at);
«% endblock %»
