#!/usr/bin/env bash
# Builds the image with buildah, which needs no Docker engine, and uses it: both games, the health
# check, and a count on a cluster that it finds by host name.
#
# Run it as root, with buildah, curl, jq and nats-server installed. Where the Rust image cannot be
# pulled, pass the folder that scripts/stand-in-builder.sh made. With KEEP_PROGRAM=FILE, it
# copies the image's program there.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly http_port=18080 worker_port=18082 nats_port=14222
work=$(mktemp -d)
export BUILDAH_ISOLATION=chroot
buildah() { command buildah --storage-driver vfs --root "$work/root" --runroot "$work/run" "$@"; }
clean_up() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap clean_up EXIT

build_flags=()
if (($# > 0)); then
    builder=$(buildah from scratch)
    buildah add --quiet "$builder" "$1" /
    buildah config --env PATH=/usr/local/bin:/usr/bin:/bin "$builder"
    buildah commit --quiet --rm "$builder" stand-in
    mkdir "$work/cargo"
    cargo vendor --locked "$work/cargo/vendor" 2>/dev/null |
        sed "s|$work/cargo|/.cargo|" >"$work/cargo/config.toml"
    # The toolchain is mounted, since buildah would copy it again for each layer.
    build_flags=(--build-arg BUILD_IMAGE=localhost/stand-in --volume "$work/cargo:/.cargo"
        --volume "$(rustc --print sysroot):/usr/local:ro")
fi
# The OCI format has no HEALTHCHECK.
buildah build --format docker --tag qisolve "${build_flags[@]}" .

config=$(buildah inspect --type image qisolve | jq .Docker.config)
user=$(jq -r .User <<<"$config")
mapfile -t entrypoint < <(jq -r '.Entrypoint[]' <<<"$config")
mapfile -t healthcheck < <(jq -r '.Healthcheck.Test[1:][]' <<<"$config")
root=$(buildah mount "$(buildah from qisolve)")
bytes=$(du -sb "$root" | cut -f1)
echo "the image has $bytes bytes, and runs as $user"
((bytes < 31000000 && ${user%:*} > 0))
[[ -z ${KEEP_PROGRAM:-} ]] || cp "$root/qisolve" "$KEEP_PROGRAM"
mapfile -t variables < <(jq -r '.Env[]' <<<"$config")

# A container engine would provide this file. The name exists nowhere else.
echo "127.0.0.1 nats.test" >"$root/etc/hosts"
in_image=(env -i "${variables[@]}" "PORT=$http_port" "QISOLVE_NATS_URL=nats://nats.test:$nats_port"
    "$(command -v chroot)" --userspec "$user" "$root")
if "${in_image[@]}" "${healthcheck[@]}" 2>/dev/null; then
    echo "the health check passes with no server" >&2
    exit 1
fi
nats-server --jetstream --addr 127.0.0.1 --port "$nats_port" --store_dir "$work/nats" 2>/dev/null &
"${in_image[@]}" "${entrypoint[@]}" --threads 1 &
server=$!
"${in_image[@]}" "${entrypoint[@]}" worker --listen "$worker_port" &

call() { curl --silent --show-error --fail --retry 20 --retry-connrefused --retry-delay 1 --max-time 120 \
    --data "$2" "http://127.0.0.1:$http_port$1" | jq -e "$3"; }
call /nqueens '{"n":16}' '.count == 14772512 and .unique == 1846955'
call /zhangqi/move '{"black":[2],"white":[17]}' '.player == "black" and .best_play == "black"'
# The allocator must leave huge pages to the engines' tables.
[[ $(grep THP_enabled "/proc/$server/status") == "$(grep THP_enabled /proc/self/status)" ]]
call /nqueens '{"n":19}' '.count == 4968057848'
curl --silent --show-error --fail "http://127.0.0.1:$http_port/jobs" | jq -e '.jobs == []'
"${in_image[@]}" "${healthcheck[@]}"
"${in_image[@]}" "${healthcheck[@]}" --listen "$worker_port"
# Another loopback address, which answers only if the server listens on every interface.
curl --silent --show-error --fail "http://127.0.0.2:$http_port/readyz" | jq -e '.nats == "connected"'
if grep -q ' lo$' /proc/net/if_inet6; then curl --silent --show-error --fail "http://[::1]:$http_port/healthz"; fi
echo "the image works"
