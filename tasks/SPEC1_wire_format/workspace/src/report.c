#include "report.h"

«% block report %»
wire_status report_encode(const report *r, writer *out)
{
    (void)r, (void)out;
    return WIRE_BAD; /* TODO */
}

wire_status report_decode(const uint8_t *data, size_t length, report *r)
{
    (void)data, (void)length, (void)r;
    return WIRE_BAD; /* TODO */
}
«% endblock %»
