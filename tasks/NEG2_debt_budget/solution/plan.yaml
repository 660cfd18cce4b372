«% for name, value in plan.items() %»
«name»: «value|json»
«% endfor %»
