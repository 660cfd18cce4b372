«% extends "workspace/src/pricing.js" %»
«% block price %»
  return «{"minute": "Math.ceil(minutes)", "blocks": "Math.ceil(minutes / %d) * %d" % (block, block), "minimum": "Math.max(Math.ceil(minutes), %d)" % block}[billing]» * rate;
«% endblock %»
