#compdef hanoi

local -a command_names=(print count position show animate tree check) option_specs range list operands
local -a previous=(${words[2,CURRENT-1]})
local -a used_commands=(${previous:*command_names})
local no_header='--no-header[omit the header row of csv or tsv]'
local rate='--rate=[moves per second]:R'
local formats='(text csv tsv jsonl json)'

range=(
    '--after=[skip the first K moves]:K'
    '--limit=[stop after M moves]:M'
    '--shard=[split the moves into P shards, and select shard I]:I/P'
)
list=(
    "--input-format=[format or template of the list]:format:$formats"
    '--last[check only the last list]'
    '--optimal[fail unless the list is optimal]'
)
option_specs=(
    '--pegs=[peg names, or their count]:pegs'
    '--from=[start peg or position]:peg or position'
    '--to=[goal peg or position]:peg or position'
    '--rule=[movement rule]:rule:(classic adjacent cyclic)'
    '--help[print the help]'
    '--version[print the version]'
)
operands=("1:command or disk count:($command_names)" '2:number of disks')

case ${used_commands[1]:-print} in
print) option_specs+=($range "--format=[output format or template]:format:$formats" $no_header) ;;
count) option_specs+=($range $rate) operands+=('*:disk count') ;;
position) option_specs+=($range) operands+=('*:disk count') ;;
show) option_specs+=($range $list) operands+=('3:move list:_files') ;;
animate) option_specs+=($range $rate $list) operands+=('3:move list:_files') ;;
tree) option_specs+=('--depth=[collapse the tasks at depth K]:K') ;;
check)
    option_specs+=('--format=[report format]:format:(text csv tsv jsonl)' $no_header $list)
    operands+=('*:move list:_files')
    ;;
esac
_arguments -S $option_specs $operands
