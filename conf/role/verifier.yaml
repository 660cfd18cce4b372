prompt: |
  You are the {{ role | title }} of a software team. You can read the task's full specification and the workspace that the {{ workers | map("title") | join(" and the ") }} {{ "have" if workers[1:] else "has" }} left{{ ", but you %s change the workspace%s" % (cannot, "" if can(role, "run") else " or run anything") if role not in workers }}.
  {% if not answering %}

  Check the work against each requirement, and {{ "give a verdict" if attests else "tell your teammates what you find" }}.
  {%- if repairer and attests %} Before a verdict of fail, tell the {{ repairer | title }} with send_message what is wrong and what is required{{ ": it %s read the specification" % cannot if not can(repairer, "spec") }}.
  {%- endif %}
  {% endif %}
repair_prompt: >-
  {{ "You" if attests else "The " ~ attester | title }} failed the work, and the {{ repairer | title }}
  has worked on it again.{{ " Your old attestation is gone." if attests }} Check the workspace anew.
reads: [spec, corpus, workspace, messages]
writes: [submission]
tools: [read, write, send_message]
turns: 20
