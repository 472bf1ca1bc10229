# Scopa behind Caddy, with a daily backup. Its settings go in .env: see docs/hosting.md.
name: scopa

x-scopa: &scopa
  build:
    context: ..
    dockerfile: deploy/Containerfile
  restart: unless-stopped
  volumes:
    - data:/data
  environment:
    SCOPA_DATABASE: ${SCOPA_DATABASE:-/data/scopa.db}
    SCOPA_BACKUPS: ${SCOPA_BACKUPS:-}
    SCOPA_BACKUP_DAYS: ${SCOPA_BACKUP_DAYS:-}
    SCOPA_EXPIRE_DAYS: ${SCOPA_EXPIRE_DAYS:-}

services:
  scopa:
    <<: *scopa
    # Only Caddy can reach it, so it may believe any X-Forwarded-For.
    command:
      - scopa
      - serve
      - --no-open
      - --host=0.0.0.0
      - --public-url=https://${SCOPA_DOMAIN:?name your domain in .env}
      - --proxy=*
      - --site=/opt/scopa/site
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  daily:
    <<: *scopa
    command: [sh, -c, "while true; do scopa-daily; sleep 3600; done"]
    init: true
    healthcheck:
      disable: true
    depends_on:
      scopa:
        condition: service_healthy

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      SCOPA_DOMAIN: ${SCOPA_DOMAIN}
      SCOPA_UPSTREAM: scopa:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: scopa
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=scopa]
      interval: 5s
    volumes:
      - postgres:/var/lib/postgresql/data

# Without IPv6 here, Docker relays such visitors from one address, and they share its limits.
networks:
  default:
    enable_ipv6: true

volumes:
  caddy:
  data:
  postgres:
