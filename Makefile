# Halfbound. `make help` lists the targets.

VERSION := 0.3.0
PREFIX ?= /usr/local
BUILD ?= build
PYTHON ?= /usr/bin/python3

# Every core, unless -j says otherwise or there is cleaning to do first.
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS))$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

CFLAGS ?= -O2 -g -flto=auto
SANITIZED := -O1 -g1 -DHALFBOUND_CHECK_COUNTS -fsanitize=address,undefined -fno-sanitize-recover=all
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
            -Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wundef -Wvla -Wswitch-enum $(WERROR)

# Asked for only when a recipe needs them, so that `make deps demo` works on a bare machine.
PKG_CONFIG ?= pkg-config
PACKAGES := glib-2.0 libxml-2.0 jansson gmp
SCREEN_PACKAGES := libmicrohttpd libqrencode
# These are not linked, but loaded for the prompt, a workbook or a photograph.
LOADED := libedit libzip gdk-pixbuf-2.0 lcms2 libexif
soname = $(shell objdump -p $(shell $(PKG_CONFIG) --variable=libdir $1)/$2.so | sed -n 's/ *SONAME *//p')
LIBEDIT ?= $(call soname,libedit,libedit)
LIBZIP ?= $(call soname,libzip,libzip)
LIBGDK_PIXBUF ?= $(call soname,gdk-pixbuf-2.0,libgdk_pixbuf-2.0)
LIBLCMS ?= $(call soname,lcms2,liblcms2)
LIBEXIF ?= $(call soname,libexif,libexif)
COMPILE = $(eval COMPILE := $$(FLAGS))$(COMPILE)
# No fused multiply-add, so that a map falls into the same hexes on every processor.
FLAGS = -std=c11 -ffp-contract=off -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
          -DHALFBOUND_VERSION='"$(VERSION)"' -Iinclude \
          -DLIBEDIT='"$(LIBEDIT)"' -DLIBZIP='"$(LIBZIP)"' -DLIBGDK_PIXBUF='"$(LIBGDK_PIXBUF)"' \
          -DLIBLCMS='"$(LIBLCMS)"' -DLIBEXIF='"$(LIBEXIF)"' \
          $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES) $(SCREEN_PACKAGES) $(LOADED))) $(CPPFLAGS)
LIBRARIES = $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -lhpdf -liniparser -lcsv -ldl -lm $(LDLIBS)

SOURCES := $(wildcard src/*/*.c src/*/*/*.c)
TOOLS := $(wildcard tests/bench/*.c tests/fuzz/*.c tests/mishap/*.c)
TESTS := $(filter-out $(TOOLS),$(wildcard tests/*.c tests/*/*.c tests/*/*/*.c))
HEADERS := $(wildcard include/*/*.h include/*/*/*.h tests/*.h tests/*/*.h)
ALL_OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
OBJECTS := $(filter-out $(BUILD)/src/screen/%,$(ALL_OBJECTS))
LIBRARY_OBJECTS := $(filter-out $(BUILD)/src/cli/%,$(OBJECTS))
TEST_OBJECTS := $(TESTS:%.c=$(BUILD)/%.o)
PROGRAM := $(BUILD)/halfbound
SCREEN := $(BUILD)/halfbound-screen
DISTRIBUTED := Makefile README.md CHANGELOG.md .ci .clang-format .clang-tidy .gitattributes .gitignore docs forms include \
               output/.gitkeep scenarios src tests
READERS := entries journal csv workbook map ini scenario form
SECONDS ?= 600

BINDIR := $(DESTDIR)$(PREFIX)/bin
DATADIR := $(DESTDIR)$(PREFIX)/share/halfbound
MANPAGE := $(DESTDIR)$(PREFIX)/share/man/man1/halfbound.1
COMPLETION := $(DESTDIR)$(PREFIX)/share/bash-completion/completions/halfbound
DOCDIR := $(DESTDIR)$(PREFIX)/share/doc/halfbound

