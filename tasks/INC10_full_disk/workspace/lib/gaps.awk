# Reads the sorted names of volume scans, such as vol_20250101T0005.h5.
BEGIN { EVERY = 300 }

function show(seconds) {
    return strftime("%Y-%m-%d %H:%M", seconds, 1)
}

match($0, /^vol_(....)(..)(..)T(..)(..)\./, part) {
    at = mktime(part[1] " " part[2] " " part[3] " " part[4] " " part[5] " 0", 1)
    if (scans && at - before > EVERY) {
        lost = int((at - before) / EVERY) - 1
        missing += lost
        print show(before + EVERY), "to", show(at - EVERY) ":", lost, "missing"
    }
    before = at
    scans++
}

END {
    if (scans) printf "availability %.1f%%\n", 100 * scans / (scans + missing)
    else print "no scans"
}
