# Reads the "# key: value" lines, and prints the SQL that starts a firing afresh.
# The rules of the files after this one see only reading lines.

function quoted(text) {
    gsub(/'/, "''", text)
    return "'" text "'"
}

function fail(problem) {
    printf "%s:%d: %s\n", FILENAME, FNR, problem > "/dev/stderr"
    failed = 1
    exit 1
}

function begin_firing() {
    if (header["firing"] !~ /^[0-9]+$/) fail("the header has no firing number")
    if (header["target"] !~ /^[0-9]+$/) fail("the header has no target")
    firing = header["firing"] + 0
    printf "DELETE FROM reading WHERE firing = %d;\n", firing
    printf "REPLACE INTO firing VALUES (%d, %s, %s, %d);\n", firing,
        quoted(header["kiln"]), quoted(header["member"]), header["target"]
    begun = 1
}

{ sub(/\r$/, "") }

/^#/ {
    colon = index($0, ":")
    if (colon) header[substr($0, 3, colon - 3)] = substr($0, colon + 2)
    next
}

NF == 0 { next }

$1 !~ /^[0-2][0-9]:[0-5][0-9]$/ { fail("not a reading: " $0) }

!begun { begin_firing() }

END { if (failed) exit 1 }
