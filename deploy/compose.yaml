# Two nodes behind nginx, with PostgreSQL and Redis. See docs/deploying.md.

name: rumpus

x-node: &node
  image: ${RUMPUS_IMAGE:-rumpus}
  # A missing image is an error, and never somebody else's of the same name.
  pull_policy: never
  restart: unless-stopped
  # Longer than RUMPUS_DRAIN_SECONDS.
  stop_grace_period: 20s
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  ulimits:
    nofile: 65536
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

x-settings: &settings
  DATABASE_URL: postgres://rumpus:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/rumpus
  REDIS_URL: redis://redis
  RUMPUS_ADMIN_TOKEN: ${RUMPUS_ADMIN_TOKEN:?set it in deploy/.env}
  RUMPUS_TRUSTED_PROXIES: 172.29.80.10

services:
  node1:
    <<: *node
    environment:
      <<: *settings
      RUMPUS_NODE_NAME: node1
    networks:
      # nginx looks a node's name up once, so a new container must get the old one's address.
      front:
        ipv4_address: 172.29.80.11
      back:

  node2:
    <<: *node
    environment:
      <<: *settings
      RUMPUS_NODE_NAME: node2
    networks:
      front:
        ipv4_address: 172.29.80.12
      back:

  nginx:
    image: nginxinc/nginx-unprivileged:1.28
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    ulimits:
      nofile: 65536
    ports: ["${RUMPUS_PORT:-8080}:8080"]
    volumes: [./nginx:/etc/nginx:ro]
    networks:
      front:
        ipv4_address: 172.29.80.10
    depends_on: [node1, node2]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rumpus
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: [games:/var/lib/postgresql/data]
    networks: [back]
    healthcheck:
      # Over TCP, which the image's first start keeps closed until the database is made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rumpus]
      interval: 2s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that must outlive it.
    command: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]
    networks: [back]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

networks:
  front:
    ipam:
      config:
        - subnet: 172.29.80.0/24
  back:
    internal: true

volumes:
  games:
