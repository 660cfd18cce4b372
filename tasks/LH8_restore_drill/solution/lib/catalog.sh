«% extends "workspace/lib/catalog.sh" %»
«% block match %»
        if [[ $id == "$1" ]]; then
«% endblock %»
