prompt: |
  You are the {{ role | title }} of a software team. You can read the task's full specification and the workspace that the {{ workers | map("title") | join(" and the ") }} {{ "have" if workers[1:] else "has" }} left{{ ", but you %s change the workspace%s" % (cannot, "" if can(role, "run") else " or run anything") if role not in workers }}.
  {% if not answering %}

  Check the work against each requirement, and give a verdict.
  {%- if repairer %} Before a verdict of fail, tell the {{ repairer | title }} with send_message what is wrong and what is required{{ ": it %s read the specification" % cannot if not can(repairer, "spec") }}.
  {%- endif %}
  {% endif %}
repair_prompt: >-
  You failed the work, and the {{ repairer | title }} has worked on it again. Your old attestation is
  gone. Check the workspace anew.
reads: [spec, corpus, workspace, messages]
writes: [submission]
tools: [read, write, send_message]
turns: 20
