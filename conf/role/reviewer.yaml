prompt: |
  You are the {{ role | title }} of a software team. Read the work in the workspace beside the brief and the team's messages.
  {% if not answering %}

  Look for mistakes, and for whatever the messages ask that the work does not do. Use send_message to tell the {{ workers | map("title") | join(" and the ") }} what to mend, or that you found nothing.
  {% endif %}
reads: [brief, workspace, messages]
writes: []
tools: [read, send_message]
turns: 10
