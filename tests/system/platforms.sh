# Other platforms, through mocks.

assert_success "cc -D_GNU_SOURCE -shared -fPIC -o mock.so '$ROOT/tests/tools/mock-system.c'"
run_with_mock() { LD_PRELOAD=./mock.so hanoi "$@"; }

# Without any locale, only widths may change.
unsafe_name=$(printf 'é\377\355\240\200')
hanoi 3 --pegs é,左,𝄞 --format 'Перенести {from} → {to}' >"$unsafe_name"
for arguments in '3 --pegs é,左,𝄞 --format json' 'show 2 --pegs é,b,c' \
    'check 3 --pegs é,左,𝄞 --format jsonl "$unsafe_name"' 'check 3 --pegs é,左,𝄞 "$unsafe_name" "$unsafe_name"'; do
    assert_same_stdout "run_with_mock $arguments" "hanoi $arguments"
done
assert_success 'run_with_mock check 3 --format jsonl "$unsafe_name" >report; iconv -f UTF-8 -t UTF-8 report | grep unreadable'
assert_stdout "grep -rl -e '<ctype.h>' -e '[^ ] mbrtowc(' '$ROOT/src' --include='*.c'; test -x mock.so && hanoi 0" </dev/null

# The file system has 1 MB for users and 2 MB with its reserve. 17 disks take 2.1 MB.
assert_success 'run_with_mock 16 >small && hanoi 16 | cmp - small'
assert_error 'run_with_mock 17 >large' 'only 2 MB'
assert_success 'run_with_mock 17 1<>small && hanoi 17 | cmp - small'
assert_error 'run_with_mock 17 >>small' 'only 2 MB'

# A tree is rejected only if it cannot fit, and always if it is twice too large.
write_tree() { run_with_mock tree "$@" >tree 2>errors; }
for puzzle in 40 '40 --rule cyclic' '40 --rule adjacent' '500 --pegs 4' '1000 --pegs 5' \
    "--from $(hanoi position 40 --after 733007751851) --to S"; do
    depth=0
    while [ $depth -lt 20 ] && write_tree $puzzle --depth $depth; do
        assert_success "test $(wc -c <tree) -lt 4000000 # tree $puzzle --depth $depth"
        depth=$((depth + 1))
    done
    assert_success "grep 'only 2 MB' errors && test \$(hanoi tree $puzzle --depth $depth | wc -c) -gt 2000000"
done

# Without huge pages, numbered rows are buffered.
assert_same_stdout 'run_with_mock 20 --format csv | pv -q | print_checksum' 'hanoi 20 --format csv | print_checksum'

# Under a system call filter. All these calls are in systemd's group @system-service; add none that is not.
service_calls='access arch_prctl brk clock_gettime close execve exit_group faccessat fcntl fstat
    fstatfs futex getpgid getpgrp getpid getrandom getrusage gettid ioctl lseek madvise mmap mprotect
    mremap munmap newfstatat openat poll ppoll pread64 prlimit64 pselect6 read rseq rt_sigaction
    rt_sigprocmask rt_sigreturn set_robust_list set_tid_address statx sysinfo tgkill vmsplice write
    writev'
get_syscall_numbers() { printf 'SYS_%s\n' "$@" | cc -E -P -include sys/syscall.h - | grep -x '[0-9][0-9]*'; }
assert_success "cc -o restrict-syscalls '$ROOT/tests/tools/restrict-syscalls.c'"
SYSCALL_NUMBERS=$(get_syscall_numbers $service_calls)
export SYSCALL_NUMBERS
run_as_service() { ./restrict-syscalls "$SYSCALL_NUMBERS" hanoi "$@"; }
assert_stdout '(ulimit -c 0; ./restrict-syscalls "$(get_syscall_numbers execve)" hanoi 3; kill -l $?) 2>/dev/null' SYS
hanoi 9 >moves
for arguments in 16 '20 --format csv' '1000 --pegs 6' 'count 64 --rate 1' 'position 16 --shard 1/1' \
    'show 14 --pegs é,b,c' 'tree 16' 'check 9 moves' --help; do
    assert_same_stdout "run_as_service $arguments | print_checksum" "hanoi $arguments | print_checksum"
    assert_same_stdout "run_as_service $arguments >file && print_checksum <file" "hanoi $arguments | print_checksum"
done
assert_success "script -qec 'TERM=xterm ./restrict-syscalls \"\$SYSCALL_NUMBERS\" hanoi animate 2 --rate 20' /dev/null | grep 'step 3 of 3'"

# Built as on macOS, which has statfs in <sys/mount.h>, and no SIGPOLL.
mkdir -p mac/sys
echo '#include <sys/statfs.h>' >mac/sys/mount.h
printf '#include_next <signal.h>\n#undef SIGPOLL\n' >mac/signal.h
assert_success "make -s -C '$ROOT' BUILD=\"\$PWD/mac\" PROGRAM=\"\$PWD/mac/hanoi\" CFLAGS=-O0 \
    CPPFLAGS=\"-D__APPLE__ -DHANOI_PORTABLE -I\$PWD/mac\""
# There the 32-bit counts of statvfs may have wrapped, so it must not be used.
assert_success 'LD_PRELOAD=./mock.so mac/hanoi 17 >large && hanoi 17 | cmp - large'
assert_error 'mac/hanoi 60' '18.4 EB'

# has_handler PROGRAM SIGNAL: prints whether PROGRAM catches SIGNAL while it animates.
cat >has_handler <<'END'
TERM=xterm "$1" animate 3 --rate 0.001 &
until stty -a | grep -q -e -icanon; do :; done
caught=0x$(sed -n 's/^SigCgt:.*\(.\{8\}\)/\1/p' /proc/$!/status)
kill $! && wait
echo "caught: $((caught >> ($2 - 1) & 1))"
END
sigio=$(echo SIGIO | cc -E -P -include signal.h - | tail -n 1)
assert_success "timeout 20 script -qec 'sh has_handler hanoi $sigio' /dev/null | grep 'caught: 1'"
assert_success "timeout 20 script -qec 'sh has_handler mac/hanoi $sigio' /dev/null | grep 'caught: 0'"
