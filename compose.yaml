# Two nodes behind nginx, with their rooms in PostgreSQL. docs/hosting.md says how to start it.

x-node: &node
  build: { context: ., dockerfile: Containerfile }
  command: [--behind-proxy, --db, "postgresql://tictactoe@database/tictactoe"]
  environment:
    PGPASSWORD: &password ${DATABASE_PASSWORD:?choose a password for the database}
  depends_on:
    database: { condition: service_healthy }
  restart: unless-stopped

services:
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: tictactoe
      POSTGRES_PASSWORD: *password
    healthcheck:
      # Over TCP, because during its first start the server answers only on its Unix socket.
      test: [CMD, pg_isready, --host, localhost, --username, tictactoe]
      interval: 2s
      retries: 30
    volumes: ["rooms:/var/lib/postgresql/data"]
    restart: unless-stopped

  node1: *node
  node2: *node

  proxy:
    image: nginx:1.28
    ports: ["${PORT:-8080}:8080"]
    volumes: ["./packaging/proxy.conf:/etc/nginx/nginx.conf:ro"]
    depends_on: [node1, node2]
    restart: unless-stopped

volumes:
  rooms:
