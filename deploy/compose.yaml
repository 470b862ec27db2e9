# A public hall on one machine. docs/hosting.md has the steps.
name: duskhall

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # which rotates its files

x-hall: &hall
  <<: *service
  image: duskhall
  pull_policy: never
  init: true
  env_file: .env
  environment:
    PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
    TRUSTED_PROXIES: 172.29.80.2
    DATABASE_URL: postgres://duskhall:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/duskhall
    REDIS_URL: redis://redis:6379/0
  volumes:
    - data:/data # the secret key, which all of them share
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

x-web: &web
  <<: *hall
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
    interval: 15s
    start_period: 2m

services:
  # nginx looks names up only once, and the hall trusts an address, so these three keep theirs.
  proxy:
    <<: *service
    image: nginx:1.28-alpine
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    networks: { default: { ipv4_address: 172.29.80.2 } }
    environment:
      DOMAIN: ${DOMAIN}
      WEB_SERVERS: server 172.29.80.11:8000; server 172.29.80.12:8000;
      CERTIFICATES: /etc/letsencrypt/live/${DOMAIN}
      HTTP_ADDRESS: "80"
      HTTPS_ADDRESS: "443"
      ACCESS_LOG: /dev/stdout
    volumes:
      - ./nginx.conf.template:/etc/nginx/templates/default.conf.template:ro
      - /etc/letsencrypt:/etc/letsencrypt:ro
  web-1:
    <<: *web
    build: { context: .., dockerfile: deploy/Dockerfile }
    networks: { default: { ipv4_address: 172.29.80.11 } }
  web-2:
    <<: *web
    networks: { default: { ipv4_address: 172.29.80.12 } }

  worker:
    <<: *hall
    command: [worker]
  pictures:
    <<: *hall
    command: [worker, -Q, pictures]
  beat:
    <<: *hall
    command: [beat]

  postgres:
    <<: *service
    image: postgres:15
    environment:
      POSTGRES_USER: duskhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, duskhall]
      interval: 5s
      start_period: 1m
  redis:
    <<: *service
    image: redis:7-alpine
    command: [redis-server, --save, ""] # it holds only hints, which the sweep makes up for

networks:
  default:
    ipam:
      config:
        - { subnet: 172.29.80.0/24, ip_range: 172.29.80.128/25, gateway: 172.29.80.1 }

volumes:
  data:
  postgres:
