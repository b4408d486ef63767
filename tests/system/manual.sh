# The manual and the completions, with the programs that use them.
. "$ROOT/tests/support/examples.sh"

assert_stdout "mandoc -Tlint '$ROOT/src/share/hanoi.1'" </dev/null
sed -n '/^\.EX/,/^\.EE/p' "$ROOT/src/share/hanoi.1" |
    sed "/^\\.E/d; s/\\\\-/-/g; s/\\\\(aq/'/g; s/\\\\(ga/\`/g; s/^\\\\&//; s/\\\\e/\\\\/g" >manual
assert_transcript <manual

# The recipe for resuming, on files truncated at line boundaries and at seeded random bytes.
sed -n '/^\$ whole=/,/cmp/s/^\$ //p' manual >resume
assert_success 'test "$(wc -l <resume)" -eq 4'
hanoi 16 >all
for size in 0 1 15 16 17 "$(wc -c <all)" \
    $(awk 'BEGIN { srand(1); while (i++ < 40) print int(rand() * 1048000) }'); do
    assert_stdout "head -c $size all >moves.txt && sh -e resume" </dev/null
done

assert_same_stdout 'hanoi 21 | pv -q | { sleep 0.3; print_checksum; }' 'hanoi 21 | print_checksum'
assert_same_stdout 'hanoi 300 --pegs 4 --limit 9000000 | pv -q -L 400m | print_checksum' \
    'without-vmsplice hanoi 300 --pegs 4 --limit 9000000 | print_checksum'
assert_same_stdout 'hanoi 12 --pegs é,b,c --format json | jq -c ".[]"' 'hanoi 12 --pegs é,b,c --format jsonl'
hanoi 12 --format json | jq . | assert_verdict 12 optimal
hanoi 12 --format json | jq -Sc . | assert_verdict 12 optimal
unsafe_name=$(printf 'a"\\\t\033é')
: >"$unsafe_name"
assert_stdout 'hanoi check 0 --format jsonl "$unsafe_name" | jq -r .file' "$unsafe_name"

# Each shell offers a command just the options that its help lists.
completions=$ROOT/src/share/completions
for command in print count position show animate tree check; do
    hanoi $command --help | sed -n 's/^  \(--[a-z-]*\) .*/\1/p' >listed
    printf '%s\n' --help --version | sort - listed >options
    assert_stdout "bash -c '. \"$completions/hanoi.bash\"; COMP_WORDS=(hanoi $command --) COMP_CWORD=2
        _hanoi; printf \"%s\\n\" \"\${COMPREPLY[@]}\"' | sort" <options
    assert_stdout "fish -N -c 'source \"$completions/hanoi.fish\"; complete -C \"hanoi $command --\"' |
        cut -f 1 | sort -u" <options
    assert_stdout "zsh -f -c 'words=(hanoi $command --) CURRENT=3; _arguments() { print -l -- \$@; }
        source \"$completions/hanoi.zsh\"' | sed -n 's/^\\(--[a-z-]*\\).*/\\1/p' | sort" <options
done

# Also after N and after other options.
for arguments in '3 --for' 'print 3 --pegs 4 --for' 'check 3 --optimal --for'; do
    assert_success "zsh -f -c 'words=(hanoi $arguments); CURRENT=\$#words; _arguments() { print -l -- \$@; }
        source \"$completions/hanoi.zsh\"' | grep -e ^--format"
    assert_stdout "bash -c '. \"$completions/hanoi.bash\"; COMP_WORDS=(hanoi $arguments)
        COMP_CWORD=\$((\${#COMP_WORDS[@]} - 1)); _hanoi; echo \"\${COMPREPLY[@]}\"'" --format
done
for arguments in '3 REA' '3 --optimal REA' '3 --last REA' '3 --to B REA'; do
    assert_stdout "bash -c '. \"$completions/hanoi.bash\"; compopt() { echo files; }; COMP_WORDS=(hanoi check $arguments)
        COMP_CWORD=\$((\${#COMP_WORDS[@]} - 1)); _hanoi'" files
done
