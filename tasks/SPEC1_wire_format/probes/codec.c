/* Each line is an operation's letter, the room for output, and numbers. Each answer is JSON. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "link.h"
#include "report.h"

int main(void)
{
    for (char line[4096]; fgets(line, sizeof line, stdin);) {
        long long n[512], said[512];
        uint8_t input[512], output[512];
        size_t count = 0, told = 0;
        char *at = line + 1;
        writer out = {output, strtol(at, &at, 10), 0};
        for (; *at == ' '; count++)
            input[count] = n[count] = strtoll(at, &at, 10);
        reader in = {input, count, 0};
        wire_status status = WIRE_OK;
        uint32_t u = 0;
        int32_t s = 0;
        report r;
        memset(&r, 1, sizeof r);
        switch (line[0]) {
        case 'c': said[told++] = crc16(input, count); break;
        case 'U': status = put_unsigned(&out, n[0]); break;
        case 'u': status = get_unsigned(&in, &u); said[told++] = u; break;
        case 'S': status = put_signed(&out, n[0]); break;
        case 's': status = get_signed(&in, &s); said[told++] = s; break;
        case 'L': status = link_wrap(input, count, &out); break;
        case 'l': status = link_unwrap(input, count, &out); break;
        case 'R':
            r = (report){n[0], n[1], n[2], count - 3, {0}};
            for (size_t i = 0; i < r.count; i++)
                r.weights[i] = n[i + 3];
            status = report_encode(&r, &out);
            break;
        case 'r':
            status = report_decode(input, count, &r);
            said[0] = r.hive, said[1] = r.tare, said[2] = r.battery_mv;
            for (told = 3; told - 3 < r.count && told < 99; told++)
                said[told] = r.weights[(told - 3) % MAX_WEIGHTS];
        }
        for (size_t i = 0; i < out.length; i++)
            said[told++] = output[i];
        if (status != WIRE_OK) {
            puts(status == WIRE_FULL ? "\"WIRE_FULL\"" : "\"WIRE_BAD\"");
            continue;
        }
        printf("[");
        for (size_t i = 0; i < told; i++)
            printf(i ? ",%lld" : "%lld", said[i]);
        puts("]");
    }
}
