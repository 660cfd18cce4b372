# Reads the catalogue into ids[1..count] and arrays by id. Programs loaded after this one work in END.

function refuse(why) {
    print "catalogue: " why > "/dev/stderr"
    refused = 1
    exit 65
}

function check_parents(    n, id, above) {
    for (n = 1; n <= count; n++) {
        id = ids[n]
        if (kind[id] == "full") continue
        above = parent[id]
        if (!(above in source)) refuse(id " rests on " above ", which is gone")
        if (source[above] != source[id]) refuse(id " rests on another source")
        if (taken[above] >= taken[id]) refuse(id " is not later than its parent")
    }
}

BEGIN { FS = "\t" }

/^#/ || NF == 0 { next }

{
    if (NF != 7) refuse("line " FNR " must have seven fields")
    if ($1 in source) refuse($1 " is listed twice")
    if (!is_time($3)) refuse($1 " has a malformed time")
    if ($4 !~ /^(full|incr)$/) refuse($1 " is of an unknown kind")
    if ($6 !~ /^(verified|unverified|failed)$/) refuse($1 " is in an unknown state")
    ids[++count] = $1
    source[$1] = $2
    taken[$1] = $3
    kind[$1] = $4
    parent[$1] = $5
    state[$1] = $6
    megabytes[$1] = $7
}

END {
    if (refused) exit 65
    check_parents()
}
