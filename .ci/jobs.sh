# shellcheck shell=bash
# Background jobs for .ci/run. Each has a log, and leaves its exit status in a file, so that one job
# can wait for another, which `wait` cannot do.

job_folder=$(mktemp -d)
declare -A job_ids=()

# start_job NAME COMMAND…
start_job() {
    local name=$1
    shift
    # With a process group of its own, it can be stopped with all that it has started.
    set -m
    (
        set +em
        started=$SECONDS
        # Not under `if` or `||`, where bash would let the command go on after a failure.
        (set -e; "$@")
        echo "$? $((SECONDS - started))" >"$job_folder/$name.ending"
        mv "$job_folder/$name.ending" "$job_folder/$name.ended"
    ) </dev/null >"$job_folder/$name.log" 2>&1 &
    set +m
    job_ids[$name]=$!
}

has_job() { [[ -v job_ids[$1] ]]; }

job_log() { cat "$job_folder/$1.log"; }

job_seconds() { cut -d' ' -f2 "$job_folder/$1.ended"; }

is_job_running() { kill -0 "${job_ids[$1]}" 2>/dev/null && [[ ! -e $job_folder/$1.ended ]]; }

# Waits for a job, if it was started. If it has failed, this prints its log and exits.
await_job() {
    has_job "$1" || return 0
    while is_job_running "$1"; do sleep 0.2; done
    if ! grep -qs '^0 ' "$job_folder/$1.ended"; then
        job_log "$1"
        echo "== $1 has failed" >&2
        exit 1
    fi
}

# Exits if any job has failed so far.
check_jobs() {
    local name
    for name in "${!job_ids[@]}"; do
        is_job_running "$name" || await_job "$name"
    done
}

stop_jobs() {
    # A second Ctrl-C must not leave jobs running.
    trap "" INT TERM
    local name
    for name in "${!job_ids[@]}"; do
        if is_job_running "$name"; then kill -- "-${job_ids[$name]}" || true; fi
    done
    rm -rf "$job_folder"
}
trap stop_jobs EXIT
