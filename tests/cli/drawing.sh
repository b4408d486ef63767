# show and tree.

# ---- Solutions ----

assert_stdout 'hanoi show 2 --limit 1' <<'END'
step 0
  =      |      |
 ===     |      |
- S -  - T -  - D -

step 1: disk 1 (S -> T)
  |      |      |
 ===     =      |
- S -  - T -  - D -
END
assert_stdout 'hanoi show --from 4/3/2/1 --to 4/3/2/1 --pegs 左,中央,右,é' <<'END'
step 0
    |          |          |          |
    |          |          |          |
    |          |          |          |
 =======     =====       ===         =
-- 左 ---  - 中央 --  -- 右 ---  --- é ---
END
assert_stdout 'hanoi show 64 --after 9223372036854775808 --limit 0 | tail -n 3' <<'END'
  |     62      |
  |     63     64
- S -  - T -  - D -
END
assert_stdout 'hanoi show 16 --limit 0 | tail -n 2 | head -n 1 | tr -cd = | wc -c | tr -d " "' 31
assert_stdout 'hanoi show 17 --limit 0 | tail -n 2 | head -n 1' ' 17      |      |'
assert_same_stdout 'hanoi show 5 --pegs 5 --shard 2/3 | sed -n "s/^step //p" | tail -n +2' \
    "hanoi 5 --pegs 5 --shard 2/3 --format '{step}: disk {disk} ({from} -> {to})'"
assert_success "hanoi show 1000 --pegs 64 --limit 1 >/dev/null"
# Each incrementally updated board equals the one that is rendered from scratch at that step.
for puzzle in 4 '12 --pegs 12' '5 --rule cyclic --pegs 左,b,right' '120 --pegs 9'; do
    assert_same_stdout "hanoi show $puzzle --limit 40 | grep -v -e '^step' -e '^$'" \
        "for step in \$(seq 0 \$(hanoi count $puzzle --limit 40)); do hanoi show $puzzle --after \$step --limit 0; done | grep -v '^step'"
done
assert_error 'hanoi animate 3' 'hanoi show'

# ---- Move lists ----

printf 'Move disk 1 from A to C\nMove disk 2 from A to C\nMove disk 1 from C to B\n' >illegal
assert_stdout 'hanoi show 2 illegal; echo $?' <<END
step 0
  =      |      |
 ===     |      |
- A -  - B -  - C -

step 1: disk 1 (A -> C)
  |      |      |
 ===     |      =
- A -  - B -  - C -

$(hanoi check 2 illegal)
1
END
# A list of the solution's moves is drawn like the solution, with or without disk numbers.
for puzzle in 4 '3 --rule cyclic --pegs 左,b,right' '20 --pegs 6' '4 --from 4,1/3/2 --to T'; do
    hanoi $puzzle --format '{from} {to}' >list
    for range in '' '--after 3' '--after 2 --limit 4' '--limit 0' '--shard 2/3'; do
        assert_same_stdout "hanoi show $puzzle - $range <list" \
            "hanoi show $puzzle $range; echo; hanoi check $puzzle list"
    done
done
# The last line and the exit status are those of `check`, under the same options.
hanoi 2 --pegs A,B,C --rule adjacent >suboptimal
hanoi 3 --pegs A,B,C --format '{to} {from}' >reversed
{ echo 'A draft:'; cat illegal; echo 'The answer:'; echo '```'; cat suboptimal; echo '```'; } >with_draft
: >empty
for arguments in '2 suboptimal' '2 suboptimal --optimal' '2 suboptimal --to B' '2 with_draft --last' '2 empty' \
    '3 reversed --input-format "{to} {from}"'; do
    assert_same_stdout "{ hanoi show $arguments; echo \$?; } | tail -n 2" "hanoi check $arguments; echo \$?"
