«% for f in features %»
«f.name»:
  merged: «f.merged»
  partition: «f.partition»
  flash_kb: «f.flash_kb»
  translated_percent: «f.translated»
  votes: «f.votes»
«% if f.promised %»
  promised_to_retailer: true
«% endif %»
«% if f.need %»
  uses: {«needed»: «f.need»}
«% endif %»
«% endfor %»
