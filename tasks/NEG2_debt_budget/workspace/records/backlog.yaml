«% for d in debts %»
- id: «d.id»
  title: «d.title»
  module: «d.module»
  opened: «d.opened»
  estimates:
«% for days in d.estimates %»
    «team[loop.index0].name»: «days»
«% endfor %»
«% endfor %»
