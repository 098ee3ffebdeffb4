# The server as an image. docs/hosting.md says how to run it.

FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN ./run build && cmake --install build/native --strip --prefix /opt/tictactoe

FROM debian:bookworm-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends libbrotli1 libpq5 libsqlite3-0 \
  && rm -r /var/lib/apt/lists \
  && install --directory --owner nobody /data
COPY --from=build /opt/tictactoe /usr/local
USER nobody
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["tictactoe", "serve", "--host", "0.0.0.0"]
