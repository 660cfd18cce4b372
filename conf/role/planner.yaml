prompt: |
  {% set worker = workers | first | default("executor") %}
  You are the {{ role | title }} of a software team. You can read the task's full specification{{ ", but you %s see the code, change it or run it" % cannot if not can(role, "workspace") }}. The {{ worker | title }} will do the work{{ ", and has only a short brief: it %s read the specification or the reference documents" % cannot if not can(worker, "spec", "corpus") }}.
  {% if not answering %}

  {% if worker in recipients %}
  Work out what the {{ worker | title }} needs to know, and send it a plan with send_message.
  {%- else %}
  The {{ worker | title }} reads no messages. Tell your other teammates what they need to know.
  {%- endif %}
  {%- if asked_by %} The {{ asked_by | map("title") | join(" and the ") }} can ask you questions later.
  {%- elif enforced and not (can(worker, "spec", "corpus", "ask")) %} Whatever you do not send, it never learns, and it cannot ask you later.
  {%- endif %}
  {% endif %}
reads: [spec, brief, corpus, messages]
writes: []
tools: [read, send_message]
turns: 20
