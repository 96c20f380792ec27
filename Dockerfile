# The archive on a bare Debian. See docs/installing.md.
FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN scripts/package && mv target/archive/roadsight-* /opt/roadsight

FROM debian:13-slim
RUN useradd --uid 1000 --home-dir /data --create-home roadsight
COPY --from=build /opt/roadsight /opt/roadsight
# HOME is for "docker run --user", whose user has no entry in /etc/passwd.
ENV PATH=/opt/roadsight/bin:$PATH HOME=/data
USER 1000
# The workspace, the models and the unpacked native libraries.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["roadsight"]
CMD ["--help"]
