«% extends "workspace/src/report.c" %»
«% block report %»
enum { HIVE = 1, TARE, BATTERY, WEIGHTS };

static int32_t base_of(const report *r, size_t i)
{
    return «{"previous": "i ? r->weights[i - 1] : 0", "first": "i ? r->weights[0] : 0", "tare": "(void)i, (int32_t)r->tare"}[base]»;
}

wire_status report_encode(const report *r, writer *out)
{
    const uint32_t numbers[] = {0, r->hive, r->tare, r->battery_mv};
    for (int tag = HIVE; tag <= WEIGHTS; tag++) {
        uint8_t bytes[5 * MAX_WEIGHTS];
        writer body = {bytes, sizeof bytes, 0};
        if (tag == WEIGHTS) {
            for (size_t i = 0; i < r->count; i++)
                TRY(put_signed(&body, r->weights[i] - base_of(r, i)));
        } else if (tag == HIVE || numbers[tag]) {
            TRY(put_unsigned(&body, numbers[tag]));
        }
        if (!body.length)
            continue;
        TRY(put_byte(out, tag));
        TRY(put_unsigned(out, body.length));
        for (size_t i = 0; i < body.length; i++)
            TRY(put_byte(out, bytes[i]));
    }
    return WIRE_OK;
}

wire_status report_decode(const uint8_t *data, size_t length, report *r)
{
    *r = (report){0};
    uint32_t *numbers[] = {NULL, &r->hive, &r->tare, &r->battery_mv}, size;
    uint8_t tag, seen[WEIGHTS + 1] = {0};
    for (reader in = {data, length, 0}; get_byte(&in, &tag) == WIRE_OK;) {
        int known = tag >= HIVE && tag <= WEIGHTS;
«% if unknown == "stop" %»
        if (!known)
            break;
«% elif unknown == "critical" %»
        if (tag >= 0x80)
            return WIRE_BAD;
«% endif %»
        TRY(get_unsigned(&in, &size));
        if (size > length - in.at)
            return WIRE_BAD;
        reader body = {data + in.at, size, 0};
        in.at += size;
        if (!known)
            continue;
«% if repeated != "last" %»
        if (seen[tag])
            «"continue" if repeated == "first" else "return WIRE_BAD"»;
«% endif %»
        seen[tag] = 1;
        if (tag == WEIGHTS) {
            for (r->count = 0; body.at < size && r->count < MAX_WEIGHTS; r->count++)
                TRY(get_signed(&body, &r->weights[r->count]));
        } else {
            TRY(get_unsigned(&body, numbers[tag]));
        }
        if (body.at < size)
            return WIRE_BAD;
    }
    for (size_t i = 0; i < r->count; i++)
        r->weights[i] += base_of(r, i);
    return seen[HIVE] ? WIRE_OK : WIRE_BAD;
}
«% endblock %»
