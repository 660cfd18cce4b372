«% extends "workspace/src/link.c" %»
«% block link %»
enum { FLAG = 0x7E, ESCAPE = 0x7D, «{"xor": "FOR_FLAG = 0x5E, FOR_ESCAPE = 0x5D", "index": "FOR_FLAG = 1, FOR_ESCAPE = 2", "invert": "FOR_FLAG = 0x81, FOR_ESCAPE = 0x82"}[escape]» };

static uint16_t check_of(const uint8_t *payload, size_t length)
{
    uint8_t bytes[MAX_PAYLOAD + 1];
    writer covered = {bytes, sizeof bytes, 0};
«% if checked == "with_length" %»
    put_byte(&covered, length);
«% endif %»
    for (size_t i = 0; i < length; i++)
        put_byte(&covered, payload[i]);
«% if checked == "with_network" %»
    put_byte(&covered, NETWORK_ID);
«% endif %»
    return crc16(bytes, covered.length);
}

static wire_status put_escaped(writer *out, uint8_t byte)
{
    if (byte != FLAG && byte != ESCAPE)
        return put_byte(out, byte);
    TRY(put_byte(out, ESCAPE));
    return put_byte(out, byte == FLAG ? FOR_FLAG : FOR_ESCAPE);
}

wire_status link_wrap(const uint8_t *payload, size_t length, writer *out)
{
    uint16_t check = check_of(payload, length);
    TRY(put_byte(out, FLAG));
    for (size_t i = 0; i < length; i++)
        TRY(put_escaped(out, payload[i]));
    TRY(put_escaped(out, check >> 8));
    TRY(put_escaped(out, check & 0xFF));
    return put_byte(out, FLAG);
}

wire_status link_unwrap(const uint8_t *frame, size_t length, writer *out)
{
    if (length < 2 || frame[0] != FLAG || frame[length - 1] != FLAG)
        return WIRE_BAD;
    uint8_t content[MAX_PAYLOAD + 2], byte;
    size_t n = 0;
    for (reader in = {frame, length - 1, 1}; get_byte(&in, &byte) == WIRE_OK;) {
        if (byte == FLAG || n == sizeof content)
            return WIRE_BAD;
        if (byte == ESCAPE) {
            TRY(get_byte(&in, &byte));
            if (byte != FOR_FLAG && byte != FOR_ESCAPE)
                return WIRE_BAD;
            byte = byte == FOR_FLAG ? FLAG : ESCAPE;
        }
        content[n++] = byte;
    }
    if (n < 2 || check_of(content, n - 2) != (content[n - 2] << 8 | content[n - 1]))
        return WIRE_BAD;
    for (size_t i = 0; i < n - 2; i++)
        TRY(put_byte(out, content[i]));
    return WIRE_OK;
}
«% endblock %»
