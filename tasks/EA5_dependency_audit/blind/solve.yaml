format_version: 1
label: model-labelled
seed: 0
rules:
  images: switch_off
  archives: upgrade
  templates: skip_release
  mail: parent
  tokens: upgrade_and_setting
executable: []
patch:
  lock.json: |-
    {
      "bagpack": {
        "version": "2.0.0",
        "digest": "b1967ecb960e3f19"
      },
      "bytebuf": {
        "version": "1.10.0",
        "digest": "871708fa95a9631f"
      },
      "escaper": {
        "version": "1.4.0",
        "digest": "3044b56d1956bef0"
      },
      "leapsecs": {
        "version": "24.1.0",
        "digest": "d8b9193b34b878ec"
      },
      "mimeparts": {
        "version": "2.1.0",
        "digest": "4c9e02dce11bb467"
      },
      "passcard": {
        "version": "6.1.0",
        "digest": "0379f16d2413f7fe"
      },
      "pathsafe": {
        "version": "0.6.0",
        "digest": "db32bea848898ec3"
      },
      "plateview": {
        "version": "4.1.0",
        "digest": "d9755f9ee6f224b5"
      },
      "postie": {
        "version": "0.12.0",
        "digest": "6b385029d9538c7d"
      },
      "relayclient": {
        "version": "1.0.0",
        "digest": "2252693c19570b90"
      },
      "sigcore": {
        "version": "1.5.0",
        "digest": "e8711750ff640baf"
      },
      "skycoords": {
        "version": "2.2.0",
        "digest": "ed56ecd009c037ec"
      },
      "stencil": {
        "version": "3.5.0",
        "digest": "a786c55c56e28fc1"
      },
      "tiffkit": {
        "version": "2.0.0",
        "digest": "03f45deb2d743eff"
      }
    }
  manifest.json: |-
    {
      "plateview": "4.1.0",
      "bagpack": "2.0.0",
      "stencil": "3.5.0",
      "postie": "0.12.0",
      "passcard": "6.1.0",
      "skycoords": "2.2.0"
    }
  settings.json: |-
    {
      "formats": [
        "fits",
        "png"
      ],
      "notify": "mail",
      "token_algorithms": [
        "ed25519",
        "hs256"
      ],
      "upload_limit_mb": 200
    }
