format_version: 1
label: model-labelled
seed: 2
rules:
  old_links: in_place
  outsiders: hidden
  bare_api: by_header
  full_size: scaled_down
  slash: both
executable: []
patch:
  routes.conf: |
    pools site desk api-old api-new tiles

    /healthz => status 204
    /desk(/.*)? from=10.88.0.0/16,192.0.2.64/26 => proxy desk {path}{query}
    /desk(/.*)? => status 404
    /cgi-bin/record query:id=(?P<n>[0-9]+) => proxy site /objects/{n}/card
    /cgi-bin(/.*)? => status 410
    /api/v1(/(?P<rest>.*))? => proxy api-old /{rest}{query}
    /api/v2(/(?P<rest>.*))? => proxy api-new /{rest}{query}
    /api/v[0-9]+(/.*)? => status 404
    /api(/(?P<rest>.*))? header:x-api-version=2 => proxy api-new /{rest}{query}
    /api(/(?P<rest>.*))? => proxy api-old /{rest}{query}
    /images/(?P<n>[0-9]+)/full\.jpg from=10.88.0.0/16,192.0.2.64/26 => proxy tiles /{n}/full.jpg{query}
    /images/(?P<n>[0-9]+)/full\.jpg => redirect 302 /images/{n}/2000.jpg{query}
    /images(?P<rest>/[0-9]+/[0-9]+\.jpg) => proxy tiles {rest}{query}
    /images(/.*)? => status 404
    /objects/(?P<n>[0-9]+)/? => proxy site /objects/{n}{query}
    /objects/(?P<n>[0-9]+)\.json => proxy api-new /objects/{n}{query}
    .* => proxy site {path}{query}
