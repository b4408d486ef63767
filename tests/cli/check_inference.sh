# check: labels, boards, outliers, malformed moves, and hints.

. "$ROOT/tests/support/move_lists.sh"

# Labels determine the fields: the same bytes with two labels swapped are illegal.
while read -r pegs template; do
    backwards=$(printf '%s\n' "$template" | sed 's/{from}/{x}/; s/{to}/{from}/; s/{x}/{to}/')
    for disks in 2 3 12; do
        format_moves "$pegs" "$template" $disks | assert_verdict $disks optimal
        format_moves "$pegs" "$backwards" $disks | assert_verdict $disks illegal 'after 0 legal'
    done
done <<'END'
A,B,C Onto spindle {to}, from spindle {from}
1,2,3 ring {disk} to P{to} from P{from}
0,1,2 {"toPeg":{to},"disk":{disk},"fromPeg":{from}}
a,b,c {:target=>{to}, :source=>{from}}
source,spare,target to {to} from {from}
X,Y,Z {to} ← {from} (Scheibe {disk})
1,2,3 {to} <-- {from}
END
for separator in , ';' '\t' ' | ' ' '; do
    row=$(echo 'to disk from' | sed "s/[a-z][a-z]*/{&}/g")
    { echo 'to disk from'; format_moves 1,2,3 "$row"; } | sed "s/ /$separator/g" | assert_verdict 3 optimal
    { echo 'from disk to'; format_moves 1,2,3 "$row"; } | sed "s/ /$separator/g" | assert_verdict 3 illegal
done
{ echo '| No. | To peg | From peg |'; echo '|---|---|---|'; format_moves A,B,C '| {step} | {to} | {from} |'; } |
    assert_verdict 3 optimal
format_moves S,T,D 'disk {step} ({from} -> {to})' | assert_verdict 3 illegal 'after 2 legal'
format_moves 0,1,2 '[{step},{from},{to}]' | assert_verdict 3 illegal 'after 2 legal'
format_moves A,B,C 'Next one to move: {from} -> {to}' | assert_verdict 3 optimal
format_moves 1,2,3 'Move disk {from} to {to}' | assert_verdict 3 optimal
format_moves 1,2,3 'Pon el aro {disk} en {to}' | assert_verdict 3 unreadable
format_moves A,B,C 'Lift 1 disc from {from} to {to}' | assert_verdict 3 optimal

for header in target,source end,start; do
    { echo $header; format_moves A,B,C '{to},{from}'; } | assert_verdict 3 optimal
    { echo $header; format_moves A,B,C '{from},{to}'; } | assert_verdict 3 illegal
done
format_moves A,B,C '{step}. Move {step}: {from} to {to}' | assert_verdict 3 optimal
format_moves 1,2,3 '[{step},] {from} {to}' | assert_verdict 3 optimal
format_moves A,B,C 'Peg{from} => Peg{to}' | assert_verdict 3 optimal
{ printf 'Source peg: A\nSpare peg: B\nTarget peg: C\n'; print_arrows; } | assert_verdict 3 optimal
print_arrows | interleave_lines '0 0 0\n2 0 0\n3 0 1' | assert_verdict 3 optimal

printf 'to,disk,from\nsrc,1,dest\n' | assert_verdict 1 unreadable
{ printf 'to,disk,from\nHeight: '; format_moves src,aux,dest '{from},{disk},{to}' 4; } | assert_verdict 4 illegal
printf 'to,disk,from\n> src,1,aux\nsrc,2,dest\naux,1,dest\n' | assert_verdict 2 illegal

# Names.
for pegs in x,y,z L,M,R l,c,r Left,Mid,Right start,aux,end SRC,TEMP,DEST source,helper,goal \
    S,A,D first,second,third I,II,III origem,auxiliar,destino; do
    for template in '{from} {to}' '{disk},{from},{to}' 'Schiebe {disk} von {from} nach {to}'; do
        format_moves $pegs "$template" 1 | assert_verdict 1 optimal
        format_moves $pegs "$template" 4 | assert_verdict 4 optimal
        format_moves $pegs "$template" 4 | assert_verdict "4 --input-format '$template'" optimal
    done
