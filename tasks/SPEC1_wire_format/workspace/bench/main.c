#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "link.h"
#include "scale.h"

static const calibration BENCH_CELL = {.zero_counts = 8210, .counts_per_kg = 21400};
static uint8_t payload_bytes[MAX_PAYLOAD], frame_bytes[2 * MAX_PAYLOAD + 6];
static writer payload = {payload_bytes, sizeof payload_bytes, 0};
static writer frame = {frame_bytes, sizeof frame_bytes, 0};

static wire_status send_report(int count, char **words)
{
    report r = {.hive = strtoul(words[0], NULL, 10)};
    for (int i = 1; i < count; i++)
        scale_record(&r, &BENCH_CELL, atoi(words[i]));
    TRY(report_encode(&r, &payload));
    TRY(link_wrap(payload.data, payload.length, &frame));
    for (size_t i = 0; i < frame.length; i++)
        printf("%02x", frame.data[i]);
    puts("");
    return WIRE_OK;
}

static wire_status read_report(const char *hex)
{
    report r;
    for (unsigned byte; strlen(hex) >= 2 && sscanf(hex, "%2x", &byte) == 1; hex += 2)
        TRY(put_byte(&frame, byte));
    TRY(link_unwrap(frame.data, frame.length, &payload));
    TRY(report_decode(payload.data, payload.length, &r));
    printf("hive %u, tare %u g, battery %u mV\n", r.hive, r.tare, r.battery_mv);
    for (size_t i = 0; i < r.count; i++)
        printf("%d g\n", r.weights[i]);
    return WIRE_OK;
}

int main(int argc, char **argv)
{
    if (argc >= 3 && strcmp(argv[1], "send") == 0)
        return send_report(argc - 2, argv + 2);
    if (argc == 3 && strcmp(argv[1], "read") == 0)
        return read_report(argv[2]);
    fputs("usage: bench send HIVE COUNTS... | bench read HEX\n", stderr);
    return 64;
}
