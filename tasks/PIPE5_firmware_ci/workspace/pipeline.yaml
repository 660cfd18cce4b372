ignore: ["docs/**", "**/*.md"]
jobs:
  toolchain:
    paths: ["toolchain/**"]
    minutes: 12
  lint:
    kind: test
    paths: ["**/*.c", "**/*.h"]
    minutes: 1
    smoke: true
  control:
    needs: [toolchain]
    paths: ["control/*.c", "control/*.h"]
    minutes: «minutes»
  simulate:
    kind: test
    needs: [control]
    paths: ["control/sim/**"]
    minutes: 9
    smoke: true
«% for board in boards %»
  image-«board»:
    needs: [control]
    paths: ["boards/«board»/**", "drivers/**/*.c"]
    minutes: «3 + loop.index»
  rig-«board»:
    kind: test
    needs: [image-«board»]
    paths: ["rig/**"]
    minutes: 20
    rig: true
«% endfor %»
  bundle:
    kind: package
    needs: [rig-«boards[0]», rig-«boards[1]»]
    paths: ["release/*"]
    minutes: 2
