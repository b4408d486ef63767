# Installing from the tarball and from a clone, and building against the installed copy.

git clone -q "file://$ROOT" clone
assert_success 'make -C clone dist && tar -xzf clone/hanoi-*.tar.gz && mv hanoi-*/ tarball'
assert_same_stdout '(cd tarball && find . -type f | cut -c 3- | sort)' 'git -C clone ls-files | grep -v gitignore | sort'

# The same bytes from another clone, with other times, other modes and another time zone.
(umask 077 && git clone -q "file://$ROOT" other)
find other -exec touch -t 201001020304 {} +
chmod g+s other/src
assert_success '(umask 077 && TZ=JST-9 make -C other dist) && cmp clone/hanoi-*.tar.gz other/hanoi-*.tar.gz'
assert_success 'make -C tarball dist && cmp clone/hanoi-*.tar.gz tarball/hanoi-*.tar.gz'
# Those runs share a user and a second, so look for the owner, and for gzip's time in bytes 4 to 7.
assert_stdout "tar -tvzf other/hanoi-*.tar.gz | awk '{ print \$2 }' | sort -u" 0/0
assert_stdout 'od -A n -t x1 -j 4 -N 4 other/hanoi-*.tar.gz' ' 00 00 00 00'
assert_success 'test -x tarball/.ci/run && ! test -x tarball/Makefile'

# The standard GNU targets.
assert_same_stdout 'make -n -C other check' 'make -n -C other test'
assert_success 'make -C other build/libhanoi.a && touch other/hanoi && make -C other distclean'
assert_stdout 'git -C other status --porcelain --ignored' </dev/null

# print_example INDEX: prints that C block of the README.
print_example() { awk -v n="$1" '/^```/ { inside = /^```c$/ && ++seen == n; next } inside' "$ROOT/README.md"; }
print_example 2 >example.c
print_example 3 >seek.c

for source in tarball clone; do
    prefix=$PWD/$source-prefix
    export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
    assert_success "make -j 2 -C $source install PREFIX='$prefix' && make -C $source clean"
    assert_same_stdout "'$prefix/bin/hanoi' 10" 'hanoi 10'
    assert_same_stdout 'cc -std=c23 -Wall -Werror example.c $(pkg-config --cflags --libs hanoi) && ./a.out' 'hanoi 3'
    assert_same_stdout 'cc -std=c23 -Wall -Werror seek.c $(pkg-config --cflags --libs hanoi) && ./a.out' \
        'hanoi 64 --pegs 0,1,2 --after 1000000 --limit 3'
    assert_same_stdout 'echo hanoi $(pkg-config --modversion hanoi)' 'hanoi --version'
done
assert_stdout 'git -C clone status --porcelain --ignored' </dev/null

assert_stdout "nm -g --defined-only '$prefix/lib/libhanoi.a' | awk 'NF == 3 && \$3 !~ /^hanoi/'" </dev/null
assert_stdout "nm '$prefix/lib/libhanoi.a' | awk '\$2 ~ /^[BbDdC]$/'" </dev/null
assert_stdout "readelf -d '$prefix/bin/hanoi' | sed -n 's/.*NEEDED.*\\[\\(.*\\)]/\\1/p'" libc.so.6

# The header is valid in every standard that a caller may use.
printf '#include <hanoi.h>\nint main(void) { return hanoi_tower(0).peg[0]; }\n' | tee caller.c >caller.cc
for compile in 'cc -std=c99 caller.c' 'clang-22 -std=c99 caller.c' 'c++ -std=c++11 caller.cc' \
    'c++ -std=c++23 caller.cc'; do
    assert_success "$compile -Wall -Wextra -Wpedantic -Werror \$(pkg-config --cflags --libs hanoi) && ./a.out"
done

# A staged installation, as packagers use it.
staged="DESTDIR='$PWD/stage d' PREFIX=/usr"
assert_success "make -j 2 -C tarball install $staged CFLAGS=-O1 CPPFLAGS=-DHANOI_PORTABLE LDFLAGS=-s"
assert_success "! grep -q vmsplice 'stage d/usr/bin/hanoi' && ! readelf -S 'stage d/usr/bin/hanoi' | grep symtab"
assert_success "grep -x prefix=/usr 'stage d/usr/lib/pkgconfig/hanoi.pc'"
assert_stdout "cd 'stage d/usr' && find . -type f | sort" <<'END'
./bin/hanoi
./include/hanoi.h
./lib/libhanoi.a
./lib/pkgconfig/hanoi.pc
./share/bash-completion/completions/hanoi
./share/fish/vendor_completions.d/hanoi.fish
./share/man/man1/hanoi.1
./share/zsh/site-functions/_hanoi
END
assert_stdout "make -s -C tarball uninstall $staged >/dev/null && find 'stage d' -type f" </dev/null

