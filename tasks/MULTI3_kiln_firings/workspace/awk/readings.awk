# Prints the SQL for the reading lines: a time of day, and then degrees Celsius.

function minute_of_day(clock) {
    return substr(clock, 1, 2) * 60 + substr(clock, 4, 2)
}

«% block readings %»
{
    if (!lines++) start = minute_of_day($1)
    printf "INSERT INTO reading VALUES (%d, %d, %d);\n", firing, minute_of_day($1) - start, $2
}
«% endblock %»
