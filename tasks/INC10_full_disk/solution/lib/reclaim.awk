# Turns an inventory into the steps of bin/reclaim.

function folder_of(path) {
    sub(/\/[^\/]*$/, "", path)
    return path
}

function group_of(path,    product) {
«% if spared == "newest_of_product" %»
    product = substr(path, length(folder_of(path)) + 2)
    sub(/_.*/, "", product)
«% endif %»
    return area[path] "/" product
}

function is_enough() {
    return «{"below_alarm": "100 * use < alarm * capacity", "ten_points": "100 * use <= (alarm - 10) * capacity", "three_scans": "100 * (use + 3 * scan) < alarm * capacity"}[target]»
}

function may_go(path) {
    if (class[area[path]] != "expendable"«' && class[area[path]] != stage' if shortfall == "outbox" else ""») return 0
    if («"systime() - changed[path] < " ~ young_minutes * 60 if spared == "young" else "changed[path] == newest[group_of(path)]"») return 0
    return «{"skipped": "!(path in open)", "logs_emptied": "!(path in open) || path ~ /[.]log$/", "whole_folder": "!(folder_of(path) in busy)"}[in_use]»
}

function is_candidate(path,    other) {
«% if links == "skipped" %»
    if (length(names[inode[path]]) > 1) return 0
«% elif links == "if_all_expendable" %»
    for (other in names[inode[path]]) if (!may_go(other)) return 0
«% endif %»
    return class[area[path]] == stage && may_go(path)
}

function take_all(    path, keys, n, other) {
    for (path in inode) {
        if (!is_candidate(path)) continue
        keys[sprintf(«{"oldest": '"%024.9f %s", changed[path]', "largest": '"%016d %s", 1e15 - size[path]', "by_area": '"%04d %024.9f %s", place[area[path]], changed[path]'}[order]», path)] = path
    }
    PROCINFO["sorted_in"] = "@ind_str_asc"
    for (n in keys) {
        if (is_enough()) break
        path = keys[n]
        if (taken[inode[path]]++) continue
        for (other in names[inode[path]]) steps = steps ((other in open) ? "empty" : "remove") "\t" other "\n"
        use -= size[path]
        freed += size[path]
    }
}

BEGIN {
    while ((getline < "areas.conf") > 0) {
        class[$1] = $2
        place[$1] = ++lines
    }
    while ((getline < "open.list") > 0) {
        open[$0]
        busy[folder_of($0)]
    }
    FS = "\t"
}

{
    if (!($1 in names)) use += $3
    names[$1][$5]
    inode[$5] = $1
    size[$5] = $3
    changed[$5] = $4 + 0
    area[$5] = substr($5, 1, index($5, "/") - 1)
    if ($4 + 0 > newest[group_of($5)]) newest[group_of($5)] = $4 + 0
}

END {
    if (100 * use >= alarm * capacity) {
        stage = "expendable"
        take_all()
«% if shortfall == "outbox" %»
        stage = "outbound"
        take_all()
«% endif %»
        if (!is_enough()) {
            print "short"
«% if shortfall == "nothing" %»
            steps = freed = ""
«% endif %»
        }
    }
    printf "%sfreed\t%d\n", steps, freed
}
