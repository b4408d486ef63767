# check --last: the last list among drafts, prose and code.
. "$ROOT/tests/support/move_lists.sh"

mutate_list() { sed 's/\[3, 0, 2]/[3, 0, 1]/; 4s/C$/B/'; }
for draft in print_arrows print_triples; do
    for final in print_arrows print_triples; do
        { $draft | mutate_list; printf 'No, again:\n```\n'; $final; printf '```\nSo [1, 0, 2] is first.\n'; } >text
        assert_verdict '3 --last' optimal <text
        [ $draft$final = print_triplesprint_arrows ] || assert_verdict 3 unreadable --last <text
        { $draft; printf 'No, again:\n```\n'; $final | mutate_list; printf '```\n'; } >text
        assert_verdict '3 --last' illegal <text
        assert_verdict 3 unreadable --last <text
    done
    for lines in 1400 1500 40000; do
        { print_prose $lines; $draft 14; print_prose 10 | tr -d 0-9B; } | assert_verdict '14 --last' optimal
    done
done
{ print_arrows | mutate_list; echo 'No, again:'; print_arrows; } | assert_verdict '3 --last' optimal
{ print_arrows; echo 'No, again:'; print_arrows | mutate_list; } | assert_verdict '3 --last' illegal 'line 12'
{ echo to,from; format_moves A,B,C '{to},{from}' 15; } | assert_verdict '15 --last' optimal
{ echo to,from; format_moves A,B,C '{from},{to}' 15; } | assert_verdict '15 --last' illegal
{ print_arrows; echo '[]'; } | assert_verdict '3 --last' optimal
{ format_moves eins,zwei,drei '{from} {to}'; echo '[]'; } | assert_verdict '3 --last' unreadable
{ hanoi 3 --to T; printf '[]\n[3, 2, 1]\n[]\n'; } | assert_verdict '3 --to T --last' optimal
repeat_text 'A -> B\nand\nB -> A\nand\n' 20000 | assert_verdict '3 --last' unreadable 'too many possible starts'
{ repeat_text 'word ' 120000; print_triples; } | assert_verdict '3 --last' optimal
{ print_prose 12000; print_triples; } | assert_verdict "3 --last --input-format '[{disk},{from},{to}]'" optimal
for disks in 1 2 3; do echo "Height $disks"; format_moves 1,2,3 '{from} {to}' $disks; done | assert_verdict '3 --last' optimal
{ print_triples; echo 'It begins (1, 0, 2), (2, 0, 1), or ([1, 0, 2], [2, 0, 1]).'; } | assert_verdict '3 --last' optimal
{ print_triples; printf '```\nmoves = []\nmoves.append([n, source, target])\n```\n'; } | assert_verdict '3 --last' optimal

print_arrows | interleave_lines 'A: 3 2\nB: 1\nC:' | assert_verdict '3 --last' optimal
print_arrows | interleave_lines 'and now' | assert_verdict '3 --last' optimal

# Neither a prompt nor text that follows every move separates two lists.
for disks in 1 2 4; do
    for text in 'and now' '-----' 'Peg A: [2]\nPeg B: [1]'; do
        print_arrows $disks | sed 1p | interleave_lines "$text" | assert_verdict "$disks --last" unreadable 'without its first'
        { echo 'A -> B'; echo 'No, again:'; print_arrows $disks; } | interleave_lines "$text" | assert_verdict "$disks --last" optimal
    done
    { printf 'How many? '; print_arrows $disks | sed 1p; } | assert_verdict "$disks --last" unreadable 'without its first'
done
{ echo 'Take them from A -> C'; print_arrows; } | assert_verdict '3 --last' optimal

{ print_triples; echo 'Final answer:'; print_arrows | mutate_list; } | assert_verdict '3 --last' illegal 'line 6'
{ print_arrows; echo 'Final answer:'; echo '[]'; } | assert_verdict '3 --last' unfinished
print_numbered() { format_moves A,B,C '{step}. Move disk {disk} from {from} to {to}'; }
{ print_numbered; echo '8. Move disk 1 back to A'; } | assert_verdict '3 --last' unreadable
{ print_numbered | sed '$d'; echo 'And the last one goes from A to C.'; } | assert_verdict '3 --last' unreadable
print_arrows | sed '2s/B/Q/' | assert_verdict '3 --last --pegs A,B,C' illegal "'Q'"