done
assert_same_stdout 'hanoi show 2 with_draft --last | grep ^step' 'hanoi show 2 suboptimal | grep ^step'
# An unreadable list draws nothing, even if it starts with legal moves.
{ hanoi 4 --limit 9; echo 'then take S to D somehow'; } >ambiguous
for file in ambiguous missing; do
    assert_stdout "hanoi show 4 $file; echo \$?" "$(hanoi check 4 $file 2>/dev/null)
2"
done
# Disks are numbered as in the list.
hanoi 17 --limit 8 --format '{disk} {from} {to}' | awk '{ print "disk", $1 - 1, "from", $2, "to", $3 }' >from_zero
assert_stdout 'hanoi show 17 from_zero --limit 1 | grep -e "^step 1" -e "^ 16 "' <<'END'
 16      |      |
step 1: disk 0 (S -> D)
 16      |      0
END
assert_same_stdout 'echo 3 | hanoi show -' 'hanoi show 3'
assert_error 'hanoi show 2 illegal --after 2' 'exceeds the move count 1'
assert_error 'hanoi show 2 illegal empty' "unexpected operand 'empty' after the file"
assert_error 'hanoi show 3 A B C' '--pegs A,B,C'
assert_error 'hanoi show - illegal' "invalid disk count '-'"
for option in --last --optimal --input-format=csv; do
    assert_error "hanoi show 2 $option" "'${option%=*}' requires a move list"
done
# The limit on stored moves also ends an infinite list.
assert_same_stdout 'hanoi 21 --limit 1048576 | hanoi show 21 - --after 1048575 | sed "\$d"' \
    'hanoi show 21 --after 1048575 --limit 1; echo'
assert_error 'hanoi 21 --limit 1048577 2>/dev/null | hanoi show 21 - --limit 0' 'at most 1048576 moves'
assert_error 'hanoi 99 2>/dev/null | hanoi show 99 - --limit 0' 'at most 1048576 moves'

# ---- Trees ----

assert_stdout 'hanoi tree 2' <<'END'
(S,T,D,2)
|-- (S,D,T,1)
|   `-- disk 1 (S -> T)
|-- disk 2 (S -> D)
`-- (T,S,D,1)
    `-- disk 1 (T -> D)
END
assert_stdout 'LC_ALL=C.UTF-8 hanoi tree 2 --depth 1' <<'END'
(S,T,D,2)
├── (S,D,T,1) 1 move
├── disk 2 (S -> D)
└── (T,S,D,1) 1 move
END
assert_stdout 'hanoi tree 64 --depth 0' '(S,T,D,64) 18446744073709551615 moves'
assert_stdout 'hanoi tree 6 --pegs 4 --depth 1' <<'END'
(S,T1+T2,D,6)
|-- (S,T2+D,T1,3) 5 moves
|-- (S,T2,D,4..6) 7 moves
`-- (T1,S+T2,D,3) 5 moves
END
assert_stdout 'hanoi tree --from 3//2,1 --to 2,1//3 --depth 1' <<'END'
(3//2,1 -> 2,1//3)
|-- disk 3 (S -> T)
|-- (D,T,S,2) 3 moves
`-- disk 3 (T -> D)
END
assert_stdout 'hanoi tree 0' </dev/null
for puzzle in 1 12 '6 --rule cyclic' '6 --rule adjacent' '40 --pegs 5' '1000 --pegs 64' \
    '--from 6,3/5,1/4,2 --to 2/6,4,1/5,3' '--from 3/2/1 --rule cyclic' '--to 3/1/2 --rule adjacent'; do
    assert_same_stdout "hanoi tree $puzzle | sed -n 's/.*-- disk/disk/p'" "hanoi $puzzle"
done
assert_same_stdout 'LC_ALL=C.UTF-8 hanoi tree 1000 2>/dev/null | head -n 1001 | sed -n "\$s/.*disk/disk/p"' \
    'hanoi 1000 --limit 1'
assert_error 'hanoi tree 3 --depth -1' "'-1'"
