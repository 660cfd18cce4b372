«% for d in debts|sort(attribute="module") %»
«d.module»:
  maintainers: [«d.maintainers|join(", ")»]
  test_coverage_percent: «d.coverage»
  library_support_ends: «d.support_ends»
  roadmap: «"to be replaced in 2026" if d.sign == "being_replaced" else "keep"»
«% endfor %»