# A tagged answer is checked by itself.
{ print_arrows; printf '<answer>'; print_triples | mutate_list; echo '</answer>'; } |
    assert_verdict '3 --last' illegal 'after 3'
{ print_arrows | sed 4q; echo '<answer>'; print_arrows | sed 1,4d; echo '</answer>'; } |
    assert_verdict '3 --last' illegal 'after 0'
{ print_arrows; echo '<answer>There is none.</answer>'; } | assert_verdict '3 --last' unreadable
{ print_arrows; echo '<answer>[]</answer>'; } | assert_verdict '3 --last' unfinished
{ echo 'Use <answer>moves</answer> tags.'; print_arrows; } | assert_verdict '3 --last' optimal

# A fenced or plain part may continue the one before it.
for parts in '4s/$/@```@Then:@```/' '3s/$/@```@Then:@```/' '4s/$/@```@Then:/'; do
    { echo '```'; print_arrows | sed "$parts" | tr @ '\n'; } | assert_verdict '3 --last' optimal
done

# A later list replaces a delimited one, unless it is a walk-through.
{ print_triples; echo 'It begins:'; print_arrows | sed 4q; } | assert_verdict '3 --last' optimal
{ print_triples; echo 'It ends:'; print_arrows | sed 1,4d; } | assert_verdict '3 --last' unreadable "either may be"
{ print_arrows; echo 'It begins:'; print_arrows | sed 4q; } | assert_verdict '3 --last' unreadable "either may be"
{ print_triples | mutate_list; echo 'No:'; print_arrows; } | assert_verdict '3 --last' optimal
{ print_arrows 7; echo 'No:'; hanoi 7 --pegs 1,2,3 --to 2; } | assert_verdict '7 --last' unfinished
{ print_arrows; printf '```c\nputs("A -> B");\nmove(a, c);\nmove(b, c);\n```\n'; } | assert_verdict '3 --last' optimal

# The sample of a long text starts at any byte of a line.
for padding in 0 1 2 3 5 8 13 21; do
    for pegs in A,B,C 0,1,2; do
        { format_moves $pegs 'Move disk {disk} from {from} to {to}' 13; repeat_text . $padding; } |
            assert_verdict '13 --last' optimal
    done
done

{ print_arrows; repeat_text '[[x]] ' 1024; } | assert_verdict '3 --last' optimal
{ print_arrows; repeat_text '[[x]] ' 1025; } | assert_verdict '3 --last' unreadable 'too many delimited'

# The fault of a draft is not reported for an answer in two formats.
for disks in 2 4; do
    {
        echo '```'; hanoi 5 --pegs A,B,C --to B; printf '```\nNo:\n'
        format_moves A,B,C 'Move disk {disk} from {from} to {to}' $disks | sed 's/disk 1 /top disk /'
    } | assert_verdict '5 --last' unreadable
done

# No list continues past the closing tag.
{ echo '<answer>'; print_arrows | sed '$d'; printf '</answer>\nI omitted:\nA -> C\n'; } |
    assert_verdict '3 --last' unfinished 'after 6'
{ print_arrows; echo '<answer>7</answer>'; } | assert_verdict '3 --last' unreadable 'in the last <answer> tags'

# At the start of a line after a list, "# " begins a Markdown heading and not a comment.
{ print_triples; printf '# Final answer: '; print_triples | mutate_list; } | assert_verdict '3 --last' illegal 'after 3'
{ print_triples | mutate_list; printf '\r\n# Final answer: '; print_triples; } | assert_verdict '3 --last' optimal
{ print_triples | sed 's/]]$/]] # not [[1, 0, 1], [1, 0, 1], [1, 0, 1]]/'; } | assert_verdict '3 --last' optimal
print_triples | sed 's/],/],@# not [1, 0, 1]@/g' | tr @ '\n' | assert_verdict '3 --last' optimal
