VERSION := $(shell sed -n 's/.*HANOI_VERSION "\(.*\)"/\1/p' include/hanoi.h)

CFLAGS ?= -O2 -Wall -Wextra
# Override both to keep a second build with different flags.
BUILD = build
PROGRAM = hanoi

HANOI_CFLAGS = -std=c23 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Iinclude -Isrc
COMPILE = $(CC) $(HANOI_CFLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(LIBRARY)

LIB_SOURCES = $(wildcard src/lib/*.c)
# The program without main(), so that tests and the fuzzer can link it.
APP_SOURCES = $(filter-out $(LIB_SOURCES),$(wildcard src/*/*.c))
APP_OBJECTS = $(APP_SOURCES:%.c=$(BUILD)/%.o)
HEADERS = $(wildcard include/*.h src/*/*.h)
LIBRARY = $(BUILD)/libhanoi.a

# Lines of C that compile only as C23, and not with a GCC before 16.
COMPILER_PROBE = '\#if !defined __clang__ && __GNUC__ < 16' '\#error' '\#endif' \
    'constexpr long version = __STDC_VERSION__;' 'static_assert(version >= 202311L);'
probe_compiler = $(shell printf '%s\n' $(COMPILER_PROBE) | \
    $(CC) -std=c23 -fsyntax-only -x c - >/dev/null 2>&1 && echo yes)
COMPILER_ERROR = unsupported compiler CC='$(CC)': hanoi requires C23, with GCC 16 or Clang 22

# Stops make unless $(CC) is supported. Only the first recipe that compiles runs the probe, so
# `make clean`, and `make install` after a build, work with any compiler.
require_compiler = $(if $(is_compiler_supported),,$(eval is_compiler_supported := \
    $(or $(probe_compiler),$(error $(COMPILER_ERROR)))))

all: $(PROGRAM)

$(PROGRAM): $(BUILD)/src/main.o $(APP_OBJECTS) $(LIBRARY)
	$(LINK)

$(LIBRARY): $(LIB_SOURCES:%.c=$(BUILD)/%.o)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	$(require_compiler)
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