done
hanoi 3 --pegs start,aux,end --to aux | assert_verdict '3 --to aux' optimal
format_moves start,aux,end '{from} -> {to}' | sed '3s/aux/temp/' | assert_verdict 3 optimal
format_moves start,aux,end '{from} -> {to}' | sed '3s/aux/None/' | assert_verdict 3 unreadable "unknown peg 'None'"
printf 'A -> C\nA -> Q\n' | assert_verdict '2 --pegs A,B,C' illegal 'after 1 legal move'
printf '1 -> 2\n1 -> 4\n' | assert_verdict '2 --pegs 1,2,3' illegal "unknown peg '4', expected 1, 2 or 3"

printf 'A -> B\nA -> Q\nB -> C\n' >unknown
assert_success 'hanoi check 2 --pegs A,B,C --format jsonl unknown | grep -F \"passed_over\":0'
print_arrows | assert_verdict '3 --pegs a,b,c' unreadable 'case matters'
format_moves 1,2,3 '{from} {to}' | assert_verdict '3 --to B' unreadable 'peg names of --from and --to'
printf 'Move disk 1 from A to C\nDone\n' | assert_verdict 2 unreadable 'too few moves'

# Boards, traces, comments and colors.
for disks in 1 3 11 18; do
    hanoi show $disks --limit 3000 | hanoi check $disks >verdict
    assert_success "grep -E '^(optimal in|unfinished after) $(hanoi count $disks --limit 3000) move' verdict"
done
for text in 'A: [3, 2]\nB: [1]\nC: []' 'Rod A | 3 2 1' '  A   B   C' 'tower(2, C, A, B)' '' 'wait'; do
    print_arrows 10 | interleave_lines "$text" | assert_verdict 10 optimal
    print_arrows 10 | sed 700d | interleave_lines "$text" | assert_verdict 10 illegal
done
format_moves 1,2,3 'from {from} to {to}' | interleave_lines 'Peg 1: 3 2\nPeg 2: 1\nPeg 3:' | assert_verdict 3 optimal
format_moves 0,1,2 'Ring {disk}: {from} to {to}: [[3, 2], [1], []]' | assert_verdict 3 optimal
format_moves A,B,C '{from} -> {to}   A=[3,2] B=[1] C=[]' | assert_verdict 3 optimal
print_arrows | sed "s/[ABC]/$(printf '\033')[1;31m&$(printf '\033')[0m/g" | assert_verdict 3 optimal
print_arrows | sed "s/ /$(printf '\302\240')/g" | assert_verdict 3 optimal
for separator in ', ' '; ' '. ' '\t'; do
    for disks in 2 15; do
        print_arrows $disks | awk -v ORS="$separator" 1 | assert_verdict $disks optimal
    done
done
format_moves a,b,c 'step({from},{to})' | paste -sd, - | sed 's/.*/Moves = [&]./' | assert_verdict 3 optimal
{ echo '[ // all of them'; format_moves 0,1,2 '[{disk},{from},{to}], // not [1,2,0]'; echo ']'; } | assert_verdict 3 optimal
{ format_moves 1,2,3 '{from} to {to}'; echo 'That is 2^3 - 1.'; } | assert_verdict 3 optimal
format_moves A,B,C '{from} -> {to}: [3, 2] [1] []' | assert_verdict 3 optimal
format_moves A,B,C 'Chuyển đĩa {disk} từ cọc {from} sang cọc {to}' | assert_verdict 3 optimal
for line in 'Disk 1 goes back to A' 'so C to A'; do
    { print_arrows; echo "$line"; } | assert_verdict 3 unreadable 'line 8'
done
{ echo 'First the small one goes to C'; print_arrows | sed 1d; } | assert_verdict 3 unreadable 'ambiguous line'
{ print_arrows | sed '$d'; echo 'and the last goes to C'; } | assert_verdict 3 unreadable 'ambiguous line'
hanoi show 3 | grep -v step | assert_verdict 3 unreadable 'no moves'
printf '[[2,1],[],[]]\n[[2],[1],[]]\n[[],[1],[2]]\n[[],[],[2,1]]\n' >boards
assert_verdict 2 unreadable "begins '[[2,1],[],[]]'" <boards
assert_verdict '2 --last' unreadable 'no moves' <boards
echo 'Error 2 at line 3' | assert_verdict 1 unreadable

# Two formats, as where the base case has a print statement of its own.
print_sentences() { format_moves A,B,C 'Move disk {disk} from {from} to {to}' "$@"; }
for disks in 2 3 4 12; do
    print_sentences $disks | sed 's/disk 1 /top disk /' | assert_verdict $disks optimal
    print_sentences $disks | sed 's/disk 1 /top disk /; 3d' | assert_verdict $disks unreadable
    { print_sentences $disks; echo 'Move top disk from A to C'; } | assert_verdict $disks unreadable
done
format_moves 1,2,3 'Move disk {disk} from {from} to {to}' 2 | sed '2s/.*/Step 2: 1 -> 3/' |
    assert_verdict 2 unreadable 'only the smallest disk moves'
print_sentences | sed '6s/.*/Take disk 2 from B to A using C/' | assert_verdict 3 unreadable 'line 6'
print_sentences | sed '5s/.*/Take disk 1 from B to A now/' | assert_verdict 3 optimal
{ print_sentences; echo 'Now take disk 1 from C to B using A'; } | assert_verdict 3 unreadable 'line 8'
print_sentences 2 | sed 's/disk 1 /top disk /' >two
assert_stdout 'hanoi check 2 two' 'optimal in 3 moves (fewest: 3)'
print_sentences | grep 'disk 1' | assert_verdict 3 unfinished
format_moves 0,1,2 '[{disk}, {from}, {to}]\nhanoi({disk}, {from}, {to}, 9)' |
    awk -F '[(,]' '/^hanoi/ { sub(9, 3 - $3 - $4) } 1' | assert_verdict 3 unreadable

# Several moves a line.
printf '[\n[1,3],[1,2],\n[3,2],[1,3],\n[2,1],[2,3],\n[1,3]\n]\n' | assert_verdict 3 optimal
print_arrows 12 | paste - - | assert_verdict 12 optimal
format_moves A,B,C '{step}: {from} to {to}' 4 | paste - - | assert_verdict 4 optimal
echo '(1, 3); (1, 3)' | assert_verdict 1 unreadable
echo '1. 2 to 3' | assert_verdict 1 unreadable
echo '1,1,1,3' | assert_verdict 1 optimal
echo '(2, 1); (2, 1)' | assert_verdict '1 --from 2 --to 1' unreadable

# A list that is truncated at any byte is unfinished.
print_triples >whole
for size in $(seq 22 $(($(wc -c <whole) - 3))); do
    head -c $size whole | assert_verdict 3 unfinished
done
hanoi 3 --format json | head -c 150 | assert_verdict 3 unfinished 'after 3 moves'
echo "['go A to C', 'go A to B', 'go C to B', 'go A to" | tr -d '\n' | assert_verdict 3 unreadable
print_triples | sed 's/],/],\
/g; s/]]$//' | assert_verdict 3 unfinished truncated
print_triples | sed 's/]$/, [1, 2/' | assert_verdict 3 unfinished truncated
print_triples | sed 's/\[3, 0, 2]/[3, 0, 2/' | assert_verdict 3 unreadable
for empty in 'moves = []' '{"moves": []}'; do
    echo "$empty" | assert_verdict 3 unfinished 'after 0 moves'
    { print_triples; echo 'No, rather:'; echo "$empty"; } | assert_verdict '3 --last' unfinished
done

# Escape sequences are whitespace, and JSON's escapes are decoded.
for sequence in '\033[2J\033[H' '\033[?25l' '\033(B' '\033c' '\0337' '\033[38:5:196m' '\033[2 q' \
    '\033]0;from A to B\007' '\033]8;;file:///1/2\033\\' '\033P1$r\033\\'; do
    print_arrows | sed 's/^/@/; s/$/@/' | awk -v s="$sequence" -F @ '{ print s $2 s }' >decorated
    assert_verdict 3 optimal <decorated
    sed 4d decorated | assert_verdict 3 unfinished 'after 6 moves'
