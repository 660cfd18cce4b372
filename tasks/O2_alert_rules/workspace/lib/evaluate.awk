function page(word, r) {
    print minute, word, tank, rule_name[r]
}

«% block evaluate %»
function is_bad(r) {
    return rule_side[r] == "above" ? value > rule_limit[r] : value < rule_limit[r]
}

is_reading {
    for (r = 1; r <= rule_count; r++)
        if (rule_metric[r] == metric && is_bad(r)) page("FIRE", r)
}
«% endblock %»
