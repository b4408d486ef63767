# The disk count, the options and their errors.

assert_stdout 'hanoi 2' 'disk 1 (S -> T)
disk 2 (S -> D)
disk 1 (T -> D)'
assert_stdout 'hanoi 0' </dev/null
for command in 'hanoi +3' 'hanoi 003' 'hanoi print 3' 'hanoi -- 3' 'hanoi --format=text print 3' \
    'POSIXLY_CORRECT=1 hanoi 3 --to D' 'echo 3 | hanoi' 'echo 3 | hanoi -' 'printf 3 | hanoi' \
    'printf "\357\273\277\r\n \t3 \r\n\r\n" | hanoi' '{ repeat_text " " 9000; echo 3; } | hanoi' \
    'hanoi 3 --pegs 3' 'hanoi --from 3,2,1//' 'hanoi 3 --to "/ / 3, 2, 1"'; do
    assert_same_stdout "$command" 'hanoi 3'
done
assert_stdout 'hanoi count 010' 1023
assert_stdout 'hanoi count 1 2 3 | paste -s -d " " -' '1 3 7'
assert_stdout 'hanoi position 1 --after 1 2 | paste -s -d " " -' '//1 2/1/'
assert_same_stdout 'hanoi position 2 3 --limit 2' 'printf "2\n3\n" | hanoi position --limit 2'
for operands in '1 x 3' '1 1001' '1 -' '- 1'; do
    assert_error "hanoi count $operands" 'invalid disk count'
done
assert_same_stdout 'hanoi 3 --format CSV --rule Cyclic --pegs "A, B , C"' 'hanoi 3 --format csv --rule cyclic --pegs A,B,C'

for value in abc 3x 3.5 1e3 0x10 1001 -1 -12 4294967299 18446744073709551619 '3 3' + %s%n; do
    assert_error "hanoi '$value'" "'$value'"
    assert_error "echo '$value' | hanoi" "'$value'"
done
assert_error "hanoi ''" "''"
assert_error 'hanoi 3 4' "'4'"
assert_error 'printf "3\n4\n" | hanoi' "'4'"
assert_error 'yes 3 2>/dev/null | hanoi' "'3'"
assert_error 'printf "\n \n" | hanoi' 'missing disk count'
assert_error 'hanoi <&-' 'cannot read'
assert_error 'printf "3\0004" | hanoi' '3\x004'
assert_error 'hanoi </dev/zero' '\x00'
assert_error 'repeat_text 1234567890 500000 2>/dev/null | hanoi' "...'"
assert_error '{ repeat_text 0 2000; echo 5; } | hanoi' "...'"
assert_error 'hanoi "$(printf "\033[2J\n\302\233\377")"' '\x1b[2J\x0a\xc2\x9b\xff'

assert_stdout 'printf "1\r\n\n2\r3" | hanoi count' '1
3
7'
assert_stdout 'printf "1\n2\n" | hanoi position --after 1' '//1
2/1/'
assert_stdout 'printf "2\nx\n3\n" | hanoi count 2>/dev/null; echo $?' '3
2'

# Earlier results precede each kind of error.
assert_stdout 'printf "2\nx\n" | hanoi count 2>&1 | cut -c 1-20' '3
hanoi: invalid disk '
assert_stdout 'printf "2\n1\n" | hanoi count --after 2 2>&1 | cut -c 1-20' '1
hanoi: invalid value'
assert_stdout 'printf "2\n1\n" | hanoi count - --from 2/1/ 2>&1 | cut -c 1-20' '2
hanoi: invalid posit'
assert_stdout 'printf "0\n60\n" | hanoi position --shard 1/1 >both 2>&1; cut -c 1-6 both' '//
hanoi:'
# A coprocess gets each result before it sends the next N. Otherwise this deadlocks.
mkfifo requests responses
assert_stdout 'hanoi count <requests >responses & exec 3>requests 4<responses
    echo 3 >&3 && read -r first <&4 && printf "%s\n1" "$first" >&3 && read -r second <&4
    echo 0 >&3 && read -r third <&4 && echo "$first $second $third"' '7 127 1023'
# More than one input buffer and one output batch.
assert_same_stdout 'awk "BEGIN { while (i < 40000) print i++ % 31 }" | hanoi count' \
    'awk "BEGIN { while (i < 40000) printf \"%d\n\", 2 ^ (i++ % 31) - 1 }"'

assert_error 'hanoi 3 --bogus' "'--bogus'"
assert_error 'hanoi 3 -x' "'-x'"
assert_error 'hanoi 3 --pegs' "missing argument for option '--pegs'"
for flag in --last --optimal --help --version --opt; do
    assert_error "hanoi check 3 $flag=1" "option '$flag' does not accept an argument"
done
assert_error 'hanoi check 3 --l=1' "ambiguous option '--l': expected '--limit' or '--last'"
assert_error 'hanoi 3 --r 1' "ambiguous option '--r': expected '--rule' or '--rate'"
assert_error 'hanoi 3 --pegsx' "unknown option '--pegsx'"
assert_error 'hanoi cuont 3' "unknown command 'cuont': expected print, count, position, show, animate, tree or check"
assert_error 'hanoi 3 --rule round' "'round'"
for arguments in 'print --rate 1' 'count --format csv' 'position --rate 1' 'show --depth 1' \
    'tree --after 1' 'check --shard 1/2' 'print --optimal' 'count --input-format csv'; do
    assert_error "hanoi $arguments 3" "is not valid for command '${arguments%% *}'"
done

assert_stdout 'hanoi 1 --pegs 左,中,右' 'disk 1 (左 -> 右)'
assert_stdout 'hanoi 1 --pegs a,A,a_1 --from A' 'disk 1 (A -> a_1)'
assert_stdout 'hanoi 2 --pegs 64 --to T62 --limit 2' 'disk 1 (S -> T1)
disk 2 (S -> T62)'
assert_success "hanoi 1 --pegs a,b,$(repeat_text x 32)"
for value in 2 65 A,B x "$(seq -s, 65)"; do
    assert_error "hanoi 1 --pegs $value" '3 to 64'
done
for value in '' ' ' 'a b' =1 '\033' '\302\240' '\377' '\300\201' '\355\240\200' '\364\220\200\200' \
    "$(repeat_text x 33)"; do
    assert_error "hanoi 1 --pegs \"A,B,\$(printf '$value')\"" 'invalid peg name'
done
# U+0085, U+061C, U+200E, U+200F, U+2028, U+2029, U+202A, U+202E, U+2066 and U+206F break or reorder
# a line. They are invalid in names, and the message escapes their bytes.
for value in '\302\205' '\330\234' '\342\200\216' '\342\200\217' '\342\200\250' '\342\200\251' \
    '\342\200\252' '\342\200\256' '\342\201\246' '\342\201\257'; do
    escaped=$(printf "$value" | od -An -tx1 | sed 's/  *$//; s/  */\\x/g')
    assert_error "hanoi 1 --pegs \"A,B,C\$(printf '$value')\"" "'C$escaped' in '--pegs'"
done
assert_success "hanoi 1 --pegs \"A,אב,\$(printf 'a\342\200\215b')\"" # U+200D only joins letters
assert_error 'hanoi 1 --pegs A,B,A' "duplicate peg name 'A'"
assert_error 'hanoi 3 --to X' "'X'"
assert_error 'hanoi 3 --from A' 'expected S, T or D'
assert_error 'hanoi 3 --from A --pegs 5' 'expected S, T1, T2, T3 or D'
assert_error 'hanoi 3 --from A --pegs 64' 'T15, ... or D'
assert_error "hanoi 3 --from A --pegs $(seq -s, -f "$(repeat_text x 31)%g" 9)" "x2, ... or $(repeat_text x 31)9 "
assert_error 'hanoi 3 A B C' '--pegs A,B,C'
assert_error 'hanoi 3 A,B,C' '--pegs A,B,C'
assert_error 'hanoi 3 --from D' --to
assert_error 'hanoi 3 --to S' --from
assert_stdout 'hanoi 3 --from D --to D' </dev/null
assert_stdout 'hanoi --from //3,2,1' </dev/null

