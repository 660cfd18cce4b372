# Reads the rules file into rule_name[1..rule_count] and its sister arrays.

function refuse(why) {
    print "alerts: " rules_file ": " why > "/dev/stderr"
    exit 2
}

function load_rules(    line, field, taken) {
    while ((getline line < rules_file) > 0) {
        if (line ~ /^#/ || line == "") continue
        if (split(line, field, "\t") != 5) refuse("five fields are needed in: " line)
        if (field[1] in taken) refuse(field[1] " is defined twice")
        if (field[3] != "above" && field[3] != "below") refuse("no such side: " field[3])
        if (!is_number(field[4]) || !is_number(field[5])) refuse("not a number in: " line)
        taken[field[1]]
        rule_name[++rule_count] = field[1]
        rule_metric[rule_count] = field[2]
        rule_side[rule_count] = field[3]
        rule_limit[rule_count] = field[4]
        rule_for[rule_count] = field[5] + 0
    }
}

BEGIN { load_rules() }
