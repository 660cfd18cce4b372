«% extends "workspace/src/project.js" %»
«% block walk %»
    walk(byId.get(id), byId, new Set(trail));
«% endblock %»
