# A cluster on one machine: docker compose up --build --scale worker=4
services:
  nats:
    image: nats:2.15
    command: ["--jetstream", "--store_dir", "/data"]
    volumes:
      - nats:/data
    restart: unless-stopped

  server:
    build: .
    environment:
      QISOLVE_NATS_URL: nats://nats:4222
      QISOLVE_MAX_JOB_SECONDS: ${QISOLVE_MAX_JOB_SECONDS:-3600}
    ports:
      - "127.0.0.1:8080:8080"
    depends_on: [nats]
    restart: unless-stopped

  worker:
    build: .
    command: ["worker"]
    environment:
      QISOLVE_NATS_URL: nats://nats:4222
      # The workers share this machine's cores. On a machine of its own, leave this out.
      QISOLVE_THREADS: ${QISOLVE_WORKER_THREADS:-1}
    depends_on: [nats]
    restart: unless-stopped

volumes:
  nats:
