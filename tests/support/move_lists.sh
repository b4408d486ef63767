# Move lists for the tests of `check`. An optional last argument is the disk count (default: 3).

# format_moves PEGS TEMPLATE [DISKS]
format_moves() { hanoi "${3:-3}" --pegs "$1" --format "$2"; }
print_arrows() { format_moves A,B,C '{from} -> {to}' "$@"; }
print_triples() { printf '['; format_moves 0,1,2 '[{disk}, {from}, {to}]' "$@" | paste -sd, - | tr -d '\n'; echo ']'; }
# interleave_lines TEXT: prints TEXT after each line.
interleave_lines() { awk -v text="$1" '{ print; print text }'; }
# print_prose COUNT: prints COUNT lines that each name a disk and a peg.
print_prose() { awk -v n="$1" 'BEGIN { while (n--) print "Perhaps disk", n % 3 + 1, "should go to B in step", n "." }'; }
