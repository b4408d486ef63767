# Failed allocations, and peak memory.

assert_success "cc -D_GNU_SOURCE -shared -fPIC -o mock.so '$ROOT/tests/tools/mock-allocation.c'"
hanoi 9 --pegs 左,中,右 >moves
hanoi 3 >small
{ echo '```'; cat moves; echo '```'; } >fenced

# run_with_failed_allocation INDEX ARGUMENTS: hanoi either succeeds, or exits with status 2 and one
# message after printing a prefix of the expected output.
run_with_failed_allocation() {
    eval "FAILING_ALLOCATION=$1 LD_PRELOAD=./mock.so hanoi $2" >actual 2>errors
    case $? in
    0) cmp actual expected && [ ! -s errors ] ;;
    2) [ "$(grep -c '^hanoi: ' errors)" -eq 1 ] && cmp -n "$(wc -c <actual)" actual expected ;;
    *) false ;;
    esac
}
for arguments in 10 '1000 --pegs 6' '9 --rule cyclic --format json' 'count 9' 'position 9' \
    'position 9 --shard 1/1' 'show 3 --pegs é,ß,ж' 'show 3 small' 'tree 3' \
    'check 9 --pegs 左,中,右 --optimal moves moves' 'check 9 --pegs 左,中,右 --last fenced'; do
    hanoi $arguments >expected
    index=0
    while index=$((index + 1)) && rm -f allocation-failed &&
        assert_success "run_with_failed_allocation $index '$arguments'" && [ -e allocation-failed ]; do :; done
    assert_success "test $index -gt 1 # an allocation failed in: $arguments"
done
assert_success 'script -qec "TERM=xterm FAILING_ALLOCATION=1 LD_PRELOAD=./mock.so hanoi animate 2" /dev/null |
    grep "out of memory"'

# A text that does not fit in memory is unreadable, and the other files still get their reports.
hanoi 21 >large
assert_stdout '(ulimit -v 20000; hanoi check 3 --last small large small) | cut -d : -f 1-3' <<'END'
small: optimal in 7 moves (fewest: 7)
large: unreadable input: out of memory
small: optimal in 7 moves (fewest: 7)
END

# A huge page is optional. This address space limit is too small for one.
for arguments in 19 '19 --format csv' '1000 --pegs 6' 'show 14' 'tree 16' 'position 17 --shard 1/1'; do
    assert_same_stdout "(ulimit -v 6500; hanoi $arguments) | print_checksum" "hanoi $arguments | print_checksum"
done

# assert_peak_memory COMMAND [KIB]: the default limit is 6 MiB.
assert_peak_memory() { assert_success "$1 | wc -c && test \"\$(cat peak)\" -le ${2:-6144}"; }
timed_hanoi='/usr/bin/time --quiet -f %M -o peak hanoi'
assert_peak_memory "$timed_hanoi 26"
assert_peak_memory "$timed_hanoi 1000 --pegs 5"
assert_peak_memory "$timed_hanoi 1000 --rule cyclic --limit 300000 --format '{step}$(repeat_text x 1000){to}'"
assert_peak_memory "$timed_hanoi show 1000 --limit 1000"
assert_peak_memory "$timed_hanoi tree 19"
assert_peak_memory "$timed_hanoi 22 --format jsonl"
assert_peak_memory "$timed_hanoi position 1000 --limit 30000"
assert_peak_memory "$timed_hanoi show 1000 --pegs 64 --limit 20"
assert_peak_memory "hanoi show 16 | $timed_hanoi check 16"
assert_peak_memory "hanoi 22 --format json | tr -d '\n' | $timed_hanoi check 22"
assert_peak_memory "hanoi 22 --pegs 1,2,3 --format '{from} {to}' | $timed_hanoi check 22"
assert_peak_memory "hanoi 170 --pegs 4 | $timed_hanoi check 170 --pegs 4" # fills the replay cache
assert_peak_memory "hanoi 18 | $timed_hanoi check 18 --last" 8192 # keeps the 4 MiB text in memory
yes 'Some words, and no move.' 2>/dev/null | head -c $((1024 * 1024 * 1024 + 1)) | hanoi check 3 --last >verdict
assert_success 'grep "^unreadable.*at most 1 GiB" verdict'
