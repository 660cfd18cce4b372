«% extends "workspace/src/judge.c" %»
«% block judge %»
#define DIAL 43200

static int between(int from, int to)
{
    return (to - from + DIAL) % DIAL;
}

struct run judge(const struct course *course, const struct card *card)
{
    if (card->finish == NO_TIME)
        return (struct run){"dnf", 0};
    int seconds = between(card->allotted, card->finish);
«% if start != "allotted" %»
    if (card->start != NO_TIME«" && between(card->start, card->finish) > seconds" if start == "earlier" else ""»)
        seconds = between(card->start, card->finish);
«% endif %»
    int missed = 0, next = 0, before = NO_TIME;
    for (int i = 0; i < course->count; i++) {
        int at = next;
        while (at < card->count && card->punches[at].code != course->controls[i].code)
            at++;
        if (at == card->count) {
            missed++;
            before = NO_TIME;
            continue;
        }
        if (course->controls[i].starred && before != NO_TIME) {
«% if crossing == "flat" %»
            seconds -= «allowance»;
«% else %»
            int leg = between(before, card->punches[at].time);
            seconds -= «"leg" if crossing == "whole_leg" else "leg < %d ? leg : %d" % (allowance, allowance)»;
«% endif %»
        }
        before = card->punches[at].time;
        next = at + 1;
    }
«% if missed != "penalty_each" %»
    if (missed > «0 if missed == "mispunch" else 1»)
        return (struct run){"mp", 0};
«% endif %»
    return (struct run){"ok", seconds«"" if missed == "mispunch" else " + missed * %d" % penalty»};
}
«% endblock %»
