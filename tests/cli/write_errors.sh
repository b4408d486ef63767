# Write errors in every command.

hanoi 3 >moves
for command in --help --version 3 18 '18 --format csv' 'count 3' 'position 3' 'position 16 --shard 1/1' \
    'show 3' 'show 12' 'tree 3' 'tree 16' 'check 3 moves' 'check 3 moves --format jsonl'; do
    [ ! -w /dev/full ] || assert_error "hanoi $command >/dev/full" 'No space'
    assert_error "hanoi $command >&-" 'cannot write'
    assert_error "echo | hanoi $command 1<&0" 'cannot write'
    assert_stdout "(ulimit -f 0; hanoi $command 2>&1 >truncated; echo \$?) | sed 's/: [^:]*$//'" \
        'hanoi: cannot write to standard output
2'
    assert_stdout "into-closed-pipe default hanoi $command" 'signal 13'
    assert_stdout "into-closed-pipe ignore hanoi $command" 'status 2'
done

# Unbounded output stops at the first write error.
for command in 1000 '1000 --format json' 'show 1000' 'position 1000 --shard 1/2' 'tree 1000' '1000 --pegs 4'; do
    [ ! -w /dev/full ] || assert_error "hanoi $command >/dev/full" 'No space'
    assert_stdout "into-closed-pipe default hanoi $command" 'signal 13'
    assert_stdout "into-closed-pipe ignore hanoi $command" 'status 2'
done

# The bytes written before a file size limit are a prefix of the output.
assert_error 'ulimit -f 1000; hanoi 18 >truncated' 'too large'
assert_same_stdout 'cat truncated' 'hanoi 18 2>/dev/null | head -c "$(wc -c <truncated)"'