done
format_moves 1,2,3 '"{from} -\\u003e {to}"' | assert_verdict 3 optimal
format_moves x,y,z '{from},{to}' |
    sed 's/x/caf\\u00E9s/; s/y/\\u5de6\\u8fb9/; s/z/\\ud834\\udd1e/' |
    assert_verdict '3 --pegs cafés,左边,𝄞' optimal
format_moves A,B,C '[{from} {to}' | assert_verdict 3 optimal

# An outlier never decides the verdict, except for a prompt before the first move.
for title in 'Take all 3 disks from A -> C' '3 A -> C' 'A -> C is the task'; do
    { echo "$title"; print_arrows | sed 1d; } | assert_verdict 3 unreadable 'line 1'
    { echo "$title"; print_arrows; } | assert_verdict 3 unreadable
done
for footer in 'Result: A -> C' 'A -> C solved'; do
    { print_arrows | sed '$d'; echo "$footer"; } | assert_verdict 3 unreadable 'line 7'
    { print_arrows; echo "$footer"; } | assert_verdict 3 unreadable 'line 8'
done
print_arrows | sed '4s/^/then /' | assert_verdict 3 optimal
for disks in 3 14; do
    { echo 'Rods: 1 2 3'; format_moves 1,2,3 '{disk} {from} {to}' $disks; } | assert_verdict $disks unreadable
done
format_moves 1,2,3 '{disk} {from} {to}' | interleave_lines '1      2      3' | assert_verdict 3 unreadable
{ echo 'Start: 0, Spare: 1, End: 2'; format_moves 0,1,2 '{disk};{from};{to}'; } | assert_verdict 3 optimal
{ print_sentences; echo 'The whole tower went from A to C'; } | assert_verdict 3 optimal
echo 'Carry the tower from A to C' | assert_verdict 1 unreadable
echo 'Carry it from tower A to tower C' | assert_verdict 1 optimal

# A malformed move is never ignored.
for move in 'nil -> nil' 'p -> q' '97 -> 98' '(B, B)' 'go from B to B' 'disk -3: A to C'; do
    print_arrows | sed "3a\\
$move" | assert_verdict 3 unreadable 'line 4'
done
format_moves A,B,C '{from} {to}' | sed '$a\
null null' | assert_verdict 3 unreadable 'line 8'
format_moves 1,2,3 '{from} {to}' | sed '5s/^/-/' | assert_verdict 3 unreadable "'-2 1'"
print_sentences | sed '4s/3/x/' | assert_verdict 3 unreadable 'line 4'
for value in '\\{disk}' '\\{}' %d None undefined NaN; do
    format_moves A,B,C "Move disk $(printf "%b" "$value") from {from} to {to}" | assert_verdict 3 unreadable placeholder
done
format_moves A,B,C '{disk}: {from} => {to}' 4 | sed 's/^1: \(.\) => /Move disk 1 from \1 to /' >mixed
assert_verdict 4 optimal <mixed
sed '4s/3/4/' mixed | assert_verdict 4 unreadable
awk '/=>/ { sub(/^[0-9]/, NR) } 1' mixed | assert_verdict 4 optimal

# The word for disk in other languages labels its number, so a step in its place is a fault.
while read -r template; do
    format_moves A,B,C "$template" | assert_verdict 3 optimal
    format_moves 1,2,3 "$template" | assert_verdict 3 optimal
    format_moves A,B,C "$(echo "$template" | sed 's/{disk}/{step}/')" | assert_verdict 3 illegal 'after 2 legal'
done <<'END'
Sposta il disco {disk} da {from} verso {to}
Le disque {disk} va de {from} vers {to}
Scheibe {disk}: {from} nach {to}
Диск {disk}: с {from} на {to}
盘子{disk}：{from}移到{to}
{disk}号盘：{from}移到{to}
把第{disk}个盘子从{from}移到{to}
円盤{disk}：{from}から{to}へ
{disk}번 원판: {from}에서 {to}로
END
format_moves A,B,C '移动1个盘子：{from}到{to}' | assert_verdict 3 optimal
format_moves 1,2,3 'from source {from} to target {to}' | sed 2q | assert_verdict 3 unfinished 'after 2'
format_moves S,T,D 'Move a disk from {from} to {to}' | sed 5p | assert_verdict 3 illegal 'after 5'
echo '(put d1 d2 p3)' | assert_verdict '2 --pegs p1,p2,p3' unreadable

