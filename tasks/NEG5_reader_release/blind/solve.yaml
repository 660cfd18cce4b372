format_version: 1
label: model-labelled
seed: 0
rules:
  soak: last_three
  bugs: majors
  battery: mean
  untranslated: beta
  promised: beta
  needs: optional_beta
  cut: newest
executable: []
patch:
  scope.json: |
    {
      "audio-sync": "ship",
      "child-lock": "hold",
      "cjk-serif": "ship",
      "comic-zoom": "hold",
      "dark-mode": "beta",
      "dyslexia-font": "hold",
      "footnote-popups": "hold",
      "library-loans": "ship",
      "margin-notes": "hold",
      "music-glyphs": "ship",
      "night-light": "ship",
      "page-curl": "hold",
      "pdf-reflow": "ship",
      "quick-resume": "beta",
      "reading-stats": "beta",
      "series-shelves": "ship",
      "sleep-cover": "hold",
      "wifi-transfer": "hold",
      "word-wise": "hold"
    }
