format_version: 1
label: model-labelled
seed: 0
rules:
  prefer: latest_issue
  wildcards: banned
  margin: whole_chain
  tainted: itself
  path: oldest_root
executable: []
patch:
  bindings.yaml: |
    bridges.cedar-canal.test: {cert: cc02e3, chain: [towpath-2]}
    depot.cedar-canal.test: {cert: c53070, chain: [towpath-2]}
    levels.cedar-canal.test: reissue
    locks.public.cedar-canal.test: reissue
    moorings.cedar-canal.test: {cert: c3ab91, chain: [towpath-2]}
    permits.cedar-canal.test: {cert: c8afd7, chain: [towpath-2]}
    pumps.cedar-canal.test: reissue
    tolls.works.cedar-canal.test: reissue
    tunnel.cedar-canal.test: {cert: c2af00, chain: [summit-2, feeder-1]}
    www.cedar-canal.test: {cert: cd8364, chain: [towpath-2]}
