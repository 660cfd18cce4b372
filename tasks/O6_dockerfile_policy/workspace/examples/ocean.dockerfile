ARG MPI=«registry»:5000/base/openmpi:4.1.6
FROM ${MPI} AS build
USER 20000
COPY src/ /src/
RUN make -C /src \
    # The tests need a GPU.
    CHECK=no \
    install

FROM build AS docs
RUN make -C /src manual

FROM «registry»:5000/base/runtime
COPY --from=build /opt/ocean /opt/ocean
ENV OMP_NUM_THREADS=4 ARCHIVE_TOKEN="replace me"
ADD bathymetry.tar.gz /data/
ENTRYPOINT ["/opt/ocean/bin/run"]
