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

«% block salvage %»
«% endblock %»
static const struct {
    const char *name;
    int (*run)(size_t size);
} COMMANDS[] = {
    {"dump", dump},
    {"tickets", tickets},
«% block commands %»
«% endblock %»
};

int main(int argc, char **argv) {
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
