# shellcheck shell=bash
# For checks that take seconds a file. A clean result is remembered outside the checkout, by the tool, its settings and
# all of the project's code that the file reads. Source this from the root of the project.

# The project's files that one includes, at any depth. Includes are all written from the root, or absolute.
reads() {
    local -A seen=()
    local queue=("$1") found path
    while ((${#queue[@]} > 0)); do
        mapfile -t found < <(sed -n 's/^#include "\(.*\)"/\1/p' "${queue[@]}")
        queue=()
        for path in "${found[@]#"$PWD"/}"; do
            if [[ -f $path && -z ${seen[$path]:-} ]]; then
                seen[$path]=1
                queue+=("$path")
            fi
        done
    done
    printf '%s\n' "${!seen[@]}" "$1" | grep . | sort
}

# check_once SETTINGS FILE COMMAND...: runs the command, and shows its output only if it fails.
check_once() {
    local cache=${XDG_CACHE_HOME:-$HOME/.cache}/wend-checks key findings
    key=$({ echo "$1" "${*:3}"; reads "$2" | xargs cat; } | sed "s|$PWD||g" | sha256sum | cut -c1-40)
    [[ -f $cache/$key ]] && return
    if findings=$("${@:3}" 2>&1); then
        mkdir -p "$cache"
        touch "$cache/$key"
    else
        echo "$findings"
        return 1
    fi
}
