«% extends "workspace/src/frame.js" %»
«% block int16 %»
    return this.take(2).readInt16BE();
«% endblock %»
