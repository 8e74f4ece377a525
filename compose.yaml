name: wardrum

services:
  bot:
    build:
      context: .
      target: bot${POSTGRES_PASSWORD:+-postgres}
    env_file: .env
    environment:
      # A .env that is also used outside the container may name a folder that is not on the volume.
      WARDRUM_DATA: /var/lib/wardrum/data
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - data:/var/lib/wardrum
    # Docker may restart it every few seconds. The bot spreads out its own logins, so that Discord keeps its token.
    restart: unless-stopped
    stop_grace_period: 30s
    init: true
    cap_drop: [ALL]
    logging:
      driver: local
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: wardrum
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username wardrum
      interval: 5s
      start_period: 1m
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
  postgres:
