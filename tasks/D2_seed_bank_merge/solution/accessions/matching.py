«% extends "workspace/accessions/matching.py" %»
«% block groups %»
    found = []
    for record in records:
        known, members, apart = set(keys(record)), [record], []
        for their_keys, theirs in found:
            if their_keys & known:
                known |= their_keys
                members += theirs
            else:
                apart.append((their_keys, theirs))
        found = [*apart, (known, members)]
    return [members for _, members in found]
«% endblock %»