# An unexpanded ~, special characters, existing directories, and the GNU directory variables.
mkdir -m 700 home home/.local home/.local/bin
assert_success "HOME='$PWD/home' make -C tarball install 'PREFIX=~/.local' && test -x home/.local/bin/hanoi"
assert_success "grep -x 'prefix=$PWD/home/.local' home/.local/lib/pkgconfig/hanoi.pc && ! test -e 'tarball/~'"
assert_stdout 'stat -c %a home/.local/bin home/.local/lib' '700
755'
assert_success "HOME='$PWD/home' make -C tarball install 'PREFIX=~/two  spaces' && test -x 'home/two  spaces/bin/hanoi'"
assert_success "HOME='$PWD/home' make -C tarball install 'PREFIX=~' && grep -x 'prefix=$PWD/home' home/lib/pkgconfig/hanoi.pc"
assert_success "! make -C tarball install 'PREFIX=~nobody/x' && ! test -e 'tarball/~nobody'"
special_prefix="$PWD/R&D  it's | #1"
export PKG_CONFIG_PATH="$special_prefix/lib/pkgconfig"
assert_success 'make -C tarball install PREFIX="$special_prefix"'
assert_same_stdout 'eval "cc -std=c23 example.c $(pkg-config --cflags --libs hanoi)" && ./a.out' 'hanoi 3'
gnu="DESTDIR=$PWD/gnu prefix=/p bindir=/b libdir=/p/lib64 includedir=/i mandir=/m datarootdir=/d"
assert_success "make -C tarball install $gnu && cd gnu && ls b/hanoi i/hanoi.h m/man1/hanoi.1 d/zsh p/lib64/libhanoi.a"
assert_stdout 'head -n 3 gnu/p/lib64/pkgconfig/hanoi.pc' 'prefix=/p
includedir=/i
libdir=/p/lib64'
assert_stdout "make -s -C tarball uninstall $gnu >/dev/null && find gnu -type f" </dev/null

# The GNU install variables, and install-strip.
printf '#!/bin/sh\necho "$@" >>"%s/install.log"\nexec install "$@"\n' "$PWD" >logged-install
chmod +x logged-install
assert_success "make -C other install PREFIX='$PWD/logged' INSTALL='$PWD/logged-install' &&
    test \$(wc -l <install.log) -eq 8 && readelf -S logged/bin/hanoi | grep symtab"
assert_success "make -C other install PREFIX='$PWD/modes' INSTALL_PROGRAM='install -m 700' INSTALL_DATA='install -m 600'"
assert_stdout 'stat -c %a modes/bin/hanoi modes/include/hanoi.h modes/lib/pkgconfig/hanoi.pc' '700
600
600'
assert_success "make -C other install-strip PREFIX='$PWD/stripped' && stripped/bin/hanoi 1 &&
    ! readelf -S stripped/bin/hanoi | grep symtab"

# A compiler without C23 gets one error, and does not affect the other targets.
assert_success "make -C other clean CC='cc -Dconstexpr=1'"
assert_stdout "make -s -C other CC='cc -Dconstexpr=1' 2>&1 | grep -c ." 1
assert_success "make -s -C other CC='cc -Dconstexpr=1' 2>&1 | grep 'requires C23, with GCC 16'"

# A changed header causes a rebuild.
assert_success 'make -q -C tarball && touch tarball/src/lib/visitor.h && ! make -q -C tarball'

# The flags for cmocka come from pkg-config.
mkdir brew && printf 'Name: c\nDescription: c\nVersion: 1\nCflags: -I/brew/i\nLibs: -L/brew/l -lcmocka\n' >brew/cmocka.pc
assert_success "PKG_CONFIG_PATH='$PWD/brew' make -n -C clone test >commands && grep -e -I/brew/i commands && grep -e -L/brew/l commands"
