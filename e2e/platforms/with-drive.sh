#!/usr/bin/env bash
# Runs a command with an empty /mnt/c, and with what Wine needs mounted in the folder where it is
# unpacked. The mounts are private to the command, and end with it. Needs root.
#
#   with-drive.sh WINE_FOLDER COMMAND...
set -euo pipefail

if [[ $1 != --inside ]]; then exec unshare --mount bash "$0" --inside "$@"; fi
root=$2
shift 2

mkdir -p "$root"/{dev,proc,tmp,mnt}
for name in bin lib lib64; do ln -sfn "usr/$name" "$root/$name"; done
mount -t tmpfs tmpfs /mnt
mkdir /mnt/c
mount -t tmpfs tmpfs "$root/tmp"
for name in dev proc mnt; do mount --rbind "/$name" "$root/$name"; done
exec "$@"
