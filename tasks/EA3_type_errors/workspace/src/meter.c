#include "stall.h"

#define IDLE_POLLS_TO_DETACH 12

uint32_t pulses_between(uint32_t before, uint32_t after)
{
«% block between %»
    return after - before;
«% endblock %»
}

uint32_t pulses_to_grams(uint32_t pulses, uint32_t mg_per_pulse)
{
«% block grams %»
    return pulses * mg_per_pulse / 1000;
«% endblock %»
}

void session_start(struct session *session, uint32_t meter_register, uint32_t mg_per_pulse)
{
    *session = (struct session){.last_register = meter_register, .mg_per_pulse = mg_per_pulse};
}

/* Returns false once the flow has stopped, and the cluster should come off. */
bool session_poll(struct session *session, uint32_t meter_register)
{
    uint32_t fresh = pulses_between(session->last_register, meter_register);

    session->last_register = meter_register;
    session->pulses += fresh;
    if (fresh > 0)
        session->idle_polls = 0;
    else if (session->idle_polls < IDLE_POLLS_TO_DETACH)
        session->idle_polls++;
    return session->idle_polls < IDLE_POLLS_TO_DETACH;
}

uint32_t session_grams(const struct session *session)
{
    return pulses_to_grams(session->pulses, session->mg_per_pulse);
}
