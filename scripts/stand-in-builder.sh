#!/usr/bin/env bash
# Makes a root file system that stands in for the Rust image, where no image can be pulled: a
# minimal Debian with gcc, into which check-image.sh mounts this machine's Rust toolchain. Run it as
# root on Debian.
set -euo pipefail

readonly folder=${1:?usage: stand-in-builder.sh FOLDER}
if [[ ! -x $folder/usr/bin/gcc ]]; then
    # shellcheck disable=SC2016 # apt expands this itself
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    debootstrap --variant=minbase --include=ca-certificates,gcc,libc6-dev bookworm "$folder" "$mirror"
fi
