format_version: 1
label: model-labelled
seed: 0
rules:
  start: earlier
  missed: one_forgiven
  crossing: flat
  ties: shared_dense
  reruns: first_valid
executable:
- bin/rank
patch:
  bin/rank: |
    #!/bin/sh
    # Runs on standard input, and the table on standard output.
    set -eu
    awk 'NF && (!($1 in s) || (s[$1] != "ok" && $2 == "ok")) { s[$1] = $2; t[$1] = $3 }
        END { for (b in s) print (s[b] == "ok" ? 0 : s[b] == "mp" ? 1 : 2), (s[b] == "ok" ? t[b] : 0), b, s[b] }' |
        sort -k1,1n -k2,2n -k3,3n |
        awk '$1 { print "-", $3, $4; next }
            { if (NR == 1 || $2 != last) place++; last = $2; printf "%d %s %d:%02d\n", place, $3, $2 / 60, $2 % 60 }'
  src/judge.c: |
    #include "race.h"

    static int between(int from, int to)
    {
        return ((to - from) % 43200 + 43200) % 43200;
    }

    struct run judge(const struct course *course, const struct card *card)
    {
        if (card->finish == NO_TIME)
            return (struct run){"dnf", 0};
        int start = card->start != NO_TIME && between(card->start, card->allotted) < 21600 ? card->start : card->allotted;
        int seconds = between(start, card->finish), next = 0, missed = 0, before = 0;
        for (int i = 0; i < course->count; i++) {
            int j = next;
            while (j < card->count && card->punches[j].code != course->controls[i].code)
                j++;
            int matched = j < card->count;
            if (matched)
                next = j + 1;
            else
                missed++;
            if (matched && before && course->controls[i].starred)
                seconds -= 90;
            before = matched;
        }
        return missed > 1 ? (struct run){"mp", 0} : (struct run){"ok", seconds + 300 * missed};
    }
