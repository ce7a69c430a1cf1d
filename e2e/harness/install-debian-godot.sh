#!/usr/bin/env bash
# Unpacks Debian's Godot 4 editor, with its libraries and software OpenGL, into a private folder
# and prints the editor's path. Needs no root and leaves the system's packages alone.
#
#   install-debian-godot.sh [FOLDER]    GODOT_DEBIAN_SUITE picks another suite than forky
set -euo pipefail

prefix=$(realpath -m "${1:-${XDG_CACHE_HOME:-$HOME/.cache}/worldkit-mcp/godot}")
suite=${GODOT_DEBIAN_SUITE:-forky}
godot=$prefix/godot
if [[ -x $godot ]]; then
  echo "$godot"
  exit
fi

root=$prefix/root
bash "$(dirname "$0")/unpack-debian.sh" "$root" "$suite" \
  godot patchelf libgl1 libegl1 libglx-mesa0 libgl1-mesa-dri

# The editor starts games by running its own path, and also runs host programs, so the libraries are
# bound into the binary: a loader wrapper would break the first and LD_LIBRARY_PATH the second.
lib=$(dirname "$(find "$root/usr/lib" -mindepth 2 -maxdepth 2 -name libc.so.6)")
loader=$(find "$lib" -maxdepth 1 -name 'ld-linux*.so.*')
patchelf=("$loader" --library-path "$lib" "$root/usr/bin/patchelf")
# A library's own RUNPATH hides the binary's RPATH from everything that library loads.
while read -r library; do
  if [[ -n $("${patchelf[@]}" --print-rpath "$library" 2>/dev/null) ]]; then
    "${patchelf[@]}" --remove-rpath "$library"
  fi
done < <(find "$lib" -maxdepth 1 -type f -name '*.so*')
"${patchelf[@]}" --set-interpreter "$loader" --force-rpath --set-rpath "$lib:$lib/pulseaudio" \
  "$root/usr/bin/godot"
"$root/usr/bin/godot" --headless --version >&2
ln -s root/usr/bin/godot "$godot"
echo "$godot"
