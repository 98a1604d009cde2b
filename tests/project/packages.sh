#!/bin/sh
# Installs from a tarball and from the Debian package, removes the sources, and plays and prints
# every shipped scenario from each. Usage: packages.sh BUILD-FOLDER VERSION
set -eu
tree=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset HALFBOUND_DATA

# A few turns on a map, or else a short battle between the first unit and the last.
play() {
    for scenario in "$tree"/scenarios/*/scenario.xml; do
        name=$(basename "$(dirname "$scenario")")
        game=$scratch/games/$1/$name
        "$2/bin/halfbound" new "$game" --from "$name" >/dev/null
        if grep -q '<map' "$scenario"; then
            entries='next 3 roll'
            pages='cards sheet reference diary plans map forces'
        else
            ids=$("$2/bin/halfbound" -C "$game" export units | sed -n '2p;$p' | cut -d, -f4 | xargs)
            entries="battle Trial then layout roll then melee $ids roll then admin roll then end draw"
            pages='cards sheet reference diary plans setup report'
        fi
        echo "$entries" | "$2/bin/halfbound" -C "$game" enter >/dev/null
        for page in $pages; do
            pdf=$("$2/bin/halfbound" -C "$game" print "$page")
            pdftotext "$pdf" - | grep -q '[a-z]'
        done
    done
    echo "$1: every scenario plays and prints"
}

# The tarball is made from a fresh clone, which shows that nothing needed is left uncommitted.
origin=$tree
if [ -e "$tree/.git" ]; then
    git clone -q "$tree" clone
    origin=$scratch/clone
fi
MAKEFLAGS='' make -s -C "$origin" dist BUILD="$scratch"
tar -xzf "halfbound-$2.tar.gz"
# Unoptimized, to be quick; the package has the optimized program.
MAKEFLAGS='' make -s -C "halfbound-$2" -j"$(getconf _NPROCESSORS_ONLN)" install CFLAGS=-O0 \
    PREFIX="$scratch/tarball" >/dev/null
rm -rf "halfbound-$2" clone
play tarball "$scratch/tarball"

dpkg-deb --extract "$1/halfbound_$2_$(dpkg --print-architecture).deb" package
play package "$scratch/package/usr"

MAKEFLAGS='' make -s -C "$tree" uninstall PREFIX="$scratch/tarball"
test -z "$(find tarball -type f)"
echo 'uninstall: no file is left'