assert_error 'hanoi --from 3/1/' 'missing disk 2'
assert_error 'hanoi --from 2,1/1/' 'duplicate disk 1'
assert_error 'hanoi --from 1,2//' 'disk 2 is on the smaller disk 1'
assert_error 'hanoi --from 2,1/' '2 pegs'
assert_error 'hanoi 3 --from 2,1//' '2 disks, expected 3'
assert_error 'echo 3 | hanoi - --to 2,1//' "'2,1//' for '--to': it has 2 disks, expected 3"
assert_error 'hanoi --from 2,1// --to 1//' '1 disk, expected 2'
for value in x 0 -1 1001 4294967297 '' '1 1'; do
    assert_error "hanoi --from '2,$value//'" "invalid disk '$value'"
done
assert_error 'hanoi 3 --pegs 4 --rule cyclic' '3 pegs only'
assert_error 'hanoi --pegs 4 --from 2/1//' 'tower to tower'
assert_same_stdout 'hanoi --rule cyclic --from "$(hanoi position 7 --rule cyclic --after 99)"' 'hanoi 7 --rule cyclic --after 99'
assert_stdout 'hanoi count --from 3//2,1 --to 2,1//3' 5
assert_stdout 'hanoi count --from 3,2,1/// --pegs 4' 5

assert_same_stdout 'hanoi help' 'hanoi --help'
assert_same_stdout 'hanoi help help' 'hanoi --help'
assert_same_stdout 'hanoi 3 --help' 'hanoi --help'
assert_error 'hanoi help bogus' "unknown command 'bogus'"
for command in count position show animate tree check; do
    assert_success "hanoi --help | grep '^  hanoi $command .*  [a-z]'"
done
assert_success "hanoi check --help | grep 'FORMAT is text, csv, tsv or jsonl'"
assert_same_stdout 'hanoi 3 --form csv' 'hanoi 3 --format csv'
assert_same_stdout 'hanoi help check' 'hanoi check --help'
assert_stdout 'hanoi -V' "hanoi $(sed -n 's/.*HANOI_VERSION "\(.*\)"/\1/p' "$ROOT/include/hanoi.h")"
for command in '' print count position show animate tree check; do
    assert_success "hanoi $command --help >help && grep '^  hanoi ' help &&
        awk 'NR == 1 && !/^Usage: / || length > 80 || NR > 23 { exit 1 }' help"
done

# The deepest recursions fit in 128 KiB, the stack size of a musl thread. ASan needs more.
hanoi 1000 --limit 5 >moves
printf '[[1,0,2],[2,0,1],[3,0,1]]\nNo:\nA C\nA B\nor\nA C\nA C\n' >multiple_lists
position=$(hanoi position 1000 --rule adjacent --after "7$(repeat_text 3 470)")
grep -q __asan_init "$(command -v hanoi)" || for arguments in '1000 --limit 5' '1000 --limit 5 --format csv' \
    '1000 --limit 5 --rule cyclic' "--limit 5 --rule adjacent --from $position" 'position 1000 --limit 1' \
    'show 1000 --limit 1' 'show 1000 moves --after 5 | cat' 'check 1000 moves --format csv | cat' \
    'check 1000 --last --rule cyclic moves | cat' 'check 3 multiple_lists | cat' \
    'tree 1000 2>/dev/null | head -n 1001'; do
    assert_same_stdout "ulimit -s 128; hanoi $arguments" "hanoi $arguments"
done
