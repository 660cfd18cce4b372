«% extends "workspace/src/ranges.js" %»
«% block extend %»
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
«% endblock %»
