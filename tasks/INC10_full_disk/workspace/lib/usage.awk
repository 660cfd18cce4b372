# Sums an inventory. A file with several names counts once, in the first area that has it.
BEGIN { FS = "\t" }

!seen[$1]++ {
    split($5, part, "/")
    if (!(part[1] in bytes)) order[++count] = part[1]
    bytes[part[1]] += $3
    files[part[1]]++
    total += $3
}

END {
    for (n = 1; n <= count; n++)
        printf "%-14s %8d files %16d bytes\n", order[n], files[order[n]], bytes[order[n]]
    printf "use %d of %d (%d%%)\n", total, capacity, 100 * total / capacity
}
