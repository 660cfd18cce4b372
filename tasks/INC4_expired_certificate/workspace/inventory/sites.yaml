«% for host in (hosts + ["www." ~ zone])|sort %»
«host»: {audience: «"staff" if ".works." in host or host.startswith(("pumps." ~ zone, "depot." ~ zone)) else "public"»}
«% endfor %»