# An unreadable list still names its fault, and a hint fits the cause.
{ echo 'Everything goes to C'; print_arrows | sed 2p; } |
    assert_verdict 3 unreadable "as read, line 4 is illegal: 'A -> B': disk 3 is larger than disk 2"
{ echo 'Everything goes to C'; print_arrows | sed 3q; } |
    assert_verdict 3 unreadable 'as read, the list is unfinished at position 3/2,1/'
format_moves A,B,C '{to} {from}' | assert_verdict 3 unreadable 'input: source and destination appear to be swapped'
format_moves A,B,C '4: {from} {to}' 4 | assert_verdict 4 unreadable 'input: the disk number is always 4'
cat >python_crash <<'END'
Traceback (most recent call last):
  File "towers.py", line 9, in <module>
    solve(3, 1, 2, 3)
  File "towers.py", line 2, in solve
    solve(n - 1, a, c, b)
RecursionError: maximum recursion depth exceeded
END
printf 'Exception in thread "main" java.lang.StackOverflowError\n\tat Towers.solve(Towers.java:3)\n' >java_crash
for crash in python_crash java_crash; do
    assert_verdict 3 unreadable 'the program appears to have failed' <$crash
    assert_success "! hanoi check 3 $crash | grep -e --pegs"
done

# assert_hint_works N: the list is unreadable, and passes with the option in the hint.
assert_hint_works() {
    cat >input
    assert_verdict "$1" unreadable ' use --' <input
    assert_success "hanoi check $1 $(sed 's/.* use --/--/' stdout) <input"
}
for disks in 2 3 4 14; do
    format_moves A,B,C "{to}'s turn after {from}" $disks | assert_hint_works $disks
    { echo Title; format_moves 0,1,2 '{to} {from} {disk}' $disks; } | assert_hint_works $disks
    format_moves A,B,C "$disks: {from} -> {to}" $disks | assert_hint_works $disks
    format_moves eins,zwei,drei 'Von {from} nach {to}' $disks >german
    assert_success "hanoi check $disks german | grep -E '^unreadable.* with --pegs($|;)'"
    assert_verdict "$disks --pegs eins,zwei,drei" optimal <german
done
{ echo 'Disk 1 starts on A'; print_arrows; } | assert_hint_works 3
{ echo Title; print_arrows; } | assert_hint_works "3 --input-format '{from} -> {to}'"
{ print_prose 3000 | tr -d 0-9B; print_arrows; } | assert_hint_works 3
format_moves eins,zwei,drei '{from} {to}' | hanoi check 3 --pegs A,B,C >verdict
assert_success 'grep ^unreadable verdict && ! grep -e "with --pegs" verdict'

# The template in the report is valid for --input-format.
for list in "format_moves A,B,C '- {from} to {to}' 4" "format_moves A,B,C '* **{disk}**: {from}>{to}' 4" \
    'hanoi 4 --format csv' 'hanoi 4 --format json' 'print_triples 4' "format_moves X,Y,Z '\\{a} \\\\ {to}<-{from};' 4"; do
    eval "$list" >input
    template=$(hanoi check 4 --format jsonl input | sed 's/.*"input_format":"\(.*\)","next_move.*/\1/; s/\\\(.\)/\1/g')
    assert_success 'hanoi check 4 --input-format "$template" input'
done

# Past the sample, a fault is reported while the solver still runs.
mkfifo solver
for format in text json; do
    { hanoi 14 --limit 9000 --format $format | sed '8900p; 8900q'; exec sleep 60; } >solver &
    assert_success 'timeout 20 hanoi check 14 solver | grep ^illegal'
    kill $!
done
{ format_moves A,B,C '{from} {to},' 15 | sed '20000p; 20000q' | tr -d '\n'; exec sleep 60; } >solver &
assert_success 'timeout 20 hanoi check 15 solver | grep ^illegal'
kill $!
