# docker compose up, and open the link that it prints. See docs/installing.md.
name: ckad-lab

services:
  app:
    build:
      context: .
      args:
        LABAPP_KUBERNETES_VERSION:
        LABAPP_DEBIAN_MIRROR:
        LABAPP_DEBIAN_SECURITY_MIRROR:
        LABAPP_CONDA_MIRROR:
        LABAPP_RELEASE_MIRROR:
    # It listens on all of the container's addresses, and only the host's loopback is forwarded there.
    command: [serve, --host, 0.0.0.0, --port, "${LABAPP_PORT:-8080}", --allow-inexact-caps]
    ports: ["127.0.0.1:${LABAPP_PORT:-8080}:${LABAPP_PORT:-8080}"]
    environment:
      LABAPP_DATABASE_URL: postgresql://labapp@database/labapp
      PGPASSFILE: /secret/pgpass
      LABAPP_PUBLIC_URL:
      LABAPP_SMTP_URL:
      LABAPP_MAIL_FROM:
      LABAPP_OIDC_ISSUER:
      LABAPP_OIDC_CLIENT_ID:
      LABAPP_OIDC_CLIENT_SECRET:
      LABAPP_OIDC_NAME:
      LABAPP_OIDC_SCOPES:
      LABAPP_OIDC_DOMAINS:
      LABAPP_OIDC_TRUST_EMAIL:
      LABAPP_OIDC_ROLE_CLAIM:
      LABAPP_OIDC_INSTRUCTOR_VALUES:
      LABAPP_MAX_LABS:
      LABAPP_SPARES:
      LABAPP_PULL_THROUGH:
      LABAPP_PULL_THROUGH_CACHE_MIB:
      LABAPP_PULL_THROUGH_CREDENTIALS:
      LABAPP_PLAYGROUND_IMAGES:
      LABAPP_LOG:
      LABAPP_PATIENCE:
    volumes: ["data:/data", "secret:/secret:ro"]
    networks: [default, database]
    depends_on:
      database: {condition: service_healthy}
    restart: unless-stopped
    # Not privileged. These three map a lab's user ids; all else is done inside the lab's own user namespace.
    cap_drop: [ALL]
    cap_add: [SETUID, SETGID, SETFCAP]
    security_opt:
      - no-new-privileges:true
      # The default profiles forbid new namespaces and mounts, and a masked /proc forbids a fresh one.
      - seccomp=unconfined
      - apparmor=unconfined
      - systempaths=unconfined
    healthcheck:
      test:
        - CMD
        - python3
        - -c
        - import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:${LABAPP_PORT:-8080}/healthz')
      interval: 30s
      start_period: 120s

  database:
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: labapp
      POSTGRES_PASSWORD_FILE: /secret/password
    volumes: ["database:/var/lib/postgresql/data", "secret:/secret:ro"]
    networks: [database]
    depends_on:
      password: {condition: service_completed_successfully}
    restart: unless-stopped
    security_opt: ["no-new-privileges:true"]
    healthcheck:
      # Over TCP, which stays closed until the first start has made the database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, labapp]
      interval: 10s
      start_period: 120s

  # Draws the database's password, once. No one need ever see it.
  password:
    image: postgres:17-bookworm
    entrypoint: [sh, -ec]
    command:
      - |
        cd /secret
        [ -s password ] || od -An -N24 -tx1 /dev/urandom | tr -d ' \n' > password
        umask 077
        echo "*:*:*:labapp:$$(cat password)" > pgpass
    volumes: ["secret:/secret"]
    network_mode: none
    cap_drop: [ALL]

volumes:
  data:
  database:
  secret:

networks:
  database: {internal: true}
