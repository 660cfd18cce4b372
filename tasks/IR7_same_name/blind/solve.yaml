format_version: 1
label: model-labelled
seed: 0
rules:
  bell: steamer
  logbook: trawler
  photograph: trawler
  medal: schooner
executable: []
patch:
  objects.csv: |
    accession,object,official_number,slip
    1975.1,bell,66449,R188
    1975.2,logbook,123382,R278
    1975.3,photograph,123382,R309
    1975.4,medal,87346,R234