-include $(wildcard $(BUILD)/src/*.d $(BUILD)/src/*/*.d $(BUILD)/tests/*/*.d)

# ---- Installing ----

PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
bindir = $(exec_prefix)/bin
libdir = $(exec_prefix)/lib
includedir = $(prefix)/include
datarootdir = $(prefix)/share
datadir = $(datarootdir)
mandir = $(datarootdir)/man
man1dir = $(mandir)/man1
pkgconfigdir = $(libdir)/pkgconfig

INSTALL ?= install
INSTALL_PROGRAM ?= $(INSTALL)
INSTALL_DATA ?= $(INSTALL) -m 644

# Quotes the string $1 as one shell word.
shell_quote = '$(subst ','\'',$1)'

# expand_tilde replaces a leading ~ in the path $1 with $(HOME), because most shells do not expand
# it in PREFIX=~/.local. It rejects ~user. It uses `cut`, because patsubst collapses whitespace.
has_home_prefix = $(filter ~/%,$(firstword $1/))
strip_tilde = $(shell printf '%s\n' $(call shell_quote,$1) | cut -c 2-)
reject_tilde = $(if $(filter ~%,$(firstword $1)),$(error invalid path '$1': cannot expand ~user),$1)
expand_tilde = $(if $(call has_home_prefix,$1),$(HOME)$(call strip_tilde,$1),$(call reject_tilde,$1))

# The shell-quoted destination of the path $1, under $(DESTDIR).
install_path = $(call shell_quote,$(call expand_tilde,$(DESTDIR))$(call expand_tilde,$1))

# Both take an install command, a source file and a destination path. `install -d` is avoided,
# because it resets the mode of an existing directory.
install_file = (umask 022 && mkdir -p "$$(dirname $(call install_path,$3))") && $1 $2 $(call install_path,$3)
remove_file = rm -f $(call install_path,$3)

# Calls the function $1 for each installed file except hanoi.pc, which is generated.
define for_each_file
$(call $1,$(INSTALL_PROGRAM),$(PROGRAM),$(bindir)/hanoi)
$(call $1,$(INSTALL_DATA),include/hanoi.h,$(includedir)/hanoi.h)
$(call $1,$(INSTALL_DATA),$(LIBRARY),$(libdir)/libhanoi.a)
$(call $1,$(INSTALL_DATA),src/share/hanoi.1,$(man1dir)/hanoi.1)
$(call $1,$(INSTALL_DATA),src/share/completions/hanoi.bash,$(datadir)/bash-completion/completions/hanoi)
$(call $1,$(INSTALL_DATA),src/share/completions/hanoi.zsh,$(datadir)/zsh/site-functions/_hanoi)
$(call $1,$(INSTALL_DATA),src/share/completions/hanoi.fish,$(datadir)/fish/vendor_completions.d/hanoi.fish)
endef

# Prints the hanoi.pc line for the directory variable named $1, escaped for pkg-config.
print_pc_variable = printf '%s\n' $(call shell_quote,$1=$(call expand_tilde,$($1))) | sed 's/[ "\#\\'\'']/\\&/g'
print_pc_file = $(foreach name,prefix includedir libdir,$(call print_pc_variable,$(name)) &&) \
    sed 's/@VERSION@/$(VERSION)/' src/share/hanoi.pc.in

# hanoi.pc is generated outside $(BUILD), so that `sudo make install` leaves no root-owned file there.
install: $(PROGRAM) $(LIBRARY)
	$(call for_each_file,install_file)
	temp_directory=$$(mktemp -d) && trap 'rm -rf "$$temp_directory"' EXIT && \
	    { $(print_pc_file); } >"$$temp_directory/hanoi.pc" && \
	    $(call install_file,$(INSTALL_DATA),"$$temp_directory/hanoi.pc",$(pkgconfigdir)/hanoi.pc)

install-strip: $(PROGRAM) $(LIBRARY)
	$(MAKE) INSTALL_PROGRAM=$(call shell_quote,$(INSTALL_PROGRAM) -s) install

uninstall:
	$(call for_each_file,remove_file)
	$(call remove_file,,,$(pkgconfigdir)/hanoi.pc)

# ---- Releasing and cleaning ----

DIST_NAME = hanoi-$(VERSION)
DIST_FILES = .ci .clang-format .clang-tidy LICENSE Makefile README.md include src tests
# These GNU tar options make the archive independent of the user, umask, time and file order.
TAR_FLAGS = --format=ustar --sort=name --mtime='2000-01-01 00:00 UTC' \
    --owner=0 --group=0 --numeric-owner --mode=u=rwX,go=rX,a-s

dist:
	tar -cf $(DIST_NAME).tar $(TAR_FLAGS) --transform='s,^,$(DIST_NAME)/,' $(DIST_FILES)
	gzip --no-name --force $(DIST_NAME).tar

clean:
	rm -rf $(BUILD) $(PROGRAM) $(DIST_NAME).tar.gz

# There is no configure step, so `clean` removes every generated file.
distclean: clean

# ---- Testing ----

# Homebrew installs cmocka outside the default search paths.
CMOCKA_CFLAGS = $(shell pkg-config --cflags cmocka 2>/dev/null)
CMOCKA_LIBS = $(shell pkg-config --libs cmocka 2>/dev/null || echo -lcmocka)

deps:
	@CC='$(CC) $(CPPFLAGS) $(CMOCKA_CFLAGS)' sh tests/tools/install-cmocka

# tests/system compiles the tools that require Linux and glibc.
SYSTEM_TOOL_SOURCES = tests/tools/mock-%.c tests/tools/restrict-syscalls.c
TOOL_SOURCES = $(filter-out $(SYSTEM_TOOL_SOURCES),$(wildcard tests/tools/*.c))
TOOL_PROGRAMS = $(TOOL_SOURCES:%.c=$(BUILD)/%)
TEST_PROGRAMS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/*_test.c))
BENCH_PROGRAMS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))
SUPPORT_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
TEST_OBJECTS = $(TEST_PROGRAMS:=.o) $(SUPPORT_OBJECTS)

$(TEST_OBJECTS): HANOI_CFLAGS += -Itests $(CMOCKA_CFLAGS)

# `make -j deps test` must not compile a test before cmocka is installed.
$(TEST_OBJECTS): | $(filter deps,$(MAKECMDGOALS))

# The unit tests of src/check call the program's internal functions.
$(filter $(BUILD)/tests/unit/check%,$(TEST_PROGRAMS)): $(APP_OBJECTS)

$(TEST_PROGRAMS): %: %.o $(SUPPORT_OBJECTS) $(LIBRARY)
	$(LINK) $(CMOCKA_LIBS) -pthread

$(TOOL_PROGRAMS) $(BENCH_PROGRAMS): %: %.o $(LIBRARY)
	$(LINK)

test: $(PROGRAM) $(TEST_PROGRAMS) $(TOOL_PROGRAMS)
	@sh tests/run $(PROGRAM) $(BUILD)/tests

check: test

bench: $(PROGRAM) $(BENCH_PROGRAMS) $(TOOL_PROGRAMS)
	@sh tests/bench/run ./$(PROGRAM) $(BUILD)/tests "$$ONLY"

FUZZ_CC = clang-22
FUZZ_TARGETS = number pegs position template reader
FUZZ_OPTIONS = -max_total_time=600
FUZZ_FLAGS = -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all

$(BUILD)/fuzzer: tests/fuzz/fuzz.c $(LIB_SOURCES) $(APP_SOURCES) $(HEADERS)
	@mkdir -p $(@D)
	$(FUZZ_CC) $(HANOI_CFLAGS) $(FUZZ_FLAGS) -o $@ $(filter %.c,$^)

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

fuzz-%: $(BUILD)/fuzzer
	@mkdir -p $(BUILD)/corpus/$*
	FUZZ_TARGET=$* $< -dict=tests/fuzz/words.dict -timeout=10 -artifact_prefix=$(BUILD)/$*- \
	    $(FUZZ_OPTIONS) $(BUILD)/corpus/$* $(if $(filter reader,$*),tests/fuzz/corpus)

.PHONY: all install install-strip uninstall dist clean distclean deps test check bench fuzz
