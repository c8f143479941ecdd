#!/usr/bin/env bash
# Runs Schemathesis, seeded, against openapi.yaml and the release build: no 500, and no answer
# outside the spec.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
readonly address=127.0.0.1:18081

"${QISOLVE_BIN:-$repository/target/release/qisolve}" --listen "$address" --max-job-seconds 1 --log-level warn &
trap 'kill %1' EXIT
curl --silent --fail --retry 20 --retry-connrefused --retry-delay 1 "http://$address/healthz"

# It leaves files in its working folder.
cd "$(mktemp -d)"
schemathesis run "$repository/openapi.yaml" --url "http://$address" --seed 8 --max-examples 60 \
    --phases examples,coverage,fuzzing --request-timeout 130 --no-color \
    --checks not_a_server_error,status_code_conformance,content_type_conformance,response_headers_conformance,response_schema_conformance
