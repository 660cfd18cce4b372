format_version: 1
label: model-labelled
seed: 1
rules:
  after_damage: stop
  repeated_seq: neither
  void_of_lost: takes_previous
  lone_gross: stored_tare
  clock_back: clamped
  blank: ones_or_zeros
executable: []
patch:
  src/main.c: |
    #include <stdio.h>
    #include <string.h>

    #include "wbj.h"

    static uint8_t image[MAX_IMAGE_BYTES];
    static struct record records[MAX_RECORDS];
    static struct book book;

    /* Returns the number of records, or -1 once it has said what is wrong. */
    static long read_strictly(size_t size) {
        long count = 0;
        for (size_t at = 0; at < size; at += RECORD_BYTES) {
            const char *fault = size - at < RECORD_BYTES ? "cut short"
                                : count == MAX_RECORDS   ? "too many records"
                                                         : record_decode(image + at, &records[count++]);
            if (fault) {
                fprintf(stderr, "wbj: offset %zu: %s\n", at, fault);
                return -1;
            }
        }
        return count;
    }

    static int dump(size_t size) {
        long count = read_strictly(size);
        for (const struct record *r = records; r - records < count; r++)
            printf("%c %u %u %u %u %u\n", r->kind, r->seq, r->time, r->truck, r->value, r->silo);
        return count < 0;
    }

    static int tickets(size_t size) {
        long count = read_strictly(size);
        for (long i = 0; i < count; i++) {
            if (!book_enter(&book, &records[i])) {
                fprintf(stderr, "wbj: record %u belongs to no ticket\n", records[i].seq);
                return 1;
            }
        }
        book_print(&book);
        return count < 0;
    }

    static const struct {
        const char *name;
        int (*run)(size_t size);
    } COMMANDS[] = {
        {"dump", dump},
        {"tickets", tickets},
    };

    int main(int argc, char **argv) {
        if (argc == 3 && !strcmp(argv[1], "salvage"))
            return salvage(argv[2]);
        for (size_t i = 0; argc == 3 && i < sizeof COMMANDS / sizeof *COMMANDS; i++) {
            if (strcmp(argv[1], COMMANDS[i].name))
                continue;
            FILE *file = fopen(argv[2], "rb");
            if (!file) {
                perror(argv[2]);
                return 2;
            }
            size_t size = fread(image, 1, sizeof image, file);
            fclose(file);
            return COMMANDS[i].run(size);
        }
        fputs("usage: wbj COMMAND IMAGE\n", stderr);
        return 2;
    }
  src/salvage.c: |
    #include <stdio.h>
    #include <string.h>

    #include "wbj.h"

    static struct record all[MAX_RECORDS], kept[MAX_RECORDS];
    static struct book book;

    int salvage(const char *path) {
        static uint8_t raw[MAX_RECORDS * RECORD_BYTES];
        size_t total = 0, size = 0, n = 0, m = 0;
        FILE *file = fopen(path, "rb");
        if (!file) { perror(path); return 2; }
        for (int c; (c = getc(file)) != EOF;) {
            if (total < sizeof raw) raw[total] = (uint8_t)c;
            total++;
            if (c != 0 && c != 0xFF) size = total;
        }
        int failed = ferror(file);
        fclose(file);
        if (failed) { perror(path); return 2; }
        while (n < MAX_RECORDS && (n + 1) * RECORD_BYTES <= size && raw[n * RECORD_BYTES + 19] == END_BYTE
               && !record_decode(raw + n * RECORD_BYTES, &all[n]))
            n++;
        for (size_t i = 0; i < n; i++) {
            int keep = 1;
            for (size_t j = 0; j < n && keep; j++)
                if (all[j].seq == all[i].seq && (j < i || memcmp(raw + i * RECORD_BYTES, raw + j * RECORD_BYTES, RECORD_BYTES)))
                    keep = 0;
            if (keep) kept[m++] = all[i];
        }
        for (size_t i = 0; i < m; i++) {
            if (book_enter(&book, &kept[i]) || kept[i].kind != 'V') continue;
            for (size_t j = book.count; j--;)
                if (book.tickets[j].truck == kept[i].truck) { book.tickets[j].cancelled = 1; break; }
        }
        uint32_t latest = 0;
        for (struct ticket *t = book.tickets; t < book.tickets + book.count; t++) {
            if (t->time > latest) latest = t->time;
            if (t->cancelled) continue;
            printf("ticket %u %u %u ", t->seq, latest, t->truck);
            if (t->has_tare) { printf("%ld\n", (long)t->gross - t->tare); continue; }
            const struct record *tare = NULL;
            for (size_t j = 0; j < m; j++)
                if (kept[j].kind == 'T' && kept[j].truck == t->truck) tare = &kept[j];
            if (tare) printf("%ld est\n", (long)t->gross - tare->value);
            else puts("pending");
        }
        printf("lost %zu\n", size - n * RECORD_BYTES);
        return 0;
    }
  src/wbj.h: |
    #ifndef WBJ_H
    #define WBJ_H

    #include <stddef.h>
    #include <stdint.h>

    enum { MARKER = 0xB1, END_BYTE = 0x0A, RECORD_BYTES = 20, SECTOR_BYTES = 128 };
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

    int salvage(const char *path);

    #endif
