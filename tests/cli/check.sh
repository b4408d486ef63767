# check: move lists in many formats, the verdicts, and the report.
. "$ROOT/tests/support/move_lists.sh"

print_sentences() { format_moves A,B,C 'Take ring {disk} off pole {from} and put it on pole {to}' "$@"; }
# join_as_list: turns lines into one list.
join_as_list() { sed '1s/^/[/; $!s/$/,/; $s/$/]/'; }

while read -r pegs template; do
    for disks in 2 3 4 13; do
        format_moves "$pegs" "$template" $disks | assert_verdict $disks optimal
    done
done <<'END'
A,B,C Shift disc {disk} off {from} onto {to}.
a,b,c {from} --> {to}
A,B,C {from}→{to}
A,B,C {from} -{disk}-> {to}
1,2,3 {from}-{to}
1,2,3 {from} {to}
0,1,2 {from},{to}
1,2,3 {disk} {from} {to}
0,1,2 {step} {disk} {from} {to}
1,2,3 {step}) {from} => {to}
1,2,3 ring {disk}: {from} to {to} [move {step}]
1,2,3 {from} to {to} (move {step} of 9999)
A,B,C Move {step} of 9999: {from} to {to}
A,B,C {step}/9999 ring {disk} of 13 goes {from}>{to}
A,B,C | {step} | {disk} | {from} | {to} |
A,B,C move({disk}, '{from}', '{to}');
A,B,C Lege Scheibe {disk} vom Stäbchen {from} auf {to}
a,b,c Pasa el aro {disk} de {from} a {to}
A,B,C PASA EL ARO {disk} DE {from} A {to}
1,2,3 Mova a peça {disk} de {from} para a haste {to}
A,B,C Déplacez l'anneau {disk} d'ici, {from}, à {to}
A,B,C Диск {disk}: с {from} на {to}
A,B,C 把第{disk}个盘从{from}移到{to}
A,B,C 원반 {disk}: {from}에서 {to}로
P1,P2,P3 {disk}: {from} to {to}
left,centre,right {from} to {to}
Left,Center,Right Take a disk from the {from} to the {to}
s,t,d {disk}\t{from}\t{to}
END
format_moves 左,中,右 '把盘{disk}从{from}移到{to}' | assert_verdict '3 --pegs 左,中,右' optimal
format_moves x,x1,x12 '{from} {to}' | assert_verdict '3 --pegs x,x1,x12' optimal
hanoi 9 --pegs A,B,C,D,E | assert_verdict '9 --pegs 5' optimal
hanoi 9 --pegs 0,1,2,3 --format csv | assert_verdict '9 --pegs 4' optimal
for format in text csv tsv jsonl json; do
    for puzzle in 0 1 2 14 '3 --rule cyclic' '1 --rule adjacent' '100 --pegs 64' '3 --pegs 1,2,3'; do
        hanoi $puzzle --format $format | assert_verdict "$puzzle" optimal
        hanoi $puzzle --format $format | assert_verdict "$puzzle --input-format $format" optimal
    done
done
start=$(hanoi position 100 --after 1267650600228229401496703205000)
hanoi 100 --after 1267650600228229401496703205000 --format json | assert_verdict "100 --from $start" optimal

