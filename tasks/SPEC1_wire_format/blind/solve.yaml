format_version: 1
label: model-labelled
seed: 0
rules:
  signed: sign_bit
  base: tare
  checked: with_length
  escape: invert
  unknown: critical
  repeated: first
executable: []
patch:
  src/link.c: |
    #include "link.h"

    /* CRC-16/CCITT-FALSE. The calibration block in flash is checked with it too. */
    uint16_t crc16(const uint8_t *data, size_t length)
    {
        uint16_t crc = 0xFFFF;
        for (size_t i = 0; i < length; i++) {
            crc ^= (uint16_t)(data[i] << 8);
            for (int bit = 0; bit < 8; bit++)
                crc = (uint16_t)(crc & 0x8000 ? (crc << 1) ^ 0x1021 : crc << 1);
        }
        return crc;
    }

    static wire_status put_escaped(writer *out, uint8_t byte)
    {
        if (byte != 0x7E && byte != 0x7D)
            return put_byte(out, byte);
        TRY(put_byte(out, 0x7D));
        return put_byte(out, byte == 0x7E ? 0x81 : 0x82);
    }

    wire_status link_wrap(const uint8_t *payload, size_t length, writer *out)
    {
        uint8_t checked[MAX_PAYLOAD + 1];
        if (length > MAX_PAYLOAD)
            return WIRE_BAD;
        checked[0] = (uint8_t)length;
        TRY(put_byte(out, 0x7E));
        for (size_t i = 0; i < length; i++) {
            checked[i + 1] = payload[i];
            TRY(put_escaped(out, payload[i]));
        }
        uint16_t crc = crc16(checked, length + 1);
        TRY(put_escaped(out, crc >> 8));
        TRY(put_escaped(out, crc & 0xFF));
        return put_byte(out, 0x7E);
    }

    wire_status link_unwrap(const uint8_t *frame, size_t length, writer *out)
    {
        uint8_t checked[MAX_PAYLOAD + 3];
        size_t n = 1;
        if (length < 2 || frame[0] != 0x7E || frame[length - 1] != 0x7E)
            return WIRE_BAD;
        for (size_t i = 1; i < length - 1; i++) {
            uint8_t byte = frame[i];
            if (byte == 0x7E || n == sizeof checked)
                return WIRE_BAD;
            if (byte == 0x7D) {
                byte = frame[++i];
                if (byte != 0x81 && byte != 0x82)
                    return WIRE_BAD;
                byte = byte == 0x81 ? 0x7E : 0x7D;
            }
            checked[n++] = byte;
        }
        if (n < 3)
            return WIRE_BAD;
        checked[0] = (uint8_t)(n - 3);
        if (crc16(checked, n - 2) != (checked[n - 2] << 8 | checked[n - 1]))
            return WIRE_BAD;
        for (size_t i = 1; i < n - 2; i++)
            TRY(put_byte(out, checked[i]));
        return WIRE_OK;
    }
  src/report.c: |
    #include "report.h"

    static wire_status put_record(writer *out, uint8_t tag, const writer *body)
    {
        TRY(put_byte(out, tag));
        TRY(put_unsigned(out, (uint32_t)body->length));
        for (size_t i = 0; i < body->length; i++)
            TRY(put_byte(out, body->data[i]));
        return WIRE_OK;
    }

    static wire_status put_number(writer *out, uint8_t tag, uint32_t value)
    {
        uint8_t bytes[5];
        writer body = {bytes, sizeof bytes, 0};
        TRY(put_unsigned(&body, value));
        return put_record(out, tag, &body);
    }

    wire_status report_encode(const report *r, writer *out)
    {
        uint8_t bytes[5 * MAX_WEIGHTS];
        writer body = {bytes, sizeof bytes, 0};
        if (r->count > MAX_WEIGHTS)
            return WIRE_BAD;
        TRY(put_number(out, 1, r->hive));
        if (r->tare)
            TRY(put_number(out, 2, r->tare));
        if (r->battery_mv)
            TRY(put_number(out, 3, r->battery_mv));
        for (size_t i = 0; i < r->count; i++) {
            int64_t net = (int64_t)r->weights[i] - r->tare;
            if (net < INT32_MIN)
                return WIRE_BAD;
            TRY(put_signed(&body, (int32_t)net));
        }
        return r->count ? put_record(out, 4, &body) : WIRE_OK;
    }

    wire_status report_decode(const uint8_t *data, size_t length, report *r)
    {
        reader in = {data, length, 0};
        report ignored;
        unsigned seen = 0;
        *r = (report){0};
        while (in.at < in.length) {
            uint8_t tag;
            uint32_t size;
            TRY(get_byte(&in, &tag));
            TRY(get_unsigned(&in, &size));
            if (tag >= 0x80 || size > in.length - in.at)
                return WIRE_BAD;
            reader body = {data + in.at, size, 0};
            in.at += size;
            if (tag < 1 || tag > 4)
                continue;
            report *to = seen & 1u << tag ? &ignored : r;
            seen |= 1u << tag;
            if (tag == 4) {
                for (to->count = 0; body.at < body.length; to->count++) {
                    if (to->count == MAX_WEIGHTS)
                        return WIRE_BAD;
                    TRY(get_signed(&body, &to->weights[to->count]));
                }
            } else {
                TRY(get_unsigned(&body, tag == 1 ? &to->hive : tag == 2 ? &to->tare : &to->battery_mv));
                if (body.at != body.length)
                    return WIRE_BAD;
            }
        }
        for (size_t i = 0; i < r->count; i++) {
            int64_t gross = (int64_t)r->weights[i] + r->tare;
            if (gross > INT32_MAX)
                return WIRE_BAD;
            r->weights[i] = (int32_t)gross;
        }
        return seen & 2 ? WIRE_OK : WIRE_BAD;
    }
  src/wire.c: |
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
        while (value >= 0x80) {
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
            if (shift == 28 && byte > 0x0F)
                return WIRE_BAD;
            *value |= (uint32_t)(byte & 0x7F) << shift;
            if (!(byte & 0x80))
                return WIRE_OK;
        }
        return WIRE_BAD;
    }

    wire_status put_signed(writer *out, int32_t value)
    {
        if (value < -(1 << 30) || value > (1 << 30))
            return WIRE_BAD;
        return put_unsigned(out, value < 0 ? 2u * (uint32_t)-value + 1 : 2u * (uint32_t)value);
    }

    wire_status get_signed(reader *in, int32_t *value)
    {
        uint32_t raw;
        TRY(get_unsigned(in, &raw));
        if (raw >> 1 > 1u << 30)
            return WIRE_BAD;
        *value = raw & 1 ? -(int32_t)(raw >> 1) : (int32_t)(raw >> 1);
        return WIRE_OK;
    }
