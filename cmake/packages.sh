# shellcheck shell=bash
# Installing Debian packages, for ./run and .ci/run.

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# install_missing PACKAGE...: names those that are not installed, then installs them.
install_missing() {
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing with apt-get: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. Install them as root, then try again." >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
