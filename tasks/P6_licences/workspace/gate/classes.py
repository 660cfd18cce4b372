PERMISSIVE = {"Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "ISC", "MIT", "Zlib"}
WEAK_COPYLEFT = {"EPL-2.0", "LGPL-2.1-only", "LGPL-3.0-only", "MPL-2.0"}
STRONG_COPYLEFT = {"AGPL-3.0-only", "GPL-2.0-only", "GPL-3.0-only"}
