«% for cert in certs %»
«cert.serial»:
  names: «cert.names|json»
  issuer: «cert.issuer»
  not_before: «cert.not_before»
  not_after: «cert.not_after»
  key: «cert.key»
  order: «cert.order»
«% endfor %»