.PHONY: all help deps lint-deps demo test test-browser sanitize threads bench fuzz fuzzer lint format-check tidy strict \
        format pictures install uninstall dist deb bundle test-packages clean
.DELETE_ON_ERROR:

all: $(PROGRAM) $(SCREEN) ## Build build/halfbound, and the program that its `serve` starts

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "%-14s %s\n", $$1, $$2 }'

deps: ## Install what is missing to build, print and test
	@sh .ci/deps build

lint-deps: ## Install what is missing for `make lint`
	@sh .ci/deps lint

# With `make -j deps demo`, nothing is compiled until the packages are in.
INSTALLED := $(filter deps lint-deps,$(MAKECMDGOALS))

$(BUILD)/%.o: %.c Makefile | $(INSTALLED)
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(CC) $(COMPILE) $(if $(filter tests/%,$<),-Itests,$(WARNINGS)) $(CFLAGS) -MMD -MP -c $< -o $@

$(PROGRAM): $(OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

$(SCREEN): $(filter-out $(BUILD)/src/cli/main.o,$(ALL_OBJECTS))
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) $(shell $(PKG_CONFIG) --libs $(SCREEN_PACKAGES)) -o $@

$(BUILD)/run-tests: $(TEST_OBJECTS) $(LIBRARY_OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) $(shell $(PKG_CONFIG) --libs $(LOADED)) \
	    -lcunit -pthread -o $@

WRAPPED := write fsync rename g_mkstemp_full g_mkdir_with_parents
$(PROGRAM)-unlucky: $(OBJECTS) $(BUILD)/tests/mishap/mishap.o
	@$(CC) $(CFLAGS) $(LDFLAGS) $(WRAPPED:%=-Xlinker --wrap=%) $^ $(LIBRARIES) -o $@

demo: all ## Play the River Drou and leave its pages in output/
	@rm -rf $(BUILD)/demo $(BUILD)/demo-general
	@mkdir -p output
	@$(PROGRAM) new $(BUILD)/demo --from river-drou --seed 1998 >/dev/null
	@$(PROGRAM) -C $(BUILD)/demo print cards -o output/river-drou-cards.pdf $(PAPER:%=--paper %)
	@$(PROGRAM) -C $(BUILD)/demo print sheet -o output/river-drou-sheet.pdf $(PAPER:%=--paper %)
	@$(PROGRAM) -C $(BUILD)/demo enter scenarios/river-drou/demo.txt >/dev/null
	@$(PROGRAM) -C $(BUILD)/demo print report -o output/river-drou-report.pdf $(PAPER:%=--paper %)
	@$(PROGRAM) new $(BUILD)/demo-general --from river-drou --seed 1998 >/dev/null
	@$(PROGRAM) -C $(BUILD)/demo-general enter scenarios/river-drou/general.txt >/dev/null
	@$(PROGRAM) -C $(BUILD)/demo-general print setup -o output/general-setup.pdf $(PAPER:%=--paper %)
	@$(PROGRAM) -C $(BUILD)/demo-general print report --colour -o output/general-report.pdf $(PAPER:%=--paper %)

test: all $(PROGRAM)-unlucky $(BUILD)/run-tests ## Run the tests; ONLY=melee picks those so named
	@HALFBOUND_DATA="$(CURDIR)" $(RUN) $(BUILD)/run-tests $(PROGRAM) $(ONLY)

test-browser: all ## Run the tests of the screen and the web pages in Chromium; ONLY= as above
	@sh .ci/deps browser
	@HALFBOUND="$(abspath $(PROGRAM))" HALFBOUND_DATA="$(CURDIR)" $(PYTHON) -B -m unittest discover \
	    -s tests/browser $(ONLY:%=-k %)

