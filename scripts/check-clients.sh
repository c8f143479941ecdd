#!/usr/bin/env bash
# Generates a TypeScript and a Python client from openapi.yaml, type-checks a small program against
# each, and runs both against the release build. It needs the tools in .ci/requirements.txt.
set -euo pipefail
cd "$(dirname "$0")/../tests/clients"
readonly address=127.0.0.1:18083

"${QISOLVE_BIN:-../../target/release/qisolve}" --listen "$address" --drain-seconds 0 --log-level warn &
trap 'kill %1' EXIT
curl --silent --fail --retry 20 --retry-connrefused --retry-delay 1 "http://$address/readyz"
rm -rf generated

npm ci --no-audit --no-fund
npx openapi-typescript ../../openapi.yaml --output generated/schema.d.ts
npx eslint --max-warnings 0 .
npx tsc
node generated/js/client.js "http://$address"

openapi-python-client generate --path ../../openapi.yaml --meta none --fail-on-warning \
    --output-path generated/qisolve_client
MYPYPATH=generated mypy --strict --follow-imports silent --cache-dir generated/mypy client.py
PYTHONPATH=generated python3 client.py "http://$address"
