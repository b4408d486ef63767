# Assertions for the shell tests. A COMMAND is shell code. Its output is saved in the files `stdout`
# and `stderr`.

# record_result COMMAND EXPECTATION: records the status of the preceding command as a test result.
# It also works inside a pipeline.
record_result() {
    if [ $? -eq 0 ]; then
        echo passed >>"$RESULTS"
    else
        echo failed >>"$RESULTS"
        printf 'FAILED: %.300s\n  expected: %.300s\n  actual, with status %s:\n' "$1" "$2" "$status"
        cat stdout stderr | head -n 20 | cut -c 1-300
        false
    fi
}

# run_command COMMAND: sets `status`.
run_command() {
    (eval "$1") >stdout 2>stderr
    status=$?
}

# assert_success COMMAND
assert_success() {
    run_command "$1"
    [ "$status" -eq 0 ]
    record_result "$1" success
}

# assert_stdout COMMAND [TEXT]: the output is TEXT and a newline. Without TEXT, the expected output
# is read from standard input.
assert_stdout() {
    if [ $# -gt 1 ]; then printf '%s\n' "$2"; else cat; fi >expected_stdout
    run_command "$1" </dev/null
    [ "$status" -eq 0 ] && [ ! -s stderr ] && cmp -s expected_stdout stdout
    record_result "$1" "$(cat expected_stdout)"
}

# assert_same_stdout COMMAND REFERENCE_COMMAND: both succeed, with the same nonempty output.
assert_same_stdout() {
    run_command "$2" </dev/null
    [ "$status" -eq 0 ] && [ ! -s stderr ] && [ -s stdout ] && mv stdout reference
    record_result "$2" 'nonempty reference output' && assert_stdout "$1" <reference
}

# assert_error COMMAND TEXT: status 2, no output, and one short error line that contains TEXT and no
# control character.
assert_error() {
    run_command "$1"
    [ "$status" -eq 2 ] && [ ! -s stdout ] && [ "$(wc -l <stderr)" -eq 1 ] &&
        [ "$(wc -c <stderr)" -lt 300 ] && grep -q '^hanoi: ' stderr &&
        ! grep -q '[[:cntrl:]]' stderr && grep -qF -e "$2" stderr
    record_result "$1" "an error containing: $2"
}

# assert_verdict ARGUMENTS VERDICT [TEXT]: `hanoi check ARGUMENTS` gives the move list on standard
# input that verdict and its exit status, in a report that contains TEXT.
assert_verdict() {
    cat >list
    run_command "hanoi check $1 <list"
    case $2 in
    optimal | solved) expected_status=0 ;;
    unreadable) expected_status=2 ;;
    *) expected_status=1 ;;
    esac
    [ "$status" -eq $expected_status ] && [ ! -s stderr ] && [ "$(wc -l <stdout)" -eq 1 ] &&
        grep -q "^$2 " stdout && ! grep -q '[[:cntrl:]]' stdout && grep -qF -e "${3:-$2}" stdout
    record_result "check $1: $(head -n 9 list | tr -d '\000')" "$2 ${3:-}"
}

# print_checksum: prints a checksum of standard input, or nothing if that is empty.
print_checksum() {
    cksum | grep -v ' 0$'
}

# repeat_text TEXT COUNT
repeat_text() {
    awk -v text="$1" -v count="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'
}
