# tests/run itself: what makes a script pass or fail.

# run_test_script SCRIPT: prints the totals and the exit status for a script with that text.
run_test_script() {
    printf '%s\n' "$1" >script.sh
    sh "$ROOT/tests/run" "$(command -v hanoi)" . script.sh >log
    exit_status=$?
    echo "$(tail -n 1 log); status $exit_status"
}

assert_stdout "run_test_script 'assert_success true'" '2 passed, 0 failed; status 0'
assert_stdout "run_test_script 'assert_success false; assert_success true'" '2 passed, 1 failed; status 1'
assert_stdout "run_test_script 'assert_success true; exit 3'" '1 passed, 1 failed; status 1'
assert_stdout "run_test_script 'assert_sucess true; assert_success true'" '1 passed, 1 failed; status 1'
assert_success 'grep "assert_sucess.*not found" log'
assert_stdout "run_test_script 'echo | assert_verdcit 1 optimal; assert_success true'" '1 passed, 1 failed; status 1'

# The standard error of a command under test concerns only its assertion.
assert_stdout "run_test_script 'assert_success \"echo warning >&2\"'" '2 passed, 0 failed; status 0'
