#include "race.h"

«% block judge %»
struct run judge(const struct course *course, const struct card *card)
{
    if (card->finish == NO_TIME)
        return (struct run){"dnf", 0};
    if (card->count != course->count)
        return (struct run){"mp", 0};
    for (int i = 0; i < course->count; i++)
        if (card->punches[i].code != course->controls[i].code)
            return (struct run){"mp", 0};
    return (struct run){"ok", card->finish - card->start};
}
«% endblock %»
