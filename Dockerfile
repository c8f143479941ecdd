ARG BUILD_IMAGE=docker.io/library/rust:1.95-slim-bookworm

FROM ${BUILD_IMAGE} AS build
WORKDIR /build
COPY Cargo.toml Cargo.lock ./
COPY benches benches
COPY src src
# The bindings are not built here, but Cargo reads every member of the workspace.
COPY js/Cargo.toml js/
COPY js/src js/src
COPY python/Cargo.toml python/
COPY python/src python/src
# A static binary needs no base image. Naming the target keeps the flag away from build scripts.
# The getrandom setting makes it ask the kernel directly, so that it needs no /dev either.
# Folding identical functions saves 0.6 MB. It needs lld, which Rust uses on x86-64 alone.
RUN target="$(rustc --print host-tuple)" \
    && small='-C strip=symbols -C link-arg=-Wl,-z,pack-relative-relocs' \
    && if [ "$target" = x86_64-unknown-linux-gnu ]; then small="$small -C link-arg=-Wl,--icf=all"; fi \
    && RUSTFLAGS="$small"' -C target-feature=+crt-static --cfg getrandom_backend="linux_getrandom"' \
        cargo build --release --locked --target "$target" \
    && mv "target/$target/release/qisolve" /qisolve \
    && rm -rf target

FROM scratch
# For a NATS server with a public certificate.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /qisolve /qisolve
USER 65532:65532
# Not QISOLVE_LISTEN, which would win over a platform's PORT.
ENV QISOLVE_DEFAULT_HOST=::
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/qisolve", "healthcheck"]
ENTRYPOINT ["/qisolve"]
