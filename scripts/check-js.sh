#!/usr/bin/env bash
# Packs the JavaScript package, installs it outside the checkout, and lints, type-checks and tests it
# there. It needs Rust for WebAssembly, Chromium, and the program in QISOLVE_BIN to compare with.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
: "${QISOLVE_BIN:?it must name the qisolve program}"

(cd "$repository/js" && npm pack --loglevel warn --pack-destination "$work")

# Node finds the tools one folder up, and the package where it is installed.
ln -s "$repository/js/node_modules" "$work/node_modules"
mkdir "$work/js" "$work/src"
cp -r "$repository/src/web" "$work/src"
cp -r "$repository"/js/{scripts,site,tests,eslint.config.js,tsconfig.json} "$work/js"
cd "$work/js"
echo '{"type": "module"}' >package.json
npm install --offline --no-audit --no-fund "$work"/qisolve-*.tgz
cp -r node_modules/qisolve/{dist,lib} .

PATH=$work/node_modules/.bin:$PATH
eslint --max-warnings 0
tsc --project tsconfig.json
tsc --noEmit --strict --target es2022 --module nodenext --types node --lib es2022 tests/types.ts
node --test --test-concurrency=1 --test-reporter spec tests/*.test.js
