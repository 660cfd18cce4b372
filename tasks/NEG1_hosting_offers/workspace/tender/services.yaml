«% for s in services %»
«s.name»:
  present_host: «s.now»
  tb_per_month: «s.tb»
  users: {«isles[1]»: «s.users[1]», «isles[0]»: «s.users[0]», «isles[2]»: «s.users[2]»}
«% endfor %»
