# The examples in the README work, and the help, the manual and the completions list the same options.
. "$ROOT/tests/support/examples.sh"

sed -n '/^```console$/,/^```$/p' "$ROOT/README.md" | grep -v '^```' | assert_transcript

awk '/^```/ { inside = /^```c$/ && !seen++; next } inside' "$ROOT/README.md" >recursion
assert_stdout "grep -A 3 'return hanoi__move_tower(src, dst' '$ROOT/src/lib/hanoi.c'" <recursion

extract_options() { tr -c 'a-z-' '\n' | grep -e '^--[a-z]' | sort -u; }
hanoi --help | extract_options >options
assert_success 'test "$(wc -l <options)" -eq 16'
assert_stdout "sed 's/\\\\//g' '$ROOT/src/share/hanoi.1' | sed -n '/^.SH OPTIONS/,/^.SH/{/^.TP/{n;p;};}' | extract_options" <options
assert_stdout "extract_options <'$ROOT/src/share/completions/hanoi.bash'" <options
assert_stdout "extract_options <'$ROOT/src/share/completions/hanoi.zsh'" <options
assert_stdout "sed -n 's/^complete.* -l /--/p' '$ROOT/src/share/completions/hanoi.fish' | extract_options" <options
