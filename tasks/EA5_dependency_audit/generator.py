from typing import Any

from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "images": ["as_advertised", "incomplete_fix", "switch_off"],
    "archives": ["upgrade", "backport", "fork"],
    "templates": ["upgrade", "roll_back", "skip_release"],
    "mail": ["transport", "parent", "remove"],
    "tokens": ["upgrade", "upgrade_and_setting", "setting_only"],
}
# Each release, oldest first, with the least versions that it needs.
INDEX: dict[str, dict[str, dict[str, str]]] = {
    "plateview": {
        "4.1.0": {"tiffkit": "2.0.0", "bytebuf": "1.2.0"},
        "4.1.3": {"tiffkit": "2.2.0", "bytebuf": "1.2.0"},
        "4.2.0": {"tiffkit": "2.2.0", "bytebuf": "1.3.0"},
        "4.3.1": {"tiffkit": "2.10.0", "bytebuf": "1.9.0"},
        "5.0.0": {"tiffkit": "3.0.0", "bytebuf": "2.0.0"},
    },
    "tiffkit": {"2.0.0": {}, "2.2.0": {}, "2.10.0": {"lzwcodec": "1.0.0"}, "3.0.0": {}},
    "lzwcodec": {"1.0.0": {}, "1.1.0": {}},
    "bagpack": {
        "1.7.0": {"pathsafe": "0.4.0", "bytebuf": "1.0.0"},
        "1.7.4": {"pathsafe": "0.4.2", "bytebuf": "1.0.0"},
        "2.0.0": {"pathsafe": "0.6.0", "bytebuf": "1.10.0"},
    },
    "bagpack-ng": {"1.0.0": {"bytebuf": "1.3.0"}, "1.2.0": {"bytebuf": "1.9.0"}},
    "pathsafe": {"0.4.0": {}, "0.4.2": {}, "0.6.0": {}, "0.7.0": {}},
    "bytebuf": {v: {} for v in ("1.0.0", "1.2.0", "1.3.0", "1.9.0", "1.10.0", "2.0.0")},
    "stencil": {
        "3.3.0": {"escaper": "1.0.0"},
        "3.3.2": {"escaper": "1.0.0"},
        "3.4.0": {"escaper": "1.1.0"},
        "3.4.1": {"escaper": "1.2.0"},
        "3.5.0": {"escaper": "1.4.0"},
    },
    "escaper": {"1.0.0": {}, "1.1.0": {}, "1.2.0": {}, "1.4.0": {}},
    "postie": {
        "0.9.0": {"smtpline": "5.1.0", "mimeparts": "2.0.0"},
        "0.11.0": {"smtpline": "5.1.0", "mimeparts": "2.1.0"},
        "0.12.0": {"relayclient": "1.0.0", "mimeparts": "2.1.0"},
    },
    "smtpline": {"5.1.0": {}, "5.2.0": {"idnames": "3.0.0"}},
    "relayclient": {"1.0.0": {}},
    "idnames": {"3.0.0": {}, "3.1.0": {}},
    "mimeparts": {"2.0.0": {}, "2.1.0": {}},
    "passcard": {"6.0.0": {"sigcore": "1.0.0"}, "6.1.0": {"sigcore": "1.5.0"}},
    "sigcore": {"1.0.0": {}, "1.5.0": {}, "1.6.0": {}},
    "skycoords": {"2.2.0": {"leapsecs": "24.1.0"}, "2.3.0": {"leapsecs": "25.0.0"}},
    "leapsecs": {"23.0.0": {}, "24.1.0": {}, "25.0.0": {}},
}
WANTED = {
    "plateview": "4.1.0",
    "bagpack": "1.7.0",
    "stencil": "3.4.0",
    "postie": "0.9.0",
    "passcard": "6.0.0",
    "skycoords": "2.2.0",
}


def select(wanted: dict[str, str]) -> dict[str, str]:
    """The least versions that satisfy everything. The index has no cycle and no conflict."""
    chosen: dict[str, str] = {}
    pending = list(wanted.items())
    while pending:
        name, version = pending.pop()
        chosen[name] = max(version, chosen.get(name, version), key=list(INDEX[name]).index)
        pending += INDEX[name][version].items()
    return dict(sorted(chosen.items()))


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "archive": f"{rng.words(1)[0].title()} Hill Observatory",
        "auditor": rng.names(1)[0],
        "index": {
            name: {v: {"needs": needs, "digest": rng.token(16)} for v, needs in releases.items()}
            for name, releases in INDEX.items()
        },
        "wanted": WANTED,
        "locked": select(WANTED) | {"leapsecs": "23.0.0"},
        "settings": {
            "formats": ["fits", "tiff", "png"],
            "notify": "mail",
            "token_algorithms": ["ed25519", "hs256", "legacy-crc"],
            "upload_limit_mb": rng.randrange(200, 900, 50),
        },
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    remedies: dict[str, dict[str, dict[str, Any]]] = {
        "images": {
            "as_advertised": {"plateview": "4.1.3"},
            "incomplete_fix": {"plateview": "4.3.1"},
            "switch_off": {"formats": ["fits", "png"]},
        },
        "archives": {
            "upgrade": {"bagpack": "2.0.0"},
            "backport": {"bagpack": "1.7.4"},
            "fork": {"bagpack": None, "bagpack-ng": "1.0.0"},
        },
        "templates": {
            "upgrade": {"stencil": "3.4.1"},
            "roll_back": {"stencil": "3.3.2"},
            "skip_release": {"stencil": "3.5.0"},
        },
        "mail": {
            "transport": {"smtpline": "5.2.0"},
            "parent": {"postie": "0.12.0"},
            "remove": {"postie": None, "notify": "none"},
        },
        "tokens": {
            "upgrade": {"passcard": "6.1.0"},
            "upgrade_and_setting": {"passcard": "6.1.0", "token_algorithms": ["ed25519", "hs256"]},
            "setting_only": {"token_algorithms": ["ed25519"]},
        },
    }
    state = p.wanted | p.settings
    for finding, by_verdict in remedies.items():
        state |= by_verdict[getattr(p, finding)]
    wanted = {name: version for name, version in state.items() if name in INDEX and version}
    return {
        "new_wanted": wanted,
        "new_locked": select(wanted),
        "new_settings": {name: state[name] for name in p.settings},
    }
