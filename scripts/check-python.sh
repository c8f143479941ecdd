#!/usr/bin/env bash
# Builds the wheel, installs it in a fresh environment outside the checkout, and tests it there with
# no Rust on the path. It needs maturin. Any arguments go to `maturin build`, such as --release.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for licence in LICENSE-APACHE LICENSE-MIT; do
    cmp "$repository/$licence" "$repository/python/$licence"
done
maturin build --locked --manifest-path "$repository/python/Cargo.toml" --out "$work/wheels" "$@"
cp -r "$repository"/python/{examples,tests} "$work"
cd "$work"
python3 -m venv venv
venv/bin/pip install --quiet --no-compile --disable-pip-version-check wheels/*-abi3-*.whl --requirement tests/requirements.txt
PATH=$work/venv/bin venv/bin/pytest --quiet tests
