# From the repository's root: docker build -f deploy/Dockerfile -t rumpus .

FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
# A longer build, for cheaper moves.
ENV CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo install --locked --path . --root /installed

FROM debian:bookworm-slim
# The certificates are for TLS to PostgreSQL and Redis, and curl is for the health check. Debian keeps
# only the newest version of each, so none is pinned.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /var/lib/rumpus --shell /usr/sbin/nologin rumpus \
    && install -d -o rumpus -g rumpus -m 700 /var/lib/rumpus
COPY --from=build /installed/bin/rumpus /usr/local/bin/rumpus
COPY LICENSE-APACHE LICENSE-MIT /usr/share/doc/rumpus/
COPY data/lahman/NOTICE.txt /usr/share/doc/rumpus/lahman.txt
COPY data/decks/README.md /usr/share/doc/rumpus/decks.md
COPY data/decks/licences /usr/share/doc/rumpus/licences

USER 10001:10001
# Without DATABASE_URL the games are kept here, in SQLite: mount a volume on it.
WORKDIR /var/lib/rumpus
ENV RUMPUS_LISTEN=0.0.0.0:8080 RUMPUS_URL=http://127.0.0.1:8080 RUMPUS_LOG_FORMAT=json
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s \
    CMD ["curl", "--fail", "--silent", "--output", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["rumpus"]
