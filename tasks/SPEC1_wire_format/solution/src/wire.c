«% extends "workspace/src/wire.c" %»
«% block more %»
    while (value >= 0x80) {
«% endblock %»
«% block group %»
        if (shift == 28 && byte > 0x0F)
            return WIRE_BAD;
        *value |= (uint32_t)(byte & 0x7F) << shift;
«% endblock %»
«% block signed %»
wire_status put_signed(writer *out, int32_t value)
{
«% if signed == "sleb" %»
    for (; value < -64 || value > 63; value >>= 7)
        TRY(put_byte(out, (value & 0x7F) | 0x80));
    return put_byte(out, value & 0x7F);
«% else %»
    return put_unsigned(out, value < 0 ? 2u * -value «"-" if signed == "zigzag" else "+"» 1 : 2u * value);
«% endif %»
}

wire_status get_signed(reader *in, int32_t *value)
{
«% if signed == "sleb" %»
    int64_t sum = 0;
    for (int shift = 0; shift < 35; shift += 7) {
        uint8_t byte;
        TRY(get_byte(in, &byte));
        sum |= (int64_t)(byte & 0x7F) << shift;
        if (!(byte & 0x80)) {
            *value = (int32_t)(byte & 0x40 ? sum - ((int64_t)128 << shift) : sum);
            return WIRE_OK;
        }
    }
    return WIRE_BAD;
«% else %»
    uint32_t raw;
    TRY(get_unsigned(in, &raw));
    int32_t half = raw >> 1;
    *value = raw & 1 ? «"-half - 1" if signed == "zigzag" else "-half"» : half;
    return WIRE_OK;
«% endif %»
}
«% endblock %»
