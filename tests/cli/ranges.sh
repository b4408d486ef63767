# count, position, ranges, shards and formats.

assert_stdout 'hanoi count 100' 1267650600228229401496703205375
assert_stdout 'hanoi count 1000 --rule adjacent | wc -c | tr -d " "' 479
assert_stdout 'hanoi count 10 --after 23 --limit 2000' 1000
assert_stdout 'hanoi count 10 --after 23 --limit 10 --shard 2/3' 3
assert_stdout 'hanoi count 64 --shard 1000000000/1000000000' 18446744074
assert_stdout 'hanoi position 3 --after 3' 3/2,1/
assert_same_stdout 'hanoi --from "$(hanoi position 9 --after 200)"' 'hanoi 9 | tail -n +201'
assert_stdout 'hanoi position 2 --limit 2' '2,1//
2/1/
/1/2'
assert_stdout 'hanoi position 2 --shard 3/3' '/1/2
//2,1'
assert_stdout 'hanoi 3 --after 7' </dev/null
assert_stdout 'hanoi 3 --limit 0' </dev/null

while read -r disk_count rate duration; do
    assert_stdout "hanoi count $disk_count --rate $rate" "about $duration"
done <<'END'
0 1 0 seconds
1 1 1 second
3 0.5 14 seconds
10 1 17.1 minutes
20 1 12.1 days
64 1 585 billion years
100 1 4.02 x 10^22 years
1000 1 3.40 x 10^293 years
1 1000 1 millisecond
1 1e6 1 microsecond
3 5E-1 14 seconds
1 1e100 1.00 x 10^-100 seconds
1000 1e-100 3.40 x 10^393 years
1 1.0002 1 second
1 0.01667 1 minute
1 1000000000000 1.00 x 10^-12 seconds
END
for value in 0 -1 '' x 1e e3 1e999 1e101 1e-101 1-1 inf nan 0x1 1,5 1..2; do
    assert_error "hanoi count 3 --rate '$value'" "'$value'"
done

assert_error 'hanoi 3 --after 8' "invalid value '8' for '--after': exceeds the move count 7"
for value in 0/2 3/2 1/0 1 1/ /2 1/2/3 -1/2 1/1000000001; do
    assert_error "hanoi 3 --shard $value" "'$value'"
done
for option in after limit; do
    assert_error "hanoi 3 --$option -1" "'-1'"
    assert_error "hanoi 3 --$option $(repeat_text 9 5000)" "'9999"
    assert_error "hanoi 3 --$option 1$(repeat_text 0 480)" 480
done
assert_stdout "hanoi count 3 --limit $(repeat_text 9 480)" 7

assert_stdout "hanoi 65 --after 18446744073709551614 --limit 3 --format '{step} {disk}'" \
    '18446744073709551615 1
18446744073709551616 65
18446744073709551617 1'
for digit_count in 1 2 9 10 19 20 31 32 33 64 300 477; do
    nines=$(repeat_text 9 $((digit_count - 1))) zeros=$(repeat_text 0 $((digit_count - 1)))
    assert_stdout "hanoi 1000 --rule adjacent --after ${nines}8 --limit 3 --format '{step}'" "${nines}9
1${zeros}0
1${zeros}1"
done

assert_stdout 'hanoi 1 --format csv' 'step,disk,from,to
1,1,S,D'
assert_same_stdout 'hanoi 4 --format tsv' 'hanoi 4 --format csv | tr , "\t"'
assert_stdout 'hanoi 0 --format csv' step,disk,from,to
for format in csv TSV; do
    assert_same_stdout "hanoi 14 --format $format --shard 1/2; hanoi 14 --format $format --shard 2/2 --no-header" \
        "hanoi 14 --format $format"
done
for format in text json jsonl '{to}'; do
    assert_error "hanoi 3 --no-header --format '$format'" "'--no-header' is not valid for format '$format'"
done
assert_stdout 'hanoi 2 --after 1 --format json' '[
{"step":2,"disk":2,"from":"S","to":"D"},
{"step":3,"disk":1,"from":"T","to":"D"}
]'
assert_stdout 'hanoi 0 --format json | tr -d "\n"; echo' '[]'
assert_stdout 'hanoi 53 --limit 1 --format jsonl' '{"step":1,"disk":1,"from":"S","to":"D"}'
assert_stdout 'hanoi 54 --limit 1 --format jsonl' '{"step":"1","disk":1,"from":"S","to":"T"}'
assert_same_stdout 'for i in 1 2 3 4 5; do hanoi 14 --shard $i/5 --format csv | tail -n +2; done' \
    'hanoi 14 --format csv | tail -n +2'
assert_same_stdout 'for i in 1 2 3 4 5; do hanoi 14 --shard $i/5 --format json; done | sed -n "s/},*$/}/p"' \
    'hanoi 14 --format jsonl'

assert_same_stdout "hanoi 1 --format '%s{{from}}\\t\\\\\\{to}{1}\\r\\n{to}'" 'printf "%%s{S}\t\\\\{to}{1}\r\nD\n"'
assert_stdout "hanoi 1 --format '$(repeat_text '{to}' 256)'" "$(repeat_text D 256)"
assert_error "hanoi 1 --format '$(repeat_text '{to}' 256)x'" 1024
assert_error "hanoi 1 --format '{from} {too}'" "'{too}'"
assert_error "hanoi 1 --format '{from'" "'{from'"
assert_error "hanoi 1 --format '{from}\\q'" "'\\q'"
assert_error "hanoi 1 --format '{from}\\'" escape
assert_error 'hanoi 1 --format xml' "'xml'"
assert_error 'hanoi 1 --format ""' "''"

# run_command sends standard output to a regular file.
assert_error 'hanoi 60' '18.4 EB'
assert_error 'hanoi 1000 --rule adjacent --format csv' '--limit, --shard'
assert_error "hanoi 60 --format '{step}' --limit 999999999999999" '15.9 PB'
assert_error 'hanoi show 60' free
assert_error 'hanoi position 60 --shard 1/2' free
assert_error 'hanoi tree 60' --depth
for puzzle in '60 --depth 59' '1000 --depth 999' '1000 --depth 50' '60 --rule cyclic --depth 35' \
    '1000 --rule adjacent --depth 32' '1000 --pegs 4 --depth 44' "--to /$(seq -s, 90 -1 2)/1 --depth 60"; do
    assert_error "hanoi tree $puzzle" 'a smaller --depth'
done
assert_stdout 'hanoi tree 1000 --depth 3 >tree && wc -l <tree | tr -d " "' 22
assert_stdout 'hanoi 60 2>/dev/null | head -n 1' 'disk 1 (S -> T)'
