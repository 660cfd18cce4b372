# Seconds since 1970 of text that starts with YYYY-MM-DDTHH:MM:SS, read as UTC.
function epoch(text) {
    text = substr(text, 1, 19)
    gsub(/[-T:]/, " ", text)
    return mktime(text, 1)
}

function time_of_day(seconds) {
    return strftime("%H:%M:%S", seconds, 1)
}
