«% block plan %»
END {
    for (n = 1; n <= count; n++) {
        id = ids[n]
        is_recent = day_number(today) - day_number(taken[id]) <= days
        print (is_recent ? "keep" : "expire"), id
    }
}
«% endblock %»
