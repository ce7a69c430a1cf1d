#!/usr/bin/env bash
# Unpacks Debian packages, with every library down to libc, into a folder. Needs no root and leaves
# the system's packages alone.
#
#   unpack-debian.sh FOLDER SUITE PACKAGE...
set -euo pipefail

root=$(realpath -m "$1")
suite=$2
shift 2

# A private apt state with an empty package status, so that apt takes nothing for installed.
state=$root.apt
mkdir -p "$state"/{lists,cache/archives}/partial "$root"
: >"$state/status"
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep '/debian/$' | sed -n 1p)
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >"$state/sources.list"
apt=(apt-get -qq -o Debug::NoLocking=1 -o Dir::Etc::sourcelist="$state/sources.list"
  -o Dir::Etc::sourceparts=/dev/null -o Dir::State::lists="$state/lists"
  -o Dir::State::status="$state/status" -o Dir::Cache="$state/cache")
"${apt[@]}" update >&2
"${apt[@]}" install -y --download-only --no-install-recommends "$@" >&2
for deb in "$state"/cache/archives/*.deb; do dpkg-deb -x "$deb" "$root"; done
rm -r "$state"
