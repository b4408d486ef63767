# fish completion for hanoi(1)

set -l commands print count position show animate tree check
set -l seen __fish_seen_subcommand_from
set -l formats text csv tsv jsonl json

complete -c hanoi -n "not $seen show animate check" -f
complete -c hanoi -n "not $seen $commands" -a "$commands"
complete -c hanoi -l pegs -x -d 'Peg names, or their count'
complete -c hanoi -l from -x -d 'Start peg or position'
complete -c hanoi -l to -x -d 'Goal peg or position'
complete -c hanoi -l rule -x -a 'classic adjacent cyclic' -d 'Movement rule'
complete -c hanoi -l after -x -n "not $seen tree check" -d 'Skip the first K moves'
complete -c hanoi -l limit -x -n "not $seen tree check" -d 'Stop after M moves'
complete -c hanoi -l shard -x -n "not $seen tree check" -d 'Select shard I of P'
complete -c hanoi -l format -x -n "not $seen $commands[2..]" -a "$formats" -d 'Output format or template'
complete -c hanoi -l format -x -n "$seen check" -a 'text csv tsv jsonl' -d 'Report format'
complete -c hanoi -l no-header -n "not $seen $commands[2..-2]" -d 'Omit the header row of csv or tsv'
complete -c hanoi -l rate -x -n "$seen count animate" -d 'Moves per second'
complete -c hanoi -l depth -x -n "$seen tree" -d 'Collapse the tasks at depth K'
complete -c hanoi -l input-format -x -n "$seen show animate check" -a "$formats" -d 'Format or template of the list'
complete -c hanoi -l last -n "$seen show animate check" -d 'Check only the last list'
complete -c hanoi -l optimal -n "$seen show animate check" -d 'Fail unless the list is optimal'
complete -c hanoi -l help -s h -d 'Print the help'
complete -c hanoi -l version -s V -d 'Print the version'
