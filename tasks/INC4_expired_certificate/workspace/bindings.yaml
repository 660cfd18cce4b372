«% for host in hosts|sort %»
«host»: {cert: «serial.only if host == hosts[0] else serial.lapsed», chain: [towpath-1]}
«% endfor %»
www.«zone»: {cert: «serial.healthy», chain: [towpath-2]}