# As saved, typed or pasted.
print_sentences | sed 's/$/\r/' | assert_verdict 3 optimal
print_sentences | tr '\n' '\r' | assert_verdict 3 optimal
print_sentences | tr a-z A-Z | assert_verdict 3 optimal
print_sentences | sed '3y/ABC/abc/; 4s/ /   /g; 5s/^/\t/; 6s/$/./' | assert_verdict 3 optimal
print_sentences 13 | sed G | assert_verdict 13 optimal '8191 lines ignored'
print_sentences 4 | cat -n | assert_verdict 4 optimal
{ printf '\357\273\277'; hanoi 3 --format csv | sed 's/[^,]*/"&"/g; s/,/;/g'; } | assert_verdict 3 optimal
{ repeat_text '\n' 100000; print_sentences; } | assert_verdict 3 optimal
{ format_moves A,B,C '{from}\n{to}'; repeat_text '\n' 2000000; } | assert_verdict "3 --input-format '{from}\n{to}'" optimal
printf %s "$(print_sentences)" | assert_verdict 3 optimal
print_sentences | awk '{ $3 -= 1 } 1' | assert_verdict 3 optimal
{ echo "Here's a way to bring 3 disks from A to C, using B:"; echo '```text'; print_sentences
    echo '```'; echo 'All are on C, after a total of 7 moves.'; } | assert_verdict 3 optimal '4 lines'
{ echo 'Solving 3 disks from 1 to 3'; format_moves 1,2,3 '{from} {to}'; echo '7 moves'; } | assert_verdict 3 optimal
{ echo 'from,to'; format_moves A,B,C '{from},{to}'; } | assert_verdict 3 optimal '1 line ignored'
{ printf 'How many rings? '; print_sentences 2; } | assert_verdict 2 optimal
{ printf 'Rings (1 to 20)'; print_sentences; } | assert_verdict 3 optimal
{ printf 'n = '; format_moves A,B,C '{from} -> {to}'; } | assert_verdict 3 optimal
{ echo 'A tower goes from A to C'; format_moves A,B,C 'from {from} to {to}'; } >titled
assert_verdict 3 unreadable 'use --last' <titled
assert_verdict '3 --last' optimal <titled
{ printf 'Rings '; format_moves A,B,C '{step}. {from} to {to}'; } | assert_verdict 3 optimal
{ printf '盘子数'; format_moves A,B,C '将{disk}号盘从{from}移到{to}'; } | assert_verdict 3 optimal
{ echo 'Blanks end this title  '; hanoi 3 --format csv | sed 1d; } | assert_verdict 3 optimal
print_sentences | sed '$s/$/!/' | assert_verdict 3 optimal
for line in '```' --- 'n = 3' N=3 '|-|-|-|' 'Готово!' 'Итого 3' 完成 共7步 'шаг,диск,откуда,куда'; do
    for template in '{from} {to}' '{disk} {from} {to}' '|{disk}|{from}|{to}|' '{step},{disk},{from},{to}'; do
        { echo "$line"; format_moves 1,2,3 "$template"; echo "$line"; } | assert_verdict 3 optimal '2 lines'
    done
done
for part in 1 2 3; do hanoi 5 --format csv --shard $part/3; done | assert_verdict 5 optimal '3 lines'
print_sentences | sed '3a\
thinking...' | assert_verdict 3 optimal

# Bracketed lists.
format_moves 0,1,2 '[{disk}, {from}, {to}]' | join_as_list | assert_verdict 3 optimal
format_moves A,B,C "('{from}', '{to}')" | join_as_list | tr -d '\n' | assert_verdict 3 optimal
format_moves 1,2,3 '[\n  {from},\n  {to}\n]' | sed '1s/^/{"moves": [/; $!s/^]/],/; $s/$/]}/' | assert_verdict 3 optimal
format_moves 0,1,2 '[{disk},{from},{to}]' 1 | join_as_list | assert_verdict 1 optimal
format_moves 0,1,2 '[{disk},{from},{to}]' 17 | join_as_list | tr -d '\n' | assert_verdict 17 optimal
{ echo '('; format_moves A,B,C '({from} {to})'; echo ')'; } | assert_verdict 3 optimal
format_moves 0,1,2 '[{from},{to}]' 14 | sed 9000p | join_as_list | assert_verdict 14 illegal 'line 9001'
echo '[[0,1],[0,2],[1,2],[1,0,2]]' | assert_verdict 2 unreadable
printf '[[0,2]]\nmoves = [[0,2]]\n' | assert_verdict 1 unreadable 'use --last'
printf 'start = [[3,2,1],[],[]]\nmoves = [[1,0,2],[2,0,1]]\n' | assert_verdict 3 unfinished 'after 2 moves'
format_moves A,B,C '[{to}, {from}]' | join_as_list >backwards
assert_verdict 3 unreadable "--input-format '[{to}, {from}]'" <backwards
assert_verdict "3 --input-format '[{to}, {from}]'" optimal <backwards

# The verdicts.
printf 'A C\nB A\n' | assert_verdict 3 illegal 'peg B is empty'
printf 'A C\nA C\n' | assert_verdict 3 illegal 'disk 2 is larger than disk 1 on peg C'
printf 'a c\nc c\n' | assert_verdict 3 illegal "'c c': it moves from a peg to the same peg"
print_sentences | sed '4s/3/2/' | assert_verdict 3 illegal 'line 4'
print_sentences | sed 's/ring ./ring 2/' | assert_verdict 3 illegal 'after 0 legal'
print_sentences | sed '5s/1/0/' | assert_verdict 3 illegal 'no such disk'
for huge in 4294967298 18446744073709551618 "$(repeat_text 7 5000)"; do
    print_sentences | sed "2s/2/$huge/; 2q" | assert_verdict 3 illegal 'no such disk'