sanitize: ## Run them under AddressSanitizer and UndefinedBehaviorSanitizer
	@G_SLICE=always-malloc $(MAKE) --no-print-directory BUILD=$(BUILD)/sanitize CFLAGS="$(SANITIZED)" test

threads: ## Play copies of a game on two threads under ThreadSanitizer
	@G_SLICE=always-malloc $(MAKE) --no-print-directory BUILD=$(BUILD)/threads \
	    CFLAGS="-g1 -fsanitize=thread" RUN="setarch -R" ONLY=threads test

$(BUILD)/empty: tests/bench/empty.c
	@$(CC) $(CFLAGS) $(LDFLAGS) $< -Wl,--no-as-needed $(LIBRARIES) -o $@

$(BUILD)/copies $(BUILD)/courses $(BUILD)/war_facts: $(BUILD)/%: $(BUILD)/tests/bench/%.o $(LIBRARY_OBJECTS)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

bench: $(PROGRAM) $(BUILD)/empty | $(SCREEN) $(BUILD)/copies $(BUILD)/courses $(BUILD)/war_facts ## Time the program against its goals; ONLY=cards picks a part
	@sh .ci/deps bench
	@HALFBOUND_DATA="$(CURDIR)" $(PYTHON) tests/bench/bench.py $^ $(BUILD)/bench $(ONLY)

fuzz: $(READERS:%=fuzz-%) ## Fuzz each reader for SECONDS (600); fuzz-csv and the like take one

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/fuzz.o $(LIBRARY_OBJECTS)
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $^ $(LIBRARIES) $(shell $(PKG_CONFIG) --libs $(LOADED)) -o $@

fuzzer:
	@sh .ci/deps fuzz
	@$(MAKE) --no-print-directory CC=clang BUILD=$(BUILD)/fuzz \
	    CFLAGS="$(SANITIZED) -fsanitize=fuzzer-no-link" $(BUILD)/fuzz/fuzzer

SEED_FOLDERS = tests/fuzz/$*
fuzz-journal: SEED_FOLDERS = tests/fuzz/entries tests/fuzz/journal
fuzz-form: SEED_FOLDERS = forms
$(READERS:%=fuzz-%): fuzz-%: fuzzer
	@mkdir -p $(BUILD)/fuzz/$*/corpus
	cd $(BUILD)/fuzz/$* && HALFBOUND_DATA="$(CURDIR)" HALFBOUND_FUZZ=$* G_SLICE=always-malloc \
	    G_DEBUG=fatal-warnings ../fuzzer -max_total_time=$(SECONDS) -timeout=20 -max_len=8192 \
	    corpus $(SEED_FOLDERS:%="$(CURDIR)/%") >log 2>&1 || { tail -60 log; false; }
	@tail -2 $(BUILD)/fuzz/$*/log

lint: format-check tidy strict ## Check layout, run clang-tidy, and compile with warnings as errors

