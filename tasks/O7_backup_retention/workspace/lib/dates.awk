# Days since 1970-01-01, which was a Thursday, of text that starts with YYYY-MM-DD.
function day_number(text,    part) {
    split(substr(text, 1, 10), part, "-")
    return int(mktime(part[1] " " part[2] " " part[3] " 12 0 0", 1) / 86400)
}

function is_time(text) {
    return text ~ /^[0-9]{4}-[01][0-9]-[0-3][0-9]T[0-2][0-9]:[0-5][0-9]$/
}
