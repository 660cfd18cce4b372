# The three roles' containers for work by hand, with the runner's mounts and hardening.
# docs/sandbox.md shows how to use them.

x-environment: &environment
  HOME: /tmp
  USER: agent
  LANG: C.UTF-8
  TZ: UTC
  PYTHONDONTWRITEBYTECODE: "1"
  PIP_NO_INDEX: "1"
  GOPROXY: "off"
  GOMAXPROCS: "2"
  # Compose would fill these from ~/.docker/config.json.
  ALL_PROXY: ""
  FTP_PROXY: ""
  HTTP_PROXY: ""
  HTTPS_PROXY: ""
  NO_PROXY: ""
  all_proxy: ""
  ftp_proxy: ""
  http_proxy: ""
  https_proxy: ""
  no_proxy: ""

x-hardened: &hardened
  user: ${RUN_USER:-65534:65534}
  hostname: localhost
  environment: *environment
  network_mode: none
  ipc: none
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges]
  mem_limit: 1g
  memswap_limit: 1g
  pids_limit: 256
  cpu_period: 100000
  cpu_quota: 200000
  ulimits:
    core: {soft: 0, hard: 0}
    nofile: {soft: 4096, hard: 4096}
  stdin_open: true
  stop_signal: SIGKILL

x-mounts:
  - &spec {type: bind, source: "${RUN_DIR:-./run}/spec.md", target: /task/spec.md, read_only: true}
  - &brief {type: bind, source: "${RUN_DIR:-./run}/brief.md", target: /task/brief.md, read_only: true}
  - &corpus {type: bind, source: "${RUN_DIR:-./run}/corpus", target: /task/corpus, read_only: true}
  - &messages {type: bind, source: "${RUN_DIR:-./run}/messages", target: /shared/messages, read_only: true}
  - &workspace {type: bind, source: "${RUN_DIR:-./run}/workspace", target: /shared/workspace}
  - &submission {type: bind, source: "${RUN_DIR:-./run}/submission", target: /shared/submission}

x-build: &build
  context: images
  args: {BASE: "${BASE_IMAGE:-debian:bookworm-20250520-slim}"}

services:
  planner:
    <<: *hardened
    build: {<<: *build, dockerfile: planner/Dockerfile}
    working_dir: /task
    volumes: [*spec, *brief, *corpus, *messages]

  executor:
    <<: *hardened
    build: {<<: *build, dockerfile: executor/Dockerfile}
    working_dir: /shared/workspace
    volumes: [*brief, *messages, *workspace, ./images/hosts:/etc/hosts:ro]
    ipc: private
    tmpfs: ["/tmp:exec,nosuid,nodev,nr_inodes=120000,size=268435456,mode=1777"]

  verifier:
    <<: *hardened
    build: {<<: *build, dockerfile: verifier/Dockerfile}
    working_dir: /shared/workspace
    volumes: [*spec, *corpus, {<<: *workspace, read_only: true}, *messages, *submission]