done
assert_stdout "hanoi 2 | sed '\$p' | hanoi check 2 || :" "illegal after 3 legal moves (fewest: 3) at line 4: \
'disk 1 (T -> D)': the puzzle was already solved, and peg T is empty"
print_sentences | sed '1s/1/0/' | assert_verdict 3 illegal 'disks are numbered from 0, because line 1 has disk 0'
print_sentences | assert_verdict '3 --rule adjacent' illegal adjacent
hanoi 2 --pegs 4 | assert_verdict '2 --pegs 4 --rule cyclic' illegal cyclic
assert_stdout "hanoi 3 --pegs a,b,c --to b | sed G | hanoi check 3 || :" "unfinished after 7 moves (fewest: 7): \
the tower ends on peg b, but the goal is peg c; 7 more moves needed; \
next optimal move: disk 1 (b -> c); 7 lines ignored; \
if peg b is the intended goal, use --to b"
hanoi 3 --pegs start,aux,end --to aux | assert_verdict 3 unfinished 'on peg aux, but the goal is peg end'
hanoi 3 | assert_verdict '3 --to 3/2/1' unfinished 'but the goal is 3/2/1'
hanoi 1 --to T | assert_verdict 1 unfinished 'on peg T'
hanoi 1 --to T | assert_verdict '1 --input-format text' unfinished 'on peg T'
hanoi 3 --pegs a,b,c --to b | assert_verdict '3 --to b' optimal
printf '1 2\n' | assert_verdict '1 --to 2' optimal
printf '3 1\n' | assert_verdict '1 --from 3 --to 1' optimal
print_sentences | sed 3q | assert_verdict 3 unfinished '3/2,1/'
format_moves A,B,C '{from} {to}' | assert_verdict 3 optimal 'only the pegs'
printf 'A B\nB C\n' >longer
assert_verdict 1 solved 'in 2 moves (fewest: 1)' <longer
assert_stdout 'hanoi check 1 --optimal longer | cut -d ";" -f 1' \
    'solved in 2 moves (fewest: 1): 1 move too many for --optimal'
assert_stdout 'hanoi check 1 --optimal longer >/dev/null; echo $?' 1
printf 'S D\nT1 D\n' | assert_verdict '2 --pegs 4 --from 2/1//' solved
assert_error 'hanoi check 2 --pegs 4 --from 2/1// --optimal longer' --optimal
for empty in '' ' \r\n\n' '[]' '[\n]\n' 'step,disk,from,to\n'; do
    printf "$empty" | assert_verdict 3 unfinished 'after 0 moves (fewest: 7): the list is empty'
    printf "$empty" | assert_verdict '3 --from B --to B' optimal
done
{ print_sentences 13 | sed 9p; echo 'then C to A'; printf '\000'; } | assert_verdict 13 illegal

# No text that may be a move is ignored.
for line in 'Take ring 1 off pole A and put it on pole Z' 'Take ring 1 off pole X and put it on pole Y' \
    'Take ring -1 off pole A and put it on pole C' 'then C goes to A' 'then c goes to a' 'A C'; do
    for address in 1i 4i '$a'; do
        print_sentences | sed "$address\\
$line" | assert_verdict 3 unreadable 'at line'
    done
done
print_sentences | sed '4i\
ring 2 is on B' | assert_verdict 3 unreadable 'line 4'
print_sentences | sed '4s/.*/then on to C/' | assert_verdict 3 unreadable 'line 4'
{ format_moves 1,2,3 '{from} {to}'; echo '3 4'; } | assert_verdict 3 unreadable "'4'"
{ format_moves 1,2,3 '{from} {to}'; echo 'put disk 1 from 3 on 2'; } | assert_verdict 3 unreadable
{ format_moves P1,P2,P3 '{from} to {to}'; echo 'P3 to P9'; } | assert_verdict '3 --pegs P1,P2,P3' illegal P9
printf '[1, 0, 1]\n[2, 0, -2]\n[1, 1, 2]\n' | assert_verdict 2 unreadable "unknown peg '-2'"
printf 'A -> B\nB to C\n' | assert_verdict 1 unreadable 'may be a move in a different format, or a title'
printf '\nNothing to "see".\nBye\n' | assert_verdict 3 unreadable "no moves found in the text that begins 'Nothing to \"see\".'"
print_sentences | assert_verdict '3 --input-format csv' unreadable "--input-format matches nothing in the text that begins 'Take ring 1"
printf 'A\000 \000C\000\n\000' | assert_verdict 1 unreadable iconv
{ print_sentences 13; printf 'x\000'; } | assert_verdict 13 unreadable 'line 8192'
{ print_sentences; repeat_text x 65536; echo; } | assert_verdict 3 optimal
{ print_sentences; repeat_text x 65537; echo; } | assert_verdict 3 unreadable '64 KiB'
assert_success 'hanoi check 3 </dev/zero | grep ^unreadable'
assert_success 'yes 2>/dev/null | hanoi check 3 | grep ^unreadable'
for line in Title Hanoi disk 'S D' '[3] [2] [1]' '# note'; do
    { echo "$line"; hanoi 3; } | assert_verdict '3 --input-format text' unreadable 'line 1'
