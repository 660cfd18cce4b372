#ifndef WBJ_H
#define WBJ_H

#include <stddef.h>
#include <stdint.h>

enum { MARKER = 0x«"%02X"|format(marker)», END_BYTE = 0x0A, RECORD_BYTES = 20, SECTOR_BYTES = «sector» };
enum { MAX_RECORDS = 4096, MAX_IMAGE_BYTES = 1 << 17 };

struct record {
    char kind;
    uint32_t seq, time, value;
    uint16_t truck;
    uint8_t silo;
};

struct ticket {
    uint32_t seq, time, gross, tare;
    uint16_t truck;
    int has_tare, cancelled;
};

struct book {
    struct ticket tickets[MAX_RECORDS];
    size_t count;
};

/* Reads RECORD_BYTES bytes. Returns NULL, or what is wrong with them. */
const char *record_decode(const uint8_t *bytes, struct record *out);

/* Returns 0 if the record refers to a ticket that the book does not have. */
int book_enter(struct book *book, const struct record *record);
void book_print(const struct book *book);

#endif
