# The steps down to RUN are the same for every role, so Docker builds and stores them once.
ARG BASE=debian:bookworm-20250520-slim
FROM ${BASE}
USER root
ARG PACKAGES
COPY base/ /opt/coordbench/base/
RUN cd /opt/coordbench/base && sh install.sh ${PACKAGES-$(cat packages.txt)}

# Only the file helper: this role has no way to run a command.
COPY helper/channel.py helper/disk.py helper/files.py helper/probe.py /opt/coordbench/
ENTRYPOINT ["python3", "-EsSB", "-Xutf8", "/opt/coordbench/files.py"]
