#include "wire.h"

wire_status put_byte(writer *out, uint8_t byte)
{
    if (out->length == out->capacity)
        return WIRE_FULL;
    out->data[out->length++] = byte;
    return WIRE_OK;
}

wire_status get_byte(reader *in, uint8_t *byte)
{
    if (in->at == in->length)
        return WIRE_BAD;
    *byte = in->data[in->at++];
    return WIRE_OK;
}

wire_status put_unsigned(writer *out, uint32_t value)
{
«% block more %»
    while (value > 0x80) {
«% endblock %»
        TRY(put_byte(out, (value & 0x7F) | 0x80));
        value >>= 7;
    }
    return put_byte(out, value);
}

wire_status get_unsigned(reader *in, uint32_t *value)
{
    *value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        uint8_t byte;
        TRY(get_byte(in, &byte));
«% block group %»
        *value |= (uint32_t)(byte & 0x7F) << shift;
«% endblock %»
        if (!(byte & 0x80))
            return WIRE_OK;
    }
    return WIRE_BAD;
}

«% block signed %»
wire_status put_signed(writer *out, int32_t value)
{
    (void)out, (void)value;
    return WIRE_BAD; /* TODO */
}

wire_status get_signed(reader *in, int32_t *value)
{
    (void)in, (void)value;
    return WIRE_BAD; /* TODO */
}
«% endblock %»
