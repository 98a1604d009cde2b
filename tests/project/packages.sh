#!/bin/sh
# Installs from a source tarball, from the Debian package and from the bundle, removes the sources,
# and plays and prints every shipped scenario from each. Usage: packages.sh BUILD-FOLDER VERSION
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
    "$2/bin/halfbound" -C "$game" serve --port 0 >address &
    until grep -qs http address; do kill -0 $! && sleep 0.1; done
    curl -fsS "$(grep -o 'http[^ ]*' address)view" | grep -q '"panel"'
    kill $! && wait $! && rm address
    echo "$1: every scenario plays and prints, and the screen is served"
}

# The demo, and all that loads a library later: a workbook, a photograph and the prompt.
play_demo() {
    "$1/bin/halfbound" new demo --from river-drou --seed 1998
    "$1/bin/halfbound" -C demo enter "$1/share/halfbound/scenarios/river-drou/general.txt"
    "$1/bin/halfbound" -C demo photo "$1/share/doc/halfbound/docs/card.png"
    "$1/bin/halfbound" -C demo print report
    "$1/bin/halfbound" new workbook --army "$tree/tests/files/armies.xlsx"
    echo quit | SHELL=/bin/sh script -qec "'$1/bin/halfbound' -C demo enter" /dev/null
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

mkdir 'any folder' loaded
tar -xJf "$1/halfbound-$2-linux-$(uname -m).tar.xz" -C 'any folder'
bundle="$scratch/any folder/halfbound-$2"
(
    export LD_DEBUG=files LD_DEBUG_OUTPUT="$scratch/loaded/by"
    play bundle "$bundle"
    play_demo "$bundle" >/dev/null
)
grep -l 'initialize program: .*/halfbound' loaded/* | xargs grep -h 'calling init' | sort -uk4 >used
for late in libzip libgdk_pixbuf libedit libmicrohttpd; do grep -q "$bundle.*/$late" used; done
if grep -v "$bundle" used | grep -Ev '/(ld-linux.*|lib(c|m|dl|pthread|resolv|rt)\.so.*|gconv/.*)$'; then
    echo "bundle: those are the machine's own libraries" >&2 && exit 1
fi
pdfimages -list demo/output/report.pdf | grep -q jpeg
: >"$bundle/share/fonts/GentiumBookPlus-Regular.ttf"
"$bundle/bin/halfbound" -C demo print report 2>&1 | grep -q "any folder.*this font cannot be read"
echo 'bundle: it uses its own libraries and fonts'

MAKEFLAGS='' make -s -C "$tree" uninstall PREFIX="$scratch/tarball"
test -z "$(find tarball -type f)"
echo 'uninstall: no file is left'
