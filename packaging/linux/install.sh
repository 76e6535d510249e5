#!/bin/sh
# Adds this folder's Fireworks to your applications menu and to ~/.local/bin. `./install.sh --remove` undoes that.
# The folder stays where it is, and saved games are never touched.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
applications=${XDG_DATA_HOME:-$HOME/.local/share}/applications
command=$HOME/.local/bin/fireworks

if [ "${1:-}" = --remove ]; then
    rm -f "$applications/fireworks.desktop"
    [ "$(readlink "$command")" != "$here/fireworks" ] || rm "$command"
else
    mkdir -p "$applications" "$(dirname "$command")"
    ln -sf "$here/fireworks" "$command"
    quoted=$(printf %s "$here" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v -e ^Exec= -e ^Icon= "$here/fireworks.desktop"
        printf 'Exec="%s/fireworks" %%u\nIcon=%s/fireworks.png\n' "$quoted" "$here"
    } >"$applications/fireworks.desktop"
    echo "Fireworks is in your applications menu."
fi
update-desktop-database "$applications" 2>/dev/null || true
