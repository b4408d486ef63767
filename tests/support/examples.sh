# assert_transcript: runs the "$ " lines on standard input in one shell, and compares the output of
# each with the lines below it. "..." matches any output, and its command runs in a terminal.
assert_transcript() {
    cat >transcript
    awk '/^\$ / { if (command != "") print command; command = substr($0, 3)
                  print "cat <<\"END\"\n" $0 "\nEND" }
         $0 == "..." { command = "script -qec \"" command "\" /dev/null >/dev/null && echo ..." }
         END { print command; print "exit 0" }' transcript >commands
    assert_success 'test "$(grep -c "^[$] " transcript)" -gt 5'
    assert_stdout 'sh commands' <transcript
}
