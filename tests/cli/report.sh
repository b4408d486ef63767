# The reports of `check`: the next move, and the structured formats.

hanoi 2 --pegs A,B,C >correct
printf 'disk 1: A -> C\ndisk 2: A -> C\n' >illegal
printf 'A B\nA C\n' >pegs_only

# ---- The next move ----

assert_verdict 2 illegal '; next optimal move: disk 1 (C -> B)' <illegal
assert_verdict 2 unfinished '; 1 more move needed; next optimal move: disk 1 (B -> C)' <pegs_only
assert_verdict 2 unfinished 'next optimal move: disk 1 (S -> T)' </dev/null
printf 'disk 0 from Left to Middle\ndisk 1 from Left to Right\n' |
    assert_verdict 2 unfinished 'next optimal move: disk 0 (Middle -> Right)'
# After a prefix of the only optimal solution, it is the next move of that solution.
for puzzle in 5 '4 --rule cyclic' '3 --rule adjacent' '5 --from 5,2/4,1/3'; do
    for step in 7 8 13; do
        hanoi $puzzle --limit $step |
            assert_verdict "$puzzle" unfinished "next optimal move: $(hanoi $puzzle --after $step --limit 1)"
    done
done
# It is absent at the goal, and where no optimal solution is known.
{ cat correct; echo 'disk 1 (A -> B)'; } >past_goal
hanoi 9 --pegs 4 --limit 8 >four_pegs
echo 'no moves here' >prose
for arguments in '2 correct' '2 past_goal' '9 --pegs 4 four_pegs' '2 prose'; do
    assert_success "hanoi check $arguments --format jsonl | grep -F '\"next_move\":null'"
    assert_stdout "hanoi check $arguments | sed 's/.*next optimal.*/present/; /^present/!s/.*/absent/'" absent
done

# ---- JSON ----

assert_stdout 'hanoi check 2 --format JSONL correct pegs_only prose | sed "s/.*\"input_format\"[^,]*,//"' <<'END'
"next_move":null,"disks_checked":true}
"next_move":"disk 1 (B -> C)","disks_checked":false}
"next_move":null,"disks_checked":null}
END

# ---- Tables ----

header=file,verdict,moves,fewest,line,reason,position,remaining,passed_over,input_format,next_move,disks_checked
assert_stdout 'hanoi check 2 --format csv correct illegal - <pegs_only; echo $?' <<END
$header
correct,optimal,3,3,,,"//2,1",0,0,disk {disk} ({from} -> {to}),,true
illegal,illegal,1,3,2,'disk 2: A -> C': disk 2 is larger than disk 1 on peg C,2//1,3,0,disk {disk}: {from} -> {to},disk 1 (C -> B),true
-,unfinished,2,3,,final position /1/2,/1/2,1,0,{from} {to},disk 1 (B -> C),false
1
END
assert_stdout 'hanoi check 2 --format TSV correct | tr "\t" "|"' "$(echo $header | tr , '|')
correct|optimal|3|3|||//2,1|0|0|disk {disk} ({from} -> {to})||true"
assert_stdout 'hanoi check 2 --format jsonl correct | grep -o "\"[a-z_]*\":" | tr -d "\":" | paste -s -d , -' $header
for format in csv tsv; do
    assert_same_stdout "hanoi check 2 --format $format correct; hanoi check 2 --format $format --no-header correct" \
        "hanoi check 2 --format $format correct correct"
done
assert_error 'hanoi check 2 --no-header correct' "not valid for format 'text'"
for format in json xml '{from}'; do
    assert_error "hanoi check 2 --format '$format' correct" "'$format' for '--format': expected text, csv, tsv or jsonl"
done

# A file that cannot be opened has both a report and an error.
assert_stdout 'hanoi check 2 --format csv missing correct >table 2>errors; echo $?; cut -d , -f 1,2 table; cat errors' <<'END'
2
file,verdict
missing,unreadable
correct,optimal
hanoi: cannot open 'missing': No such file or directory
END

# assert_file_cells NAME CSV_CELL TSV_CELL: the first cell for the file NAME in each format.
assert_file_cells() {
    file_name=$1
    cp correct "./$file_name"
    assert_stdout 'hanoi check 2 --no-header --format csv -- "$file_name" | sed "s/,optimal,.*//"' "$2"
    assert_stdout 'hanoi check 2 --no-header --format tsv -- "$file_name" | cut -f 1' "$3"
}
assert_file_cells 'Ada Lovelace é' 'Ada Lovelace é' 'Ada Lovelace é'
assert_file_cells 'a,b' '"a,b"' 'a,b'
assert_file_cells 'a;=1' '"a;=1"' 'a;=1'
assert_file_cells '"=1"' '"""=1"""' '"""=1"""'
assert_file_cells '=SUM(1,2)' "\"'=SUM(1,2)\"" "'=SUM(1,2)"
for name in =1+1 +1 -1 @A1 ' =1' ＝1; do
    assert_file_cells "$name" "'$name" "'$name"
done
assert_file_cells "$(printf 'a\t\r\n\033\377b')" 'a\t\x0d\x0a\x1b\xffb' 'a\t\x0d\x0a\x1b\xffb'
# The template comes from the input, so it may look like a formula too.
hanoi 2 --format '=go({from} {to})' >formula
assert_stdout 'hanoi check 2 --no-header --format tsv --input-format "=go({from} {to})" formula | cut -f 10' \
    "'=go({from} {to})"
