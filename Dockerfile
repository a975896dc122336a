# docs/technician.md says how to run it.
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
COPY --from=build /source/target/release/sumdeck /usr/local/bin/sumdeck
RUN useradd --system sumdeck && install -d -o sumdeck -m 0700 /data
USER sumdeck
ENV SUMDECK_DATA_DIR=/data
VOLUME /data
EXPOSE 80 443
STOPSIGNAL SIGINT
ENTRYPOINT ["sumdeck"]