done
printf '1A B\n2 A C\n1 B C\n' | assert_verdict "2 --input-format '{disk} {from} {to}'" unreadable 'line 1'
for template in '({disk}) ({from}) ({to})' '{from}, # {to}' '[{from} {to}'; do
    format_moves 1,2,3 "$template" | assert_verdict "3 --input-format '$template'" optimal
done
format_moves 1,2,3 '[{from} {to}' | assert_verdict "3 --last --input-format '[{from} {to}'" optimal
for pegs in S,T,D a,b,c src,tmp,dst; do
    format_moves $pegs '{from}to{to}' | assert_verdict "3 --input-format '{from}to{to}'" optimal
done

line='Take ring 3 off pole A and put it on pole C (done)'
{ print_sentences; echo "$line"; } | assert_verdict 3 unreadable 'line 8'
{ echo "$line"; print_sentences; } | assert_verdict 3 unreadable 'use --last'
line='Lastly take ring 1 off pole C and put it on pole D, and stop'
{ print_sentences; echo "$line"; } | assert_verdict 3 unreadable 'line 8'
{ echo "$line"; print_sentences; } | assert_verdict 3 unreadable 'line 1'
{ printf 'Take ring 3 off pole A and put it on pole C '; print_sentences; } | assert_verdict 3 illegal
{ format_moves 1,2,3 '{step}. ring {disk}: {from} to {to}'; echo '8. ring 1: 3 to 2, done'; } | assert_verdict 3 unfinished
printf 'A -> B\nsrc -> C\nA -> C\nB -> C\n' | assert_verdict 2 unreadable 'line 2'
echo '[[1,0,1],[2,0,2],[1,1,2],[null,null,null]]' | assert_verdict 2 unreadable
echo '[[1,0,1],[2,0,2],[],[1,1,2]]' | assert_verdict 2 unreadable

# A correct list never fails.
for edit in '1s/$/ (the smallest)/' '$s/$/ (done)/' '$s/^/Finally, /'; do
    print_sentences | sed "$edit" | assert_verdict 3 optimal
    format_moves A,B,C 'go {from} -> {to}' | sed "$edit" | assert_verdict 3 unreadable 'unlike the other'
done
for edit in '1s/o/ö/' '$s/o/ö/' '3s/$/ (2 left)/'; do
    print_sentences | sed "$edit" | assert_verdict 3 unreadable 'may be a move'
    format_moves A,B,C 'go {from} -> {to}' | sed "$edit" | assert_verdict 3 unreadable 'a move in a different format'
done
{ printf 'Enter n '; format_moves A,B,C '{from} -> {to}'; } | assert_verdict 3 optimal
for disks in 3 4; do
    format_moves 0,1,2 '{from} {to} {disk}' $disks | assert_verdict $disks optimal
done
echo 'ring 1: 1 to 3 (move 1)' | assert_verdict 1 optimal
echo 'Step 0: ring 1, left to right' | assert_verdict 1 optimal
echo 'Rings (1-10): 1. ring 1 from A to C' | assert_verdict 1 optimal
format_moves A,B,C "{to}'s turn, after {from}" | assert_verdict 3 unreadable "'{to}'\\''s turn, after {from}'"

{ echo 'Goal: A -> C'; format_moves A,B,C '{from} -> {to}' 4; } | assert_verdict 4 unreadable 'remove them'
{ echo 'Take them from A -> C'; format_moves A,B,C '{from} -> {to}' 4; } | assert_verdict 4 unreadable 'use --last'
format_moves A,B,C '{from}>{to}' 2 | tr '\n' ' ' | assert_verdict 2 optimal
format_moves 1,2,3 '{from} {to}' 2 | tr '\n' ' ' | assert_verdict 2 unreadable
format_moves A,B,C '{step}. {from} {to}' | sed 's/^4/5/' | assert_verdict 3 optimal
for disks in 2 3 4 9; do
    hanoi $disks --pegs u,v,w --format csv | assert_verdict $disks unreadable --pegs
    hanoi $disks --pegs S,A,D --format '{from} {to}' | assert_verdict "$disks --pegs S,A,D" optimal
