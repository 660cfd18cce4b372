#include <stdio.h>
#include <string.h>

#include "wbj.h"

static uint32_t number(const uint8_t *bytes, int length) {
    uint32_t value = 0;
    while (length--)
        value = value << 8 | *bytes++;
    return value;
}

static uint16_t fletcher16(const uint8_t *bytes, size_t length) {
    unsigned low = 0, high = 0;
    while (length--) {
        low = (low + *bytes++) % 255;
        high = (high + low) % 255;
    }
    return (uint16_t)(high << 8 | low);
}

const char *record_decode(const uint8_t *bytes, struct record *out) {
    if (bytes[0] != MARKER)
        return "no marker";
    if (!memchr("GTV", bytes[1], 3))
        return "unknown kind";
    if (number(bytes + 17, 2) != fletcher16(bytes, 17))
        return "bad checksum";
    out->kind = (char)bytes[1];
    out->seq = number(bytes + 2, 4);
    out->time = number(bytes + 6, 4);
    out->truck = (uint16_t)number(bytes + 10, 2);
    out->value = number(bytes + 12, 4);
    out->silo = bytes[16];
    return NULL;
}

int book_enter(struct book *book, const struct record *record) {
    if (record->kind == 'G') {
        book->tickets[book->count++] = (struct ticket){
            .seq = record->seq, .time = record->time, .gross = record->value, .truck = record->truck};
        return 1;
    }
    for (size_t i = book->count; i--;) {
        struct ticket *ticket = &book->tickets[i];
        if (record->kind == 'V' && ticket->seq == record->value) {
            ticket->cancelled = 1;
            return 1;
        }
        if (record->kind == 'T' && ticket->truck == record->truck) {
            /* Only the truck's latest ticket can be open. */
            if (ticket->has_tare || ticket->cancelled)
                return 0;
            ticket->tare = record->value;
            ticket->has_tare = 1;
            return 1;
        }
    }
    return 0;
}

void book_print(const struct book *book) {
    for (const struct ticket *t = book->tickets; t < book->tickets + book->count; t++) {
        if (t->has_tare && !t->cancelled)
            printf("ticket %u %u %u %ld\n", t->seq, t->time, t->truck, (long)t->gross - t->tare);
    }
}
