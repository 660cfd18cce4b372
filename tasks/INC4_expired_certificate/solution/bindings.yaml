«% macro bind(at, label, usable=true, chain="towpath-2") %»
«hosts[at]»: «"{cert: " ~ serial[label] ~ ", chain: [" ~ chain ~ "]}" if usable else "reissue"»
«%- endmacro %»
«bind(0, "only")»
«bind(1, prefer)»
«bind(2, "public", wildcards == "allowed")»
«bind(3, "works", wildcards != "banned")»
«bind(4, "short_leaf", margin == "none")»
«bind(5, "short_chain", margin != "whole_chain", "aqueduct-1")»
«bind(6, "same_key", tainted != "same_key")»
«bind(7, "same_order", tainted != "same_order")»
«bind(8, "crossed", true, {"shortest": "summit-1", "oldest_root": "summit-2, feeder-1", "longest_lived": "summit-2, feeder-2"}[path])»
www.«zone»: {cert: «serial.healthy», chain: [towpath-2]}
