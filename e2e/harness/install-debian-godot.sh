#!/usr/bin/env bash
# Unpacks Debian's Godot 4 editor, with its libraries and software OpenGL, into a private folder
# and prints the editor's path. Needs no root and leaves the system's packages alone.
# With "templates", does the same for the Linux export templates, and prints the release one's path.
#
#   install-debian-godot.sh [FOLDER [templates]]    GODOT_DEBIAN_SUITE picks another suite than forky
set -euo pipefail

prefix=$(realpath -m "${1:-${XDG_CACHE_HOME:-$HOME/.cache}/worldkit-mcp/godot}")
suite=${GODOT_DEBIAN_SUITE:-forky}
programs=(godot)
libraries=(libgl1 libegl1 libglx-mesa0 libgl1-mesa-dri)
if [[ ${2:-} == templates ]]; then
  programs=(godot-template-debug godot-template-release)
  libraries=()
fi
godot=$prefix/${programs[-1]}
if [[ -x $godot ]]; then
  echo "$godot"
  exit
fi

root=$prefix/root
bash "$(dirname "$0")/unpack-debian.sh" "$root" "$suite" \
  patchelf "${programs[@]}" "${libraries[@]}"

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
for program in "${programs[@]}"; do
  "${patchelf[@]}" --set-interpreter "$loader" --force-rpath --set-rpath "$lib:$lib/pulseaudio" \
    "$root/usr/bin/$program"
  ln -sf "root/usr/bin/$program" "$prefix/$program"
done
"$godot" --headless --version >&2
echo "$godot"