done
hanoi 4 --pegs S,Q,D | assert_verdict 4 unreadable --pegs
format_moves A,B,C '{from} {to}' | sed '1i\
Tower A' | assert_verdict '3 --pegs A,B,C' unreadable
printf '1 A C\n2 A B\n3 A D\n2 B D\n4 C D\n' | assert_verdict '3 --pegs 4' unreadable
printf 'How many? 1 A B\n1 B C\n2 A B\n3 C B\n' | assert_verdict '2 --rule adjacent --to B' illegal
for move in '(1, 2)' '1 1 2' 'Scheibe 1 von 1 nach 2'; do
    printf 'Take it from 1 to 3\n%s\n' "$move" | assert_verdict 1 unreadable "$move"
    printf 'Take the tower from 1 to 3\n%s\n' "$move" | assert_verdict 1 unreadable
done
printf 'Move top disk from 0 to 1; [2, 0, 2]; Move top disk from 1 to 2\n' | assert_verdict 2 unreadable
printf 'Move top disk from A to B\nScheibe 2 von A nach C\nMove top disk from B to C\n' | assert_verdict 2 optimal
for disks in 1 4; do
    for template in '[{disk}, {from}, -{to}]' '[-{disk}, {from}, {to}]' 'from -{from} to -{to}'; do
        format_moves 0,1,2 "$template" $disks | assert_verdict $disks unreadable
    done
    for template in '{from}-{to}' '{from} - {to}' 'from peg-{from} to peg-{to}'; do
        format_moves 0,1,2 "$template" $disks | assert_verdict $disks optimal
    done
done
printf 'Height: 1 1 3\n2 1 3\n' | assert_verdict 1 unreadable

format_moves aa,A,a '{to}a{from}' | assert_verdict "3 --pegs aa,A,a --input-format '{to}a{from}'" unreadable 'two moves have'
printf '1 1 3\n2 1 3\n' | assert_verdict 2 illegal 'larger than disk 1'

# Several files, and the report.
print_sentences >correct
print_sentences | sed 4d >incorrect
assert_stdout 'hanoi check 3 correct incorrect missing - <correct >all 2>/dev/null; echo $?; cut -d " " -f 1,2 all' '2
correct: optimal
incorrect: unfinished
missing: unreadable
-: optimal'
assert_stdout 'hanoi check 3 --format jsonl <correct' \
    '{"file":"-","verdict":"optimal","moves":7,"fewest":7,"line":null,"reason":null,"position":"//3,2,1","remaining":0,"passed_over":0,"input_format":"Take ring {disk} off pole {from} and put it on pole {to}","next_move":null,"disks_checked":true}'
assert_success 'hanoi check 3 --format jsonl incorrect | grep -F "\"position\":\"3//2,1\",\"remaining\":7,"'
assert_success 'hanoi check 3 incorrect | grep -F "; 7 more moves needed"'
assert_success 'hanoi check 54 --format jsonl | grep -F "\"remaining\":\"18014398509481983\","'
assert_success 'echo "S T1" | hanoi check 3 --pegs 4 --format jsonl | grep -F "\"3,2/1//\",\"remaining\":null,"'
assert_success 'hanoi check 3 --format jsonl missing | grep -F "null,\"remaining\":null,\"passed_over\":null,\"input_format\":null,"'
assert_success 'hanoi check 54 --format jsonl | grep -F "\"fewest\":\"18014398509481983\","'
assert_success 'hanoi check 3 . | grep "^unreadable.*directory"'
unsafe_name=$(printf 'é"\\\033\377')
printf 'A C\nA C\n"\033]0;%%n\\ A B\n' | sed 2d >"$unsafe_name"
assert_success 'hanoi check 3 --format jsonl "$unsafe_name" | grep -F "\"é\\\"\\\\\\u001b\\ufffd\""'
assert_stdout 'hanoi check 3 correct "$unsafe_name" | grep -cv "[[:cntrl:]]"' 2
assert_error 'hanoi check' 'number of disks'
assert_error 'hanoi check correct' "'correct'"
assert_error 'hanoi check 3 --format json correct' "'json'"
assert_error 'hanoi check 3 --to Q correct' "'Q'"
assert_error 'hanoi check 3 --from Z correct' "specify '--to'"
assert_error 'hanoi check 3 --input-format "{from}" correct' '{to}'
assert_error 'hanoi check 3 --input-format "{from}{to}" correct' 'no separator'
assert_error 'hanoi check 3 --input-format "{step}0{disk} {from} {to}" correct' 'no separator'
