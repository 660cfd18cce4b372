«% extends "workspace/src/main.c" %»
«% block salvage %»
static const uint8_t *raw[MAX_RECORDS];

static size_t scan(size_t size) {
    size_t count = 0, at = 0;
    while (at + RECORD_BYTES <= size && count < MAX_RECORDS) {
        if (image[at + RECORD_BYTES - 1] == END_BYTE && !record_decode(image + at, &records[count])) {
            raw[count++] = image + at;
            at += RECORD_BYTES;
            continue;
        }
«% if after_damage == "stop" %»
        break;
«% elif after_damage == "next_marker" %»
        at++;
«% else %»
        int after_sound = count ? raw[count - 1] + RECORD_BYTES == image + at : at == 0;
        at = after_sound ? (at / SECTOR_BYTES + 1) * SECTOR_BYTES : at + 1;
«% endif %»
    }
    return count;
}

static int is_kept(size_t i, size_t count) {
    int earlier = 0, later = 0, differ = 0;
    for (size_t k = 0; k < count; k++) {
        if (records[k].seq != records[i].seq)
            continue;
        earlier |= k < i;
        later |= k > i;
        differ |= memcmp(raw[k], raw[i], RECORD_BYTES) != 0;
    }
    return «{"first_copy": "!earlier", "last_copy": "differ ? !later : !earlier", "neither": "!differ && !earlier"}[repeated_seq]»;
}

static void print_net(const struct ticket *t, const struct record *kept, size_t count) {
    if (t->has_tare) {
        printf("%ld\n", (long)t->gross - t->tare);
        return;
    }
«% if lone_gross != "pending" %»
    const struct record *tare = NULL;
    for (const struct record *r = kept; r < kept + count; r++) {
        if (r->kind == 'T' && r->truck == t->truck«" && (!tare || r->value < tare->value)" if lone_gross == "lightest_tare" else ""»)
            tare = r;
    }
    if (tare) {
        printf("%ld est\n", (long)t->gross - tare->value);
        return;
    }
«% else %»
    (void)kept, (void)count;
«% endif %»
    puts("pending");
}

static int salvage(size_t size) {
    static struct record kept[MAX_RECORDS];
«% if void_of_lost == "listed" %»
    static uint32_t orphans[MAX_RECORDS];
    size_t orphan_count = 0;
«% endif %»
    while (size && «{"ones": "image[size - 1] == 0xFF", "zeros": "image[size - 1] == 0", "ones_or_zeros": "(image[size - 1] == 0xFF || image[size - 1] == 0)"}[blank]»)
        size--;
    size_t taken = scan(size), count = 0;
    for (size_t i = 0; i < taken; i++) {
        if (is_kept(i, taken))
            kept[count++] = records[i];
    }
    for (const struct record *r = kept; r < kept + count; r++) {
        if (book_enter(&book, r) || r->kind != 'V')
            continue;
«% if void_of_lost == "listed" %»
        orphans[orphan_count++] = r->value;
«% elif void_of_lost == "takes_previous" %»
        for (size_t i = book.count; i--;) {
            if (book.tickets[i].truck == r->truck) {
                book.tickets[i].cancelled = 1;
                break;
            }
        }
«% endif %»
    }
    uint32_t latest = 0;
    for (const struct ticket *t = book.tickets; t < book.tickets + book.count; t++) {
        latest = t->time > latest ? t->time : latest;
        if (t->cancelled)
            continue;
        printf("ticket %u %u %u ", t->seq, «{"as_written": "t->time", "clamped": "latest", "zeroed": "t->time < latest ? 0 : t->time"}[clock_back]», t->truck);
        print_net(t, kept, count);
    }
«% if void_of_lost == "listed" %»
    for (size_t i = 0; i < orphan_count; i++)
        printf("orphan-void %u\n", orphans[i]);
«% endif %»
    printf("lost %zu\n", size - taken * RECORD_BYTES);
    return 0;
}

«% endblock %»
«% block commands %»
    {"salvage", salvage},
«% endblock %»
