#!/usr/bin/env bash
# Unpacks the nats-server of Debian's testing suite into FOLDER, leaving the system's packages alone.
set -euo pipefail

readonly folder=${1:?usage: fetch-new-nats.sh FOLDER}
if [[ ! -x $folder/nats-server ]]; then
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    # shellcheck disable=SC2016 # apt expands this itself
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror forky main" >"$work/sources.list"
    mkdir -p "$work/lists/partial" "$folder"
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o APT::Sandbox::User=root)
    "${apt[@]}" update
    (cd "$work" && "${apt[@]}" download nats-server/forky && dpkg --extract nats-server_*.deb files)
    find "$work/files" -type f -name nats-server -perm -u+x -exec cp {} "$folder/" \;
fi
"$folder/nats-server" --version
