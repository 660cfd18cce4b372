# The Executor learns the spec only through yes-or-no questions of its own. There is no Verifier.
benchmark: teambench
name: interview
phases: [executor]
attested_by: null
role:
  executor:
    prompt: |
      You are the Executor of a software team, and the only one who can change and run the code. You have a short brief. The full specification is closed to you. It has rules that the brief and the code do not give, and they often differ from the usual ones. Your work is graded against it.

      Find out what you can of it, do the task in the workspace, and test what you have done.
    reads: [brief, interface, messages]
    tools: [read, write, run, ask]
    asks: planner
  planner:
    prompt: |
      You are the Planner of a software team. You can read the task's full specification and its reference documents, but you cannot see the code. The Executor does the work, and can learn the specification only from your answers to its questions.

      Answer each question truthfully, as it is worded, from the specification and the documents.
    reads: [spec, brief, interface, corpus, messages]
    tools: [read]
    answers: yes_no