format-check: | $(INSTALLED)
	@clang-format --dry-run --Werror $(SOURCES) $(TESTS) $(TOOLS) $(HEADERS)
	@shellcheck $(filter-out %.json,$(wildcard .ci/*)) tests/project/*.sh
	@$(PYTHON) -m flake8 --max-line-length 100 tests
	@NODE_PATH=/usr/share/nodejs eslint --format unix --no-eslintrc --config .ci/eslint.json forms/screen

tidy: $(patsubst %.c,$(BUILD)/%.tidy,$(SOURCES) $(TESTS) $(TOOLS))

$(BUILD)/%.tidy: %.c $(HEADERS) .clang-tidy | $(INSTALLED)
	@mkdir -p $(@D)
	@echo "clang-tidy $<"
	@clang-tidy --quiet $< -- $(COMPILE) -Itests >$@.log 2>&1 || { cat $@.log; false; }
	@mv $@.log $@

strict: | $(INSTALLED)
	@$(CC) $(COMPILE) $(WARNINGS) -Werror -fsyntax-only $(SOURCES)
	@$(PYTHON) -m mypy --strict --cache-dir $(BUILD)/mypy tests/bench
	@$(PYTHON) -m mypy --strict --allow-untyped-calls --follow-imports=silent --cache-dir $(BUILD)/mypy \
	    tests/browser/picture.py
	@tsc --noEmit --allowJs --checkJs --strict --target es2019 --lib es2019,dom,dom.iterable \
	    forms/screen/*.js

format: ## Lay the code out as `make lint` wants it
	@clang-format -i $(SOURCES) $(TESTS) $(TOOLS) $(HEADERS)

pictures: demo ## Redraw the README's pictures from the demo
	@$(PROGRAM) -C $(BUILD)/demo print cards F13 -o $(BUILD)/card.pdf
	pdftoppm -png -gray -singlefile -r 144 -x 124 -y 132 -W 714 -H 426 $(BUILD)/card.pdf docs/card
	pdftoppm -png -singlefile -r 100 output/general-report.pdf docs/report
	@sh .ci/deps browser
	HALFBOUND="$(abspath $(PROGRAM))" $(PYTHON) -B tests/browser/picture.py docs/screen.png

install: all ## Install under PREFIX (/usr/local), staged in DESTDIR if that is set
	install -d "$(BINDIR)" "$(DATADIR)" "$(DOCDIR)"
	install -d "$$(dirname "$(MANPAGE)")" "$$(dirname "$(COMPLETION)")"
	$(PROGRAM) help --man >"$(MANPAGE)"
	$(PROGRAM) help --bash >"$(COMPLETION)"
	install -m 755 $(PROGRAM) $(SCREEN) "$(BINDIR)"
	cp -R forms scenarios "$(DATADIR)"
	cp -R README.md CHANGELOG.md docs "$(DOCDIR)"
	chmod -R u=rwX,go=rX "$(DATADIR)" "$(DOCDIR)" "$(MANPAGE)" "$(COMPLETION)"

uninstall: ## Remove what install put under PREFIX; games are left alone
	rm -f "$(BINDIR)/halfbound" "$(BINDIR)/halfbound-screen" "$(MANPAGE)" "$(COMPLETION)"
	rm -rf "$(DATADIR)" "$(DOCDIR)"

dist: ## Make the source tarball, in build/
	@mkdir -p $(BUILD)
	tar --create --gzip --file $(BUILD)/halfbound-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
	    --transform 's,^,halfbound-$(VERSION)/,' $(DISTRIBUTED)

# Linked with what the program loads by itself, so that the package comes to depend on that.
$(BUILD)/loaded: tests/bench/empty.c
	@$(CC) $< -Wl,--no-as-needed $(shell $(PKG_CONFIG) --libs $(LOADED)) -o $@

deb: all $(BUILD)/loaded ## Make a Debian package, in build/
	@sh .ci/deps deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory install DESTDIR="$(abspath $(BUILD))/deb/debian/halfbound" PREFIX=/usr
	@sh .ci/deb $(BUILD)/deb $(VERSION) "$(abspath $(BUILD))/loaded"

BUNDLE := $(abspath $(BUILD))/bundle/halfbound-$(VERSION)
bundle: all $(BUILD)/loaded ## Make a download that runs with nothing installed, in build/
	@sh .ci/deps bundle
	@rm -rf $(BUILD)/bundle
	@$(MAKE) --no-print-directory -s install PREFIX="$(BUNDLE)"
	@sh .ci/bundle "$(BUNDLE)" $(BUILD)/halfbound-$(VERSION)-linux-$$(uname -m).tar.xz $(BUILD)/loaded

test-packages: deb bundle ## Play from the source tarball, the package and the bundle
	@sh tests/project/packages.sh "$(abspath $(BUILD))" $(VERSION)

clean: ## Remove what was built
	rm -rf $(BUILD)

-include $(ALL_OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d) $(TOOLS:%.c=$(BUILD)/%.d)
